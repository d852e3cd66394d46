desk-house-rules = Kućna pravila
desk-house-rules-text = Svaka porodica igra svoj Jamb. Kreni od listića koji je najsličniji tvom.
desk-new-rules = Napravi svoja
desk-open-rules = Otvori datoteku
desk-your-rules = Tvoja pravila
desk-presets = Poznati listići
desk-play-with = Igraj po ovim pravilima
desk-change-rules = Promeni ih
desk-guide = Pročitaj ih
desk-bad-link = Neispravan link
desk-bad-link-text = Pravila iz ovog linka ne mogu da se otvore. { $cause } Zatraži link ponovo ili zatraži datoteku.

## Saving and sharing

desk-save-rules = Sačuvaj ova pravila
desk-rules-name = Ime pravila
desk-rules-name-example = Nedeljom kod bake
desk-name-needed = Daj im ime.
desk-name-of-preset = To ime nosi jedan poznati listić. Izaberi drugo.
desk-rules-saved = Pravila su sačuvana.
desk-rename = Preimenuj
desk-replace = Zameni
desk-replace-ask = Zameniti „{ $name }”?
desk-replace-text = Pod tim imenom su sačuvana druga pravila. Igre odigrane po njima ostaju kakve jesu.
desk-delete-rules-ask = Obrisati „{ $name }”?
desk-delete-rules-text = Igre odigrane po ovim pravilima ostaju kakve jesu.
desk-share = Podeli
desk-qr = QR kod linka ka ovim pravilima
desk-no-qr = Ova pravila su preduga za QR kod. Pošalji link ili datoteku.
desk-link = Link sadrži cela pravila
desk-send-link = Pošalji link
desk-link-local = Jamb radi samo na ovom uređaju, pa se link otvara samo tamo gde takođe radi Jamb. Datoteka radi svuda.
