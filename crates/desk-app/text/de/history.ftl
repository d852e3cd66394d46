## The list of games

desk-history = Verlauf
desk-tab-games = Spiele
desk-tab-league = Liga
desk-history-empty = Hier bleibt jedes deiner Spiele, zum Wiederansehen.
desk-search = Name oder Regeln
desk-kind = Spielart
desk-kind-all = Alle
desk-more = Mehr zeigen
desk-unfinished = Angefangen
desk-ended-early = vorzeitig beendet
desk-advised = mit Tipps
desk-delete-what = Löschen: { $what }
desk-delete-game = Spiel löschen
desk-delete-game-ask = Dieses Spiel löschen?
desk-delete-game-text = „{ $game }“ verschwindet endgültig aus Verlauf, Statistik und Top Ten.
desk-game-deleted = Das Spiel ist gelöscht.
desk-no-game = Spiel nicht gefunden
desk-no-game-text = Dieses Spiel ist nicht auf diesem Gerät. Es wurde gelöscht oder auf einem anderen gespielt.
desk-damaged-game = Beschädigtes Spiel
desk-damaged-game-text = Dieses Spiel ist nicht lesbar und bleibt, wie es ist. Die Ursache: { $cause }

## The replay

desk-replay = Rückblick
desk-replay-start = Ein leerer Zettel, vor dem ersten Zug.
desk-watch = Spiel ansehen
desk-pause = Anhalten
desk-turn = Zug
desk-turn-of = Zug { $turn } von { $turns }
desk-turn-before = Voriger Zug
desk-turn-after = Nächster Zug
desk-roll-number = Wurf { $number }
desk-told-entry = { $cell }: { $points }
desk-told-crossed = { $cell }: gestrichen
desk-told-erased = { $cell }: Eintrag entfernt
desk-told-announced = { $cell }: angesagt
desk-told-left = verlässt das Spiel
desk-told-ended = Das Spiel wurde vorzeitig beendet.
desk-told-rolling = Dieser Zug läuft noch.
desk-go-on = Weiterspielen
desk-review = Analyse mit dem Trainer
desk-rules-of-game = Die Regeln dieses Spiels
desk-keep-and-share = Aufheben und teilen
desk-game-file = Spieldatei
desk-game-file-text = Das ganze Spiel in einer kleinen Datei: die Regeln, jeder Wurf und jeder Eintrag. Auf einem anderen Gerät öffnest du sie unter Sicherung.
