desk-editor = Tvoja pravila
desk-preview = Predogled
desk-preview-text = Prvi stolpec kaže, koliko bi prinesle dobre kocke.
desk-use-unsaved = Igraj ali deli brez shranjevanja
desk-move-earlier = Premakni naprej: { $what }
desk-move-later = Premakni nazaj: { $what }
desk-remove-what = Odstrani: { $what }
desk-add-what = Dodaj: { $what }
desk-clash-late = Stolpec Pozna napoved potrebuje vsaj dva meta v potezi.
desk-clash-directed = Stolpec Protinapoved potrebuje stolpec Napoved.
desk-clash-range = To je več ali manj, kot dovoljujejo pravila.

## Columns

desk-part-columns = Stolpci
desk-part-columns-text = Od leve proti desni, največ { $most }.
desk-add-column = Dodaj stolpec
desk-key-max-column = Samodejni stolpec Najboljše
    .hint = Vzame najboljši vpis vsake vrstice in prav tako šteje.
desk-key-announce-or-hand = Napoved velja tudi iz roke
    .hint = Kocke iz roke se tja lahko vpišejo brez napovedi.
desk-key-hand = Kaj velja za met iz roke
    .first = Samo 1. met
    .second = Vsak met vseh kock
desk-key-ends-in = Konca stolpca Proti sredini
    .first = Se ustavita na sredini
    .second = Gresta do srečanja
desk-key-obligatory = Obvezno se izpolnjuje
    .first = Od zgoraj
    .second = Poljubno

## Dice and rolls

desk-part-game = Kocke in meti
desk-key-dice = Kocke
desk-key-sheets = Listov na igralca
desk-key-rolls = Metov v potezi
desk-key-last-turn-rolls = Metov za zadnje polje

## Combinations

desk-part-rows = Kombinacije
desk-part-rows-text = Vrstice pod maksimumom in minimumom, od zgoraj navzdol.
desk-key-extra = Dodatek h kockam
desk-key-five-alike = Pet enakih je full house
    .hint = Lahko se vpišejo kot tri in dve.
desk-key-straight = Šteje
    .first = Po metu
    .second = Mala ali velika
desk-key-after-roll = Po { $number }. metu
desk-key-straight-hand = Posebne točke iz roke
    .hint = V stolpcu Iz roke šteje enako po vsakem metu.
desk-key-in-hand = V stolpcu Iz roke
desk-key-low = Mala, 1–5
desk-key-high = Velika, 2–6
desk-key-straight-six = 1–6 ima svoje točke
    .hint = Zanjo je treba šest kock.
desk-key-six = Vseh šest, 1–6

## The bonus and the difference

desk-part-bonus = Bonus
desk-part-bonus-text = Za vsoto od enk do šestk v stolpcu. Med več pragi velja najvišji doseženi.
desk-add-bonus = Dodaj bonus
desk-add-multiplier = Dodaj množitelj
desk-step-bonus = Od { $from }: +{ $points }
desk-step-multiplier = Od { $from }: × { $factor }
desk-key-threshold = Od
desk-key-factor = Odstotkov vsote
desk-part-difference-text = (Maksimum − minimum) × enke, v vsakem stolpcu.
desk-key-negative = Lahko je negativna
    .hint = Sicer minimum nad maksimumom da 0.
desk-key-voids = Prečrtano jo izniči
    .hint = Ko je maksimum ali minimum prečrtan.
