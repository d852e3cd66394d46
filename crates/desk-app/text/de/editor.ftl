desk-editor = Eigene Regeln
desk-preview = Vorschau
desk-preview-text = Die erste Spalte zeigt, was gute Würfe brächten.
desk-use-unsaved = Ohne Speichern spielen oder teilen
desk-move-earlier = Nach vorn: { $what }
desk-move-later = Nach hinten: { $what }
desk-remove-what = Entfernen: { $what }
desk-add-what = Hinzufügen: { $what }
desk-clash-late = Die Späte Ansage braucht mindestens zwei Würfe pro Zug.
desk-clash-directed = Die Gegenansage braucht eine Ansage-Spalte.
desk-clash-range = Das ist mehr oder weniger, als die Regeln erlauben.

## Columns

desk-part-columns = Spalten
desk-part-columns-text = Von links nach rechts, bis zu { $most }.
desk-add-column = Spalte hinzufügen
desk-key-max-column = Automatische Bestwerte-Spalte
    .hint = Sie übernimmt den besten Eintrag jeder Reihe und zählt mit.
desk-key-announce-or-hand = Ansage geht auch aus der Hand
    .hint = Ein Wurf aus der Hand darf dort ohne Ansage eingetragen werden.
desk-key-hand = Was als aus der Hand gilt
    .first = Nur Wurf 1
    .second = Jeder mit allen Würfeln
desk-key-ends-in = Die Enden von Zur Mitte
    .first = Halten in der Mitte
    .second = Laufen, bis sie sich treffen
desk-key-obligatory = Die Pflicht wird gefüllt
    .first = Von oben
    .second = In freier Folge

## Dice and rolls

desk-part-game = Würfel und Würfe
desk-key-dice = Würfel
desk-key-sheets = Zettel pro Person
desk-key-rolls = Würfe pro Zug
desk-key-last-turn-rolls = Würfe fürs letzte Feld

## Combinations

desk-part-rows = Kombinationen
desk-part-rows-text = Die Reihen unter Maximum und Minimum, von oben nach unten.
desk-key-extra = Zusätzlich zu den Augen
desk-key-five-alike = Fünf gleiche sind ein Full House
    .hint = Sie dürfen als drei und zwei gelten.
desk-key-straight = Sie zählt
    .first = Nach Wurf
    .second = Klein oder groß
desk-key-after-roll = Nach Wurf { $number }
desk-key-straight-hand = Eigene Punkte aus der Hand
    .hint = In der Hand-Spalte zählt sie nach jedem Wurf gleich viel.
desk-key-in-hand = In der Hand-Spalte
desk-key-low = Klein, 1–5
desk-key-high = Groß, 2–6
desk-key-straight-six = 1–6 hat eigene Punkte
    .hint = Dafür braucht es sechs Würfel.
desk-key-six = Alle sechs, 1–6

## The bonus and the difference

desk-part-bonus = Bonus
desk-part-bonus-text = Für Einser bis Sechser einer Spalte. Von mehreren Stufen zählt die höchste erreichte.
desk-add-bonus = Bonus hinzufügen
desk-add-multiplier = Faktor hinzufügen
desk-step-bonus = Ab { $from }: +{ $points }
desk-step-multiplier = Ab { $from }: × { $factor }
desk-key-threshold = Ab
desk-key-factor = Prozent der Summe
desk-part-difference-text = (Maximum − Minimum) × Einser, in jeder Spalte.
desk-key-negative = Sie kann negativ sein
    .hint = Sonst ergibt ein Minimum über dem Maximum 0.
desk-key-voids = Streichen macht sie zu 0
    .hint = Wenn Maximum oder Minimum gestrichen ist.
