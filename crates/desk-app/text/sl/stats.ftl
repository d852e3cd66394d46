desk-stats = Statistika
desk-stats-empty = Dokončaj igro in tu se začnejo tvoji grafi.
desk-stats-working = Pregledujem nove igre …
desk-whose-stats = Igralec
desk-you = Ti
desk-average = Povprečje
desk-best = Najboljše
desk-results-over-time = Rezultati skozi čas
desk-needs-two = Črta se začne z drugo igro.
desk-point-games = Iger v vsaki točki: { $n }.
desk-trend = Povprečje zadnjih { $games }
desk-accuracy = Natančnost
desk-accuracy-over-time = Natančnost skozi čas
desk-accuracy-empty = Naj trener analizira igro, pa se bo njena natančnost pokazala tu.
desk-accuracy-text = Kako dobre so bile izbire, ne glede na kocke: povprečno { $accuracy }. Analiziranih iger: { $n }.
desk-by-row = Povprečje po vrsticah
desk-by-row-text = Poln stolpič je največ, kar vrstica lahko da.
desk-by-column = Povprečje po stolpcih
desk-by-column-text = Koliko prinese vsak stolpec lista.
desk-bonus-rate = Pogostost bonusa
desk-bonus-rate-text = Bonus je prineslo { $rate } odigranih stolpcev.
desk-dice-title = So kocke poštene?
desk-dice-text = Vrženih kock: { $rolled }. Črta označuje { $fair }, kolikor poštene kocke dajo vsaki številki.
desk-dice-too-few = To je premalo za kakršen koli sklep.
desk-dice-usual = Poštene kocke ves čas toliko odstopajo.
desk-dice-rare = Poštene kocke toliko odstopajo pri manj kot enem igralcu od stotih.

## The league

desk-league = Družinska liga
desk-league-empty = Liga se začne s prvo igro, ki jo dva igralca dokončata pod svojima imenoma.
desk-league-none = V tem obdobju ni takih iger.
desk-period = Obdobje
desk-period-all = Od začetka
desk-period-year = Letos
desk-period-month = 30 dni
desk-all-rules = Vsa pravila
desk-standings = Lestvica
desk-standings-text = Dve točki za vsakega premaganega nasprotnika, ena za neodločen izid.
desk-wins = Zmage
desk-average-short = Povpr.
desk-head-to-head = Medsebojni izidi
desk-head-to-head-text = Kolikokrat je kdo končal pred kom.
desk-draws = { $n ->
    [one] { $n } neodločena
    [two] { $n } neodločeni
    [few] { $n } neodločene
   *[other] { $n } neodločenih
    }
