desk-loading = Wird geladen …
desk-no-page = Seite nicht gefunden
desk-no-page-text = Diese Adresse führt in Jamb nirgendwohin.
desk-play = Ein Spiel spielen
desk-save = Speichern
desk-save-file = Datei speichern
desk-send = Senden
desk-copy = Kopieren
desk-copied = Kopiert.
desk-not-copied = Der Browser hat es nicht kopiert. Markiere den Text und kopiere ihn selbst.
desk-delete = Löschen
desk-name = Name
desk-points = Punkte
desk-result = Ergebnis
desk-rules = Regeln
desk-sheet = Zettel
desk-max-column = Bestwerte
desk-games = { $n ->
    [one] { $n } Spiel
   *[other] { $n } Spiele
    }
desk-dice = { $n } Würfel
desk-sheets = { $n ->
    [one] { $n } Zettel
   *[other] { $n } Zettel
    }
desk-columns = { $n ->
    [one] { $n } Spalte
   *[other] { $n } Spalten
    }
desk-turns = { $n ->
    [one] { $n } Zug
   *[other] { $n } Züge
    }
desk-kind-solo = Solospiel
desk-kind-friends = Mit Freunden
desk-kind-sheet = Echte Würfel
desk-kind-daily = Spiel des Tages
desk-kind-table = Online-Tisch
