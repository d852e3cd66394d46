## The list of games

desk-history = History
desk-tab-games = Games
desk-tab-league = League
desk-history-empty = Every game that you play is kept here, to watch again.
desk-search = Name or rules
desk-kind = Kind of game
desk-kind-all = All
desk-more = Show more
desk-unfinished = Unfinished
desk-ended-early = ended early
desk-advised = with advice
desk-delete-what = Delete: { $what }
desk-delete-game = Delete the game
desk-delete-game-ask = Delete this game?
desk-delete-game-text = “{ $game }” leaves the history, the statistics and the top ten for good.
desk-game-deleted = The game is deleted.
desk-no-game = No such game
desk-no-game-text = This game is not on this device. It was deleted, or played on another.
desk-damaged-game = A damaged game
desk-damaged-game-text = This game cannot be read, and has been kept as it is. The cause: { $cause }

## The replay

desk-replay = Replay
desk-replay-start = An empty sheet, before the first turn.
desk-watch = Watch the game
desk-pause = Pause
desk-turn = Turn
desk-turn-of = Turn { $turn } of { $turns }
desk-turn-before = Previous turn
desk-turn-after = Next turn
desk-roll-number = Roll { $number }
desk-told-entry = { $cell }: { $points }
desk-told-crossed = { $cell }: crossed out
desk-told-erased = { $cell }: entry removed
desk-told-announced = { $cell }: announced
desk-told-left = leaves the game
desk-told-ended = The game was ended early.
desk-told-rolling = This turn is not over yet.
desk-go-on = Go on playing
desk-review = Review with the coach
desk-rules-of-game = The rules of this game
desk-keep-and-share = Keep and share
desk-game-file = Game file
desk-game-file-text = The whole game in one small file: its rules, and every roll and entry. On another device, open it under Backup.
