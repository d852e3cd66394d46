## The list of games

desk-history = Povijest
desk-tab-games = Igre
desk-tab-league = Liga
desk-history-empty = Ovdje se čuva svaka tvoja igra, da je možeš ponovno pogledati.
desk-search = Ime ili pravila
desk-kind = Vrsta igre
desk-kind-all = Sve
desk-more = Prikaži još
desk-unfinished = Nedovršene
desk-ended-early = prekinuta
desk-advised = sa savjetima
desk-delete-what = Izbriši: { $what }
desk-delete-game = Izbriši igru
desk-delete-game-ask = Izbrisati ovu igru?
desk-delete-game-text = „{ $game }” zauvijek nestaje iz povijesti, statistike i deset najboljih.
desk-game-deleted = Igra je izbrisana.
desk-no-game = Nema te igre
desk-no-game-text = Ove igre nema na ovom uređaju. Izbrisana je ili je odigrana na drugom.
desk-damaged-game = Oštećena igra
desk-damaged-game-text = Ova se igra ne može pročitati i sačuvana je kakva jest. Uzrok: { $cause }

## The replay

desk-replay = Snimka
desk-replay-start = Prazan listić, prije prvog poteza.
desk-watch = Pogledaj igru
desk-pause = Zaustavi
desk-turn = Potez
desk-turn-of = Potez { $turn } od { $turns }
desk-turn-before = Prethodni potez
desk-turn-after = Sljedeći potez
desk-roll-number = { $number }. bacanje
desk-told-entry = { $cell }: { $points }
desk-told-crossed = { $cell }: precrtano
desk-told-erased = { $cell }: upis uklonjen
desk-told-announced = { $cell }: najavljeno
desk-told-left = napušta igru
desk-told-ended = Igra je prekinuta.
desk-told-rolling = Ovaj potez još traje.
desk-go-on = Nastavi igru
desk-review = Analiza s trenerom
desk-rules-of-game = Pravila ove igre
desk-keep-and-share = Spremi i podijeli
desk-game-file = Datoteka igre
desk-game-file-text = Cijela igra u jednoj maloj datoteci: pravila te svako bacanje i upis. Na drugom uređaju otvori je pod Sigurnosna kopija.
