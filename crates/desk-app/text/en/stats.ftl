desk-stats = Statistics
desk-stats-empty = Finish a game, and your charts begin here.
desk-stats-working = Going through the new games…
desk-whose-stats = Player
desk-you = You
desk-average = Average
desk-best = Best
desk-results-over-time = Results over time
desk-needs-two = The line starts with the second game.
desk-point-games = Games in each point: { $n }.
desk-trend = Average of the last { $games }
desk-accuracy = Accuracy
desk-accuracy-over-time = Accuracy over time
desk-accuracy-empty = Have the coach review a rolled game, and its accuracy is charted here.
desk-accuracy-text = How well you chose, whatever the dice did: { $accuracy } on average. Games reviewed: { $n }.
desk-by-row = Average by row
desk-by-row-text = A full bar is the best that the row can hold.
desk-by-column = Average by column
desk-by-column-text = What each column of a sheet comes to.
desk-bonus-rate = Bonus rate
desk-bonus-rate-text = { $rate } of the played columns earned a bonus.
desk-dice-title = Are the dice fair?
desk-dice-text = Dice rolled: { $rolled }. The line marks the { $fair } that fair dice give each face.
desk-dice-too-few = That is too few to tell anything.
desk-dice-usual = Fair dice stray this much all the time.
desk-dice-rare = Fair dice stray this much for fewer than one player in a hundred.

## The league

desk-league = Family league
desk-league-empty = The league starts with the first game that two people finish under their names.
desk-league-none = No such game was played in that time.
desk-period = Period
desk-period-all = All time
desk-period-year = This year
desk-period-month = 30 days
desk-all-rules = All rules
desk-standings = Standings
desk-standings-text = Two points for each opponent left behind, and one for a draw.
desk-wins = Wins
desk-average-short = Mean
desk-head-to-head = Head to head
desk-head-to-head-text = How often each finished ahead of the other.
desk-draws = { $n ->
    [one] { $n } draw
   *[other] { $n } draws
    }
