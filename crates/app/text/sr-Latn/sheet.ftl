## The score sheet for real dice

paper-undo = Poništi
paper-redo = Vrati
paper-undone = Poništeno: { $what }
paper-redone = Vraćeno: { $what }
paper-players = Igrači
paper-tap = Baci kockice, pa dodirni polje
paper-turn = Na redu je { $name }
paper-behind = { $name } zaostaje { $n ->
    [one] { $n } upis
    [few] { $n } upisa
   *[other] { $n } upisa
    }
paper-behind-badge = zaostaje { $n }
paper-removed = uklonjeno
paper-save = Sačuvaj
paper-leave-title = Ukloniti igrače iz igre?
paper-leave-text = Uklanjaju se i upisi: { $names }. Dok je listić otvoren, to može da se poništi.
paper-leave-yes = Ukloni
paper-end = Završi igru sada
paper-end-title = Završiti igru sada?
paper-end-text = Važi trenutni poredak, a igra odlazi u istoriju.
paper-end-yes = Završi
paper-resume = Nastavi igru
paper-delete = Obriši igru
paper-over = Igra je završena
paper-standings = Poredak
paper-ask = Pitaj trenera
