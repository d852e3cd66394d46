desk-loading = Loading…
desk-no-page = No such page
desk-no-page-text = This address leads nowhere in Jamb.
desk-play = Play a game
desk-save = Save
desk-save-file = Save the file
desk-send = Send
desk-copy = Copy
desk-copied = Copied.
desk-not-copied = The browser would not copy it. Select the text and copy it yourself.
desk-delete = Delete
desk-name = Name
desk-points = Points
desk-result = Result
desk-rules = Rules
desk-sheet = Sheet
desk-max-column = Max column
desk-games = { $n ->
    [one] { $n } game
   *[other] { $n } games
    }
desk-dice = { $n } dice
desk-sheets = { $n ->
    [one] { $n } sheet
   *[other] { $n } sheets
    }
desk-columns = { $n ->
    [one] { $n } column
   *[other] { $n } columns
    }
desk-turns = { $n ->
    [one] { $n } turn
   *[other] { $n } turns
    }
desk-kind-solo = Game alone
desk-kind-friends = With friends
desk-kind-sheet = Real dice
desk-kind-daily = Daily game
desk-kind-table = Online table
