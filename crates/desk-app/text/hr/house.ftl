desk-house-rules = Kućna pravila
desk-house-rules-text = Svaka obitelj igra svoj Jamb. Kreni od listića koji je najsličniji tvojem.
desk-new-rules = Složi svoja
desk-open-rules = Otvori datoteku
desk-your-rules = Tvoja pravila
desk-presets = Poznati listići
desk-play-with = Igraj po ovim pravilima
desk-change-rules = Promijeni ih
desk-guide = Pročitaj ih
desk-bad-link = Neispravna poveznica
desk-bad-link-text = Pravila iz ove poveznice ne mogu se otvoriti. { $cause } Zatraži poveznicu ponovno ili zatraži datoteku.

## Saving and sharing

desk-save-rules = Spremi ova pravila
desk-rules-name = Ime pravila
desk-rules-name-example = Nedjeljom kod bake
desk-name-needed = Daj im ime.
desk-name-of-preset = To ime nosi jedan poznati listić. Odaberi drugo.
desk-rules-saved = Pravila su spremljena.
desk-rename = Preimenuj
desk-replace = Zamijeni
desk-replace-ask = Zamijeniti „{ $name }”?
desk-replace-text = Pod tim su imenom spremljena druga pravila. Igre odigrane po njima ostaju kakve jesu.
desk-delete-rules-ask = Izbrisati „{ $name }”?
desk-delete-rules-text = Igre odigrane po ovim pravilima ostaju kakve jesu.
desk-share = Podijeli
desk-qr = QR kod poveznice na ova pravila
desk-no-qr = Ova su pravila preduga za QR kod. Pošalji poveznicu ili datoteku.
desk-link = Poveznica sadrži cijela pravila
desk-send-link = Pošalji poveznicu
desk-link-local = Jamb radi samo na ovom uređaju, pa se poveznica otvara samo ondje gdje također radi Jamb. Datoteka radi svugdje.
