## What is wrong with a file or a link

desk-fault-line = Redak { $line }: { $cause }
desk-fault-game = { $number }. igra u kopiji. { $cause }
desk-fault-too-large = Prevelika je: granica je { $megabytes } MB.
desk-fault-too-deep = Zagrade su ugniježđene dublje nego u ijednim pravim pravilima.
desk-fault-not-text = Ovo nije tekst u UTF-8. Spremi ga ponovno kao UTF-8.
desk-fault-wrong-kind = Ovo nije Jambova kopija, datoteka igre ni datoteka pravila.
desk-fault-not-rules = Ovo je igra ili kopija, a ne pravila. Otvori je pod Sigurnosna kopija.
desk-fault-newer = Ovo je zapisao noviji Jamb. Ažuriraj aplikaciju.
desk-fault-unreadable = Ne može se pročitati.
desk-fault-syntax = „{ $value }” se ne može pročitati.
desk-fault-cut-short = Datoteka je nepotpuna. Preuzmi je ili kopiraj ponovno.
desk-fault-backup = Kopija je oštećena ({ $cause }).
desk-fault-heading = Njezina oznaka, datumi ili mjesto nisu mogući.
desk-fault-storage = Pohrana preglednika puna je ili blokirana.
desk-fault-unknown-key = Ne postoji pravilo „{ $key }”.
desk-fault-repeated-key = „{ $key }” je navedeno dvaput.
desk-fault-bad-value = „{ $key }” ne može biti { $value }.
desk-fault-clash = Ovi se stupci ne mogu igrati: announce_late traži dva bacanja, directed traži announce, a maximum traži max_column = false.
desk-fault-refused = Pravila ovdje ne dopuštaju „{ $value }”.
desk-fault-mismatch = „{ $value }” se ne slaže s kockicama ili s time tko je na redu.

## What a key of a rules file allows

desk-allowed-values = Dopušteno: { $values }.
desk-allowed-name = Ime je jedan redak od najviše 100 znakova.
desk-allowed-columns = Navodi od 1 do 12 od ovih: { $values }.
desk-allowed-rows = Počinje s { $first }, a može se nastaviti ovima, svakim jednom: { $values }.
desk-allowed-bonus = Navodi parove poput [60, 30], s rastućim pragovima i od 0 do 1000 bodova.
desk-allowed-multiplier = Navodi parove poput [75, 1.5], s rastućim pragovima i množiteljima od 1 do 10.
desk-allowed-straight = Ima by_roll (od 1 do 5 brojeva) i po želji hand, ili low, high i po želji six, sve od 1 do 1000.
