## The list of games

desk-history = Istorija
desk-tab-games = Igre
desk-tab-league = Liga
desk-history-empty = Ovde se čuva svaka tvoja igra, da možeš ponovo da je pogledaš.
desk-search = Ime ili pravila
desk-kind = Vrsta igre
desk-kind-all = Sve
desk-more = Prikaži još
desk-unfinished = Nezavršene
desk-ended-early = prekinuta
desk-advised = sa savetima
desk-delete-what = Obriši: { $what }
desk-delete-game = Obriši igru
desk-delete-game-ask = Obrisati ovu igru?
desk-delete-game-text = „{ $game }” zauvek nestaje iz istorije, statistike i deset najboljih.
desk-game-deleted = Igra je obrisana.
desk-no-game = Nema te igre
desk-no-game-text = Ove igre nema na ovom uređaju. Obrisana je ili je odigrana na drugom.
desk-damaged-game = Oštećena igra
desk-damaged-game-text = Ova igra ne može da se pročita i sačuvana je kakva jeste. Uzrok: { $cause }

## The replay

desk-replay = Snimak
desk-replay-start = Prazan listić, pre prvog poteza.
desk-watch = Pogledaj igru
desk-pause = Zaustavi
desk-turn = Potez
desk-turn-of = Potez { $turn } od { $turns }
desk-turn-before = Prethodni potez
desk-turn-after = Sledeći potez
desk-roll-number = { $number }. bacanje
desk-told-entry = { $cell }: { $points }
desk-told-crossed = { $cell }: precrtano
desk-told-erased = { $cell }: upis uklonjen
desk-told-announced = { $cell }: najavljeno
desk-told-left = napušta igru
desk-told-ended = Igra je prekinuta.
desk-told-rolling = Ovaj potez još traje.
desk-go-on = Nastavi igru
desk-review = Analiza sa trenerom
desk-rules-of-game = Pravila ove igre
desk-keep-and-share = Sačuvaj i podeli
desk-game-file = Datoteka igre
desk-game-file-text = Cela igra u jednoj maloj datoteci: pravila i svako bacanje i upis. Na drugom uređaju otvori je pod Rezervna kopija.
