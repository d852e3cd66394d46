## The score sheet for real dice

paper-undo = Rückgängig
paper-redo = Wiederholen
paper-undone = Rückgängig: { $what }
paper-redone = Wiederholt: { $what }
paper-players = Mitspielende
paper-tap = Würfle und tippe dann auf ein Feld
paper-turn = { $name } ist dran
paper-behind = { $name } liegt { $n ->
    [one] einen Eintrag
   *[other] { $n } Einträge
    } zurück
paper-behind-badge = { $n } zurück
paper-removed = entfernt
paper-save = Speichern
paper-leave-title = Aus dem Spiel nehmen?
paper-leave-text = Die Einträge von { $names } gehen mit. Solange der Zettel offen bleibt, lässt sich das rückgängig machen.
paper-leave-yes = Herausnehmen
paper-end = Spiel jetzt beenden
paper-end-title = Spiel jetzt beenden?
paper-end-text = Der Stand zählt, wie er ist, und das Spiel kommt in den Verlauf.
paper-end-yes = Beenden
paper-resume = Weiterspielen
paper-delete = Spiel löschen
paper-over = Das Spiel ist aus
paper-standings = Spielstand
paper-ask = Den Coach fragen
