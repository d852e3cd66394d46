## The score sheet for real dice

paper-undo = Razveljavi
paper-redo = Uveljavi
paper-undone = Razveljavljeno: { $what }
paper-redone = Uveljavljeno: { $what }
paper-players = Igralci
paper-tap = Vrzi kocke in tapni polje
paper-turn = Na vrsti je { $name }
paper-behind = { $name } zaostaja za { $n ->
    [one] { $n } vpis
    [two] { $n } vpisa
    [few] { $n } vpise
   *[other] { $n } vpisov
    }
paper-behind-badge = zaostaja { $n }
paper-removed = odstranjeno
paper-save = Shrani
paper-leave-title = Odstranim igralce iz igre?
paper-leave-text = Odstranijo se tudi vpisi: { $names }. Dokler je list odprt, je to mogoče razveljaviti.
paper-leave-yes = Odstrani
paper-end = Končaj igro zdaj
paper-end-title = Končam igro zdaj?
paper-end-text = Velja trenutni vrstni red, igra pa gre v zgodovino.
paper-end-yes = Končaj
paper-resume = Nadaljuj igro
paper-delete = Izbriši igro
paper-over = Igra je končana
paper-standings = Vrstni red
paper-ask = Vprašaj trenerja
