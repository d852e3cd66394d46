## The score sheet for real dice

paper-undo = Undo
paper-redo = Redo
paper-undone = Undone: { $what }
paper-redone = Redone: { $what }
paper-players = Players
paper-tap = Roll your dice, then tap a cell
paper-turn = { $name }’s turn
paper-behind = { $name } is { $n ->
    [one] an entry
   *[other] { $n } entries
    } behind
paper-behind-badge = { $n } behind
paper-removed = removed
paper-save = Save
paper-leave-title = Take players off the sheet?
paper-leave-text = The entries of { $names } go with them. Undo brings them back while this sheet stays open.
paper-leave-yes = Take off
paper-end = End the game now
paper-end-title = End the game now?
paper-end-text = The standings count as they are, and the game goes into the history.
paper-end-yes = End it
paper-resume = Play on
paper-delete = Delete the game
paper-over = The game is over
paper-standings = Standings
paper-ask = Ask the coach
