## The list of games

desk-history = Zgodovina
desk-tab-games = Igre
desk-tab-league = Liga
desk-history-empty = Tu se shrani vsaka tvoja igra, da si jo lahko znova ogledaš.
desk-search = Ime ali pravila
desk-kind = Vrsta igre
desk-kind-all = Vse
desk-more = Pokaži več
desk-unfinished = Nedokončane
desk-ended-early = predčasno končana
desk-advised = z nasveti
desk-delete-what = Izbriši: { $what }
desk-delete-game = Izbriši igro
desk-delete-game-ask = Izbrišem to igro?
desk-delete-game-text = »{ $game }« bo za vedno izginila iz zgodovine, statistike in najboljših deset.
desk-game-deleted = Igra je izbrisana.
desk-no-game = Te igre ni
desk-no-game-text = Te igre ni v tej napravi. Bila je izbrisana ali odigrana v drugi.
desk-damaged-game = Poškodovana igra
desk-damaged-game-text = Te igre ni mogoče prebrati, zato je ohranjena, kakršna je. Vzrok: { $cause }

## The replay

desk-replay = Posnetek
desk-replay-start = Prazen list pred prvo potezo.
desk-watch = Oglej si igro
desk-pause = Premor
desk-turn = Poteza
desk-turn-of = Poteza { $turn } od { $turns }
desk-turn-before = Prejšnja poteza
desk-turn-after = Naslednja poteza
desk-roll-number = { $number }. met
desk-told-entry = { $cell }: { $points }
desk-told-crossed = { $cell }: prečrtano
desk-told-erased = { $cell }: vpis odstranjen
desk-told-announced = { $cell }: napovedano
desk-told-left = zapusti igro
desk-told-ended = Igra je bila predčasno končana.
desk-told-rolling = Ta poteza še traja.
desk-go-on = Nadaljuj igro
desk-review = Analiza s trenerjem
desk-rules-of-game = Pravila te igre
desk-keep-and-share = Shrani in deli
desk-game-file = Datoteka igre
desk-game-file-text = Cela igra v eni majhni datoteki: pravila ter vsak met in vpis. V drugi napravi jo odpri pod Varnostna kopija.
