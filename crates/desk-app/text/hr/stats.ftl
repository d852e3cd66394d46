desk-stats = Statistika
desk-stats-empty = Dovrši igru i ovdje počinju tvoji grafikoni.
desk-stats-working = Pregledavam nove igre…
desk-whose-stats = Igrač
desk-you = Ti
desk-average = Prosjek
desk-best = Najbolje
desk-results-over-time = Rezultati kroz vrijeme
desk-needs-two = Crta počinje s drugom igrom.
desk-point-games = Igara u svakoj točki: { $n }.
desk-trend = Prosjek zadnjih { $games }
desk-accuracy = Točnost
desk-accuracy-over-time = Točnost kroz vrijeme
desk-accuracy-empty = Daj treneru da analizira igru i njezina će se točnost pojaviti ovdje.
desk-accuracy-text = Koliko su dobri bili izbori, bez obzira na kockice: u prosjeku { $accuracy }. Analiziranih igara: { $n }.
desk-by-row = Prosjek po redovima
desk-by-row-text = Puna traka najbolje je što red može primiti.
desk-by-column = Prosjek po stupcima
desk-by-column-text = Koliko donosi svaki stupac listića.
desk-bonus-rate = Učestalost bonusa
desk-bonus-rate-text = Bonus je donijelo { $rate } odigranih stupaca.
desk-dice-title = Jesu li kockice poštene?
desk-dice-text = Bačenih kockica: { $rolled }. Crta označava { $fair }, koliko poštene kockice daju svakom broju.
desk-dice-too-few = To je premalo za ikakav zaključak.
desk-dice-usual = Poštene kockice stalno ovoliko odstupaju.
desk-dice-rare = Poštene kockice ovoliko odstupaju kod manje od jednog igrača od sto.

## The league

desk-league = Obiteljska liga
desk-league-empty = Liga počinje prvom igrom koju dvoje igrača dovrši pod svojim imenima.
desk-league-none = U tom razdoblju nema takvih igara.
desk-period = Razdoblje
desk-period-all = Oduvijek
desk-period-year = Ove godine
desk-period-month = 30 dana
desk-all-rules = Sva pravila
desk-standings = Poredak
desk-standings-text = Dva boda za svakog nadigranog protivnika, jedan za neriješeno.
desk-wins = Pobjede
desk-average-short = Prosjek
desk-head-to-head = Međusobni omjer
desk-head-to-head-text = Koliko je puta tko završio ispred koga.
desk-draws = { $n ->
    [one] { $n } neriješena
    [few] { $n } neriješene
   *[other] { $n } neriješenih
    }
