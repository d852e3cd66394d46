desk-editor = Tvoja pravila
desk-preview = Pregled
desk-preview-text = Prvi stupac pokazuje koliko bi donijele dobre kockice.
desk-use-unsaved = Igraj ili podijeli bez spremanja
desk-move-earlier = Pomakni ranije: { $what }
desk-move-later = Pomakni kasnije: { $what }
desk-remove-what = Ukloni: { $what }
desk-add-what = Dodaj: { $what }
desk-clash-late = Stupac Kasna najava traži barem dva bacanja u potezu.
desk-clash-directed = Stupac Kontra najava ne može bez stupca Najava.
desk-clash-range = To je više ili manje nego što pravila dopuštaju.

## Columns

desk-part-columns = Stupci
desk-part-columns-text = Slijeva nadesno, najviše { $most }.
desk-add-column = Dodaj stupac
desk-key-max-column = Automatski stupac Max
    .hint = Uzima najbolji upis svakog reda i također se zbraja.
desk-key-announce-or-hand = Najava prima i iz ruke
    .hint = Kockice iz ruke smiju se ondje upisati bez najave.
desk-key-hand = Što vrijedi kao iz ruke
    .first = Samo 1. bacanje
    .second = Svako sa svim kockicama
desk-key-ends-in = Krajevi stupca Prema sredini
    .first = Staju na Maxu i Minu
    .second = Idu dok se ne sretnu
desk-key-obligatory = Obavezna se popunjava
    .first = Odozgo
    .second = Bilo kojim redom

## Dice and rolls

desk-part-game = Kockice i bacanja
desk-key-dice = Kockice
desk-key-sheets = Listića po igraču
desk-key-rolls = Bacanja u potezu
desk-key-last-turn-rolls = Bacanja za zadnje polje

## Combinations

desk-part-rows = Kombinacije
desk-part-rows-text = Redovi ispod Maxa i Mina, odozgo prema dolje.
desk-key-extra = Dodatak na kockice
desk-key-five-alike = Pet istih je ful
    .hint = Smiju se upisati kao tri i dvije.
desk-key-straight = Vrijedi
    .first = Po bacanju
    .second = Mala ili velika
desk-key-after-roll = Nakon { $number }. bacanja
desk-key-straight-hand = Posebni bodovi u Ručnom
    .hint = U stupcu Ručno vrijedi isto nakon svakog bacanja.
desk-key-in-hand = U stupcu Ručno
desk-key-low = Mala, 1–5
desk-key-high = Velika, 2–6
desk-key-straight-six = 1–6 ima svoje bodove
    .hint = Za nju treba šest kockica.
desk-key-six = Svih šest, 1–6

## The bonus and the difference

desk-part-bonus = Bonus
desk-part-bonus-text = Za zbroj od jedinica do šestica u stupcu. Od više pragova vrijedi najviši dosegnuti.
desk-add-bonus = Dodaj bonus
desk-add-multiplier = Dodaj množitelj
desk-step-bonus = Od { $from }: +{ $points }
desk-step-multiplier = Od { $from }: × { $factor }
desk-key-threshold = Od
desk-key-factor = Posto zbroja
desk-part-difference-text = (Max − Min) × jedinice, u svakom stupcu.
desk-key-negative = Može biti negativna
    .hint = Inače Min veći od Maxa daje 0.
desk-key-voids = Precrtano je poništava
    .hint = Kad je Max ili Min precrtan.
