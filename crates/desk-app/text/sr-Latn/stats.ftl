desk-stats = Statistika
desk-stats-empty = Završi igru i ovde počinju tvoji grafikoni.
desk-stats-working = Pregledam nove igre…
desk-whose-stats = Igrač
desk-you = Ti
desk-average = Prosek
desk-best = Najbolje
desk-results-over-time = Rezultati kroz vreme
desk-needs-two = Linija počinje od druge igre.
desk-point-games = Igara u svakoj tački: { $n }.
desk-trend = Prosek poslednjih { $games }
desk-accuracy = Tačnost
desk-accuracy-over-time = Tačnost kroz vreme
desk-accuracy-empty = Daj treneru da analizira igru i njena tačnost će se pojaviti ovde.
desk-accuracy-text = Koliko su dobri bili izbori, bez obzira na kockice: u proseku { $accuracy }. Analiziranih igara: { $n }.
desk-by-row = Prosek po redovima
desk-by-row-text = Puna traka je najbolje što red može da primi.
desk-by-column = Prosek po kolonama
desk-by-column-text = Koliko donosi svaka kolona listića.
desk-bonus-rate = Učestalost bonusa
desk-bonus-rate-text = Bonus je donelo { $rate } odigranih kolona.
desk-dice-title = Da li su kockice poštene?
desk-dice-text = Bačenih kockica: { $rolled }. Linija označava { $fair }, koliko poštene kockice daju svakom broju.
desk-dice-too-few = To je premalo za bilo kakav zaključak.
desk-dice-usual = Poštene kockice stalno ovoliko odstupaju.
desk-dice-rare = Poštene kockice ovoliko odstupaju kod manje od jednog igrača od sto.

## The league

desk-league = Porodična liga
desk-league-empty = Liga počinje prvom igrom koju dva igrača završe pod svojim imenima.
desk-league-none = U tom periodu nema takvih igara.
desk-period = Period
desk-period-all = Oduvek
desk-period-year = Ove godine
desk-period-month = 30 dana
desk-all-rules = Sva pravila
desk-standings = Tabela
desk-standings-text = Dva poena za svakog nadigranog protivnika, jedan za nerešeno.
desk-wins = Pobede
desk-average-short = Prosek
desk-head-to-head = Međusobni skor
desk-head-to-head-text = Koliko puta je ko završio ispred koga.
desk-draws = { $n ->
    [one] { $n } nerešena
    [few] { $n } nerešene
   *[other] { $n } nerešenih
    }
