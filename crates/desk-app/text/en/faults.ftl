## What is wrong with a file or a link

desk-fault-line = Line { $line }: { $cause }
desk-fault-game = Game { $number } of the backup. { $cause }
desk-fault-too-large = It is too large: the limit is { $megabytes } MB.
desk-fault-too-deep = Its brackets go deeper than in any real rules.
desk-fault-not-text = This is not UTF-8 text. Save it again as UTF-8.
desk-fault-wrong-kind = This is not a Jamb backup, game file or rules file.
desk-fault-not-rules = This is a game or a backup, not rules. Open it under Backup.
desk-fault-newer = A newer Jamb wrote this. Update the app to read it.
desk-fault-unreadable = It cannot be read.
desk-fault-syntax = “{ $value }” cannot be read.
desk-fault-cut-short = The file stops before its end. Download or copy it again.
desk-fault-backup = The backup is damaged ({ $cause }).
desk-fault-heading = Its id, its dates or its seat are impossible.
desk-fault-storage = The browser’s storage is full or blocked.
desk-fault-unknown-key = There is no rule called “{ $key }”.
desk-fault-repeated-key = “{ $key }” is there twice.
desk-fault-bad-value = “{ $key }” cannot be { $value }.
desk-fault-clash = These columns cannot be played: announce_late needs two rolls, directed needs announce, and maximum needs max_column = false.
desk-fault-refused = The rules do not allow “{ $value }” here.
desk-fault-mismatch = “{ $value }” does not agree with the dice, or with whose turn it is.

## What a key of a rules file allows

desk-allowed-values = Allowed: { $values }.
desk-allowed-name = A name is one line of at most 100 characters.
desk-allowed-columns = It lists 1 to 12 of: { $values }.
desk-allowed-rows = It starts with { $first }, and may go on with any of these, once each: { $values }.
desk-allowed-bonus = It lists pairs like [60, 30], with rising thresholds and 0 to 1000 points.
desk-allowed-multiplier = It lists pairs like [75, 1.5], with rising thresholds and factors from 1 to 10.
desk-allowed-straight = It has by_roll (1 to 5 entries) and perhaps hand, or low, high and perhaps six, each from 1 to 1000.
