desk-stats = Statistik
desk-stats-empty = Spiel ein Spiel zu Ende, dann beginnen hier deine Diagramme.
desk-stats-working = Neue Spiele werden ausgewertet …
desk-whose-stats = Person
desk-you = Du
desk-average = Schnitt
desk-best = Rekord
desk-results-over-time = Ergebnisse im Lauf der Zeit
desk-needs-two = Die Linie beginnt mit dem zweiten Spiel.
desk-point-games = Spiele je Punkt: { $n }.
desk-trend = Schnitt der letzten { $games }
desk-accuracy = Genauigkeit
desk-accuracy-over-time = Genauigkeit im Lauf der Zeit
desk-accuracy-empty = Lass den Trainer ein gewürfeltes Spiel analysieren, dann steht seine Genauigkeit hier.
desk-accuracy-text = Wie gut die Entscheidungen waren, egal was fiel: im Schnitt { $accuracy }. Analysierte Spiele: { $n }.
desk-by-row = Schnitt je Reihe
desk-by-row-text = Ein voller Balken ist das Beste, was die Reihe hergibt.
desk-by-column = Schnitt je Spalte
desk-by-column-text = Was jede Spalte eines Zettels einbringt.
desk-bonus-rate = Bonusquote
desk-bonus-rate-text = { $rate } der gespielten Spalten haben einen Bonus geholt.
desk-dice-title = Sind die Würfel fair?
desk-dice-text = Geworfene Würfel: { $rolled }. Die Linie zeigt die { $fair }, die faire Würfel jeder Augenzahl geben.
desk-dice-too-few = Das ist zu wenig, um etwas zu sagen.
desk-dice-usual = So weit weichen faire Würfel ständig ab.
desk-dice-rare = So weit weichen faire Würfel bei weniger als einem von hundert ab.

## The league

desk-league = Familienliga
desk-league-empty = Die Liga beginnt mit dem ersten Spiel, das zwei Leute unter ihren Namen beenden.
desk-league-none = In dieser Zeit gab es kein solches Spiel.
desk-period = Zeitraum
desk-period-all = Seit jeher
desk-period-year = Dieses Jahr
desk-period-month = 30 Tage
desk-all-rules = Alle Regeln
desk-standings = Tabelle
desk-standings-text = Zwei Punkte für jeden geschlagenen Gegner, einer für ein Unentschieden.
desk-wins = Siege
desk-average-short = Schnitt
desk-head-to-head = Direkter Vergleich
desk-head-to-head-text = Wie oft wer vor wem lag.
desk-draws = { $n ->
    [one] { $n } Unentschieden
   *[other] { $n } Unentschieden
    }
