desk-loading = Učitavanje…
desk-no-page = Nema te stranice
desk-no-page-text = Ova adresa u Jambu ne vodi nikamo.
desk-play = Odigraj igru
desk-save = Spremi
desk-save-file = Spremi datoteku
desk-send = Pošalji
desk-copy = Kopiraj
desk-copied = Kopirano.
desk-not-copied = Preglednik to nije kopirao. Označi tekst i kopiraj ga ručno.
desk-delete = Izbriši
desk-name = Ime
desk-points = Bodovi
desk-result = Rezultat
desk-rules = Pravila
desk-sheet = Listić
desk-max-column = Stupac Max
desk-games = { $n ->
    [one] { $n } igra
    [few] { $n } igre
   *[other] { $n } igara
    }
desk-dice = { $n } kockica
desk-sheets = { $n ->
    [one] { $n } listić
    [few] { $n } listića
   *[other] { $n } listića
    }
desk-columns = { $n ->
    [one] { $n } stupac
    [few] { $n } stupca
   *[other] { $n } stupaca
    }
desk-turns = { $n ->
    [one] { $n } potez
    [few] { $n } poteza
   *[other] { $n } poteza
    }
desk-kind-solo = Samostalna igra
desk-kind-friends = S prijateljima
desk-kind-sheet = Prave kockice
desk-kind-daily = Igra dana
desk-kind-table = Stol na daljinu
