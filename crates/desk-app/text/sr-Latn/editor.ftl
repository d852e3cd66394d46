desk-editor = Tvoja pravila
desk-preview = Pregled
desk-preview-text = Prva kolona pokazuje koliko bi donele dobre kockice.
desk-use-unsaved = Igraj ili podeli bez čuvanja
desk-move-earlier = Pomeri ranije: { $what }
desk-move-later = Pomeri kasnije: { $what }
desk-remove-what = Ukloni: { $what }
desk-add-what = Dodaj: { $what }
desk-clash-late = Kolona Kasna najava traži bar dva bacanja u potezu.
desk-clash-directed = Dirigovana kolona ne može bez kolone Najava.
desk-clash-range = To je više ili manje nego što pravila dozvoljavaju.

## Columns

desk-part-columns = Kolone
desk-part-columns-text = Sleva nadesno, najviše { $most }.
desk-add-column = Dodaj kolonu
desk-key-max-column = Automatska Maksimalna kolona
    .hint = Uzima najbolji upis svakog reda i takođe se sabira.
desk-key-announce-or-hand = Najava prima i iz ruke
    .hint = Kockice iz ruke smeju tu da se upišu bez najave.
desk-key-hand = Šta važi kao iz ruke
    .first = Samo 1. bacanje
    .second = Svako sa svim kockicama
desk-key-ends-in = Krajevi kolone Odozgo i odozdo
    .first = Staju na sredini
    .second = Idu dok se ne sretnu
desk-key-obligatory = Obavezna se popunjava
    .first = Odozgo
    .second = Bilo kojim redom

## Dice and rolls

desk-part-game = Kockice i bacanja
desk-key-dice = Kockice
desk-key-sheets = Listića po igraču
desk-key-rolls = Bacanja u potezu
desk-key-last-turn-rolls = Bacanja za poslednje polje

## Combinations

desk-part-rows = Kombinacije
desk-part-rows-text = Redovi ispod maksimuma i minimuma, odozgo nadole.
desk-key-extra = Dodatak na kockice
desk-key-five-alike = Pet istih je ful
    .hint = Smeju da se upišu kao tri i dve.
desk-key-straight = Vredi
    .first = Po bacanju
    .second = Mala ili velika
desk-key-after-roll = Posle { $number }. bacanja
desk-key-straight-hand = Posebni poeni u Ručnoj
    .hint = U Ručnoj koloni vredi isto posle svakog bacanja.
desk-key-in-hand = U Ručnoj koloni
desk-key-low = Mala, 1–5
desk-key-high = Velika, 2–6
desk-key-straight-six = 1–6 ima svoje poene
    .hint = Za nju treba šest kockica.
desk-key-six = Svih šest, 1–6

## The bonus and the difference

desk-part-bonus = Bonus
desk-part-bonus-text = Za zbir od jedinica do šestica u koloni. Od više pragova važi najviši dostignuti.
desk-add-bonus = Dodaj bonus
desk-add-multiplier = Dodaj množilac
desk-step-bonus = Od { $from }: +{ $points }
desk-step-multiplier = Od { $from }: × { $factor }
desk-key-threshold = Od
desk-key-factor = Odsto zbira
desk-part-difference-text = (Maksimum − minimum) × jedinice, u svakoj koloni.
desk-key-negative = Može da bude negativna
    .hint = Inače minimum veći od maksimuma daje 0.
desk-key-voids = Precrtano je poništava
    .hint = Kad je maksimum ili minimum precrtan.
