desk-editor = Your own rules
desk-preview = Preview
desk-preview-text = The first column shows what good dice would pay.
desk-use-unsaved = Play or share without saving
desk-move-earlier = Move earlier: { $what }
desk-move-later = Move later: { $what }
desk-remove-what = Remove: { $what }
desk-add-what = Add: { $what }
desk-clash-late = A Late announce column needs at least two rolls a turn.
desk-clash-directed = A Directed column needs an Announce column to direct it.
desk-clash-range = That is more, or less, than the rules allow.

## Columns

desk-part-columns = Columns
desk-part-columns-text = From left to right, up to { $most }.
desk-add-column = Add a column
desk-key-max-column = Automatic Max column
    .hint = It takes the best entry of each row, and counts too.
desk-key-announce-or-hand = Announce takes a hand too
    .hint = Dice straight from the hand may be written there unannounced.
desk-key-hand = What counts as from the hand
    .first = Only roll 1
    .second = Any roll of all dice
desk-key-ends-in = The two ends of Ends in
    .first = Stop halfway
    .second = Go on to meet
desk-key-obligatory = Obligatory is filled
    .first = From the top
    .second = In any order

## Dice and rolls

desk-part-game = Dice and rolls
desk-key-dice = Dice
desk-key-sheets = Sheets for each player
desk-key-rolls = Rolls in a turn
desk-key-last-turn-rolls = Rolls for the very last cell

## Combinations

desk-part-rows = Combinations
desk-part-rows-text = The rows under Max and Min, from the top down.
desk-key-extra = On top of the dice
desk-key-five-alike = Five alike are a full
    .hint = They may be written as three and two.
desk-key-straight = It pays
    .first = By the roll
    .second = Low or high
desk-key-after-roll = After roll { $number }
desk-key-straight-hand = Its own points in Hand
    .hint = The same in a Hand column, whichever roll it was.
desk-key-in-hand = In a Hand column
desk-key-low = Low, 1–5
desk-key-high = High, 2–6
desk-key-straight-six = 1–6 has its own points
    .hint = It takes six dice.
desk-key-six = All six, 1–6

## The bonus and the difference

desk-part-bonus = Bonus
desk-part-bonus-text = For a column’s Ones to Sixes. Of several steps, the highest one reached counts.
desk-add-bonus = Add a bonus
desk-add-multiplier = Add a multiplier
desk-step-bonus = From { $from }: +{ $points }
desk-step-multiplier = From { $from }: × { $factor }
desk-key-threshold = From
desk-key-factor = Per cent of the sum
desk-part-difference-text = (Max − Min) × Ones, in each column.
desk-key-negative = It can be negative
    .hint = Otherwise it stops at 0.
desk-key-voids = A cross makes it 0
    .hint = When Max or Min is crossed out.
