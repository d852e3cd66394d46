desk-loading = Učitavanje…
desk-no-page = Nema te stranice
desk-no-page-text = Ova adresa u Jambu ne vodi nikuda.
desk-play = Odigraj igru
desk-save = Sačuvaj
desk-save-file = Sačuvaj datoteku
desk-send = Pošalji
desk-copy = Kopiraj
desk-copied = Kopirano.
desk-not-copied = Pregledač to nije kopirao. Označi tekst i kopiraj ga ručno.
desk-delete = Obriši
desk-name = Ime
desk-points = Poeni
desk-result = Rezultat
desk-rules = Pravila
desk-sheet = Listić
desk-max-column = Maksimalna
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
    [one] { $n } kolona
    [few] { $n } kolone
   *[other] { $n } kolona
    }
desk-turns = { $n ->
    [one] { $n } potez
    [few] { $n } poteza
   *[other] { $n } poteza
    }
desk-kind-solo = Samostalna igra
desk-kind-friends = Sa prijateljima
desk-kind-sheet = Prave kockice
desk-kind-daily = Igra dana
desk-kind-table = Sto na daljinu
