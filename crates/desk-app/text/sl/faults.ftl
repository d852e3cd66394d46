## What is wrong with a file or a link

desk-fault-line = Vrstica { $line }: { $cause }
desk-fault-game = { $number }. igra v kopiji. { $cause }
desk-fault-too-large = Prevelika je: meja je { $megabytes } MB.
desk-fault-too-deep = Oklepaji segajo globlje kot v katerih koli pravih pravilih.
desk-fault-not-text = To ni besedilo v UTF-8. Znova ga shrani kot UTF-8.
desk-fault-wrong-kind = To ni Jambova kopija, datoteka igre ali datoteka pravil.
desk-fault-not-rules = To je igra ali kopija, ne pravila. Odpri jo pod Varnostna kopija.
desk-fault-newer = To je zapisal novejši Jamb. Posodobi aplikacijo.
desk-fault-unreadable = Ni mogoče prebrati.
desk-fault-syntax = »{ $value }« ni mogoče prebrati.
desk-fault-cut-short = Datoteka je nepopolna. Znova jo prenesi ali kopiraj.
desk-fault-backup = Kopija je poškodovana ({ $cause }).
desk-fault-heading = Njena oznaka, datumi ali sedež niso mogoči.
desk-fault-storage = Shramba brskalnika je polna ali blokirana.
desk-fault-unknown-key = Pravilo »{ $key }« ne obstaja.
desk-fault-repeated-key = »{ $key }« je navedeno dvakrat.
desk-fault-bad-value = »{ $key }« ne more biti { $value }.
desk-fault-clash = Teh stolpcev ni mogoče igrati: announce_late potrebuje dva meta, directed potrebuje announce, maximum pa max_column = false.
desk-fault-refused = Pravila tu ne dovoljujejo »{ $value }«.
desk-fault-mismatch = »{ $value }« se ne ujema s kockami ali s tem, kdo je na vrsti.

## What a key of a rules file allows

desk-allowed-values = Dovoljeno: { $values }.
desk-allowed-name = Ime je ena vrstica z največ 100 znaki.
desk-allowed-columns = Našteva od 1 do 12 izmed teh: { $values }.
desk-allowed-rows = Začne se z { $first }, nadaljuje pa se lahko s temi, z vsako enkrat: { $values }.
desk-allowed-bonus = Našteva pare, kot je [60, 30], z naraščajočimi pragi in od 0 do 1000 točkami.
desk-allowed-multiplier = Našteva pare, kot je [75, 1.5], z naraščajočimi pragi in množitelji od 1 do 10.
desk-allowed-straight = Ima by_roll (od 1 do 5 števil) in po želji hand ali pa low, high in po želji six, vse od 1 do 1000.
