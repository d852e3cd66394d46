## What is wrong with a file or a link

desk-fault-line = Red { $line }: { $cause }
desk-fault-game = { $number }. igra u kopiji. { $cause }
desk-fault-too-large = Prevelika je: granica je { $megabytes } MB.
desk-fault-too-deep = Zagrade su ugnežđene dublje nego u bilo kojim pravim pravilima.
desk-fault-not-text = Ovo nije {"UTF-8"} tekst. Sačuvaj ga ponovo kao {"UTF-8"}.
desk-fault-wrong-kind = Ovo nije Jambova kopija, datoteka igre ni datoteka pravila.
desk-fault-not-rules = Ovo je igra ili kopija, a ne pravila. Otvori je pod Rezervna kopija.
desk-fault-newer = Ovo je zapisao noviji Jamb. Ažuriraj aplikaciju.
desk-fault-unreadable = Ne može da se pročita.
desk-fault-syntax = „{ $value }” ne može da se pročita.
desk-fault-cut-short = Datoteka je nepotpuna. Preuzmi je ili kopiraj ponovo.
desk-fault-backup = Kopija je oštećena ({ $cause }).
desk-fault-heading = Njena oznaka, datumi ili mesto nisu mogući.
desk-fault-storage = Skladište pregledača je puno ili blokirano.
desk-fault-unknown-key = Ne postoji pravilo „{ $key }”.
desk-fault-repeated-key = „{ $key }” je navedeno dvaput.
desk-fault-bad-value = „{ $key }” ne može da bude { $value }.
desk-fault-clash = Ove kolone ne mogu da se igraju: {"announce_late"} traži dva bacanja, {"directed"} traži {"announce"}, a {"maximum"} traži {"max_column = false"}.
desk-fault-refused = Pravila ovde ne dozvoljavaju „{ $value }”.
desk-fault-mismatch = „{ $value }” se ne slaže sa kockicama ili sa tim ko je na redu.

## What a key of a rules file allows

desk-allowed-values = Dozvoljeno: { $values }.
desk-allowed-name = Ime je jedan red od najviše 100 znakova.
desk-allowed-columns = Navodi od 1 do 12 od ovih: { $values }.
desk-allowed-rows = Počinje sa { $first }, a može da se nastavi ovima, svakim jednom: { $values }.
desk-allowed-bonus = Navodi parove poput [60, 30], sa rastućim pragovima i od 0 do 1000 poena.
desk-allowed-multiplier = Navodi parove poput [75, 1.5], sa rastućim pragovima i množiocima od 1 do 10.
desk-allowed-straight = Ima {"by_roll"} (od 1 do 5 brojeva) i po želji {"hand"}, ili {"low"}, {"high"} i po želji {"six"}, sve od 1 do 1000.
