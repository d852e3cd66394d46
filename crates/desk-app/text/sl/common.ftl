desk-loading = Nalaganje …
desk-no-page = Te strani ni
desk-no-page-text = Ta naslov v Jambu ne vodi nikamor.
desk-play = Odigraj igro
desk-save = Shrani
desk-save-file = Shrani datoteko
desk-send = Pošlji
desk-copy = Kopiraj
desk-copied = Kopirano.
desk-not-copied = Brskalnik tega ni kopiral. Označi besedilo in ga kopiraj ročno.
desk-delete = Izbriši
desk-name = Ime
desk-points = Točke
desk-result = Rezultat
desk-rules = Pravila
desk-sheet = List
desk-max-column = Najboljše
desk-games = { $n ->
    [one] { $n } igra
    [two] { $n } igri
    [few] { $n } igre
   *[other] { $n } iger
    }
desk-dice = { $n } kock
desk-sheets = { $n ->
    [one] { $n } list
    [two] { $n } lista
    [few] { $n } listi
   *[other] { $n } listov
    }
desk-columns = { $n ->
    [one] { $n } stolpec
    [two] { $n } stolpca
    [few] { $n } stolpci
   *[other] { $n } stolpcev
    }
desk-turns = { $n ->
    [one] { $n } poteza
    [two] { $n } potezi
    [few] { $n } poteze
   *[other] { $n } potez
    }
desk-kind-solo = Samostojna igra
desk-kind-friends = S prijatelji
desk-kind-sheet = Prave kocke
desk-kind-daily = Igra dneva
desk-kind-table = Spletna miza
