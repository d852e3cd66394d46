desk-house-rules = Hišna pravila
desk-house-rules-text = Vsaka družina igra svoj Jamb. Začni z listom, ki je najbolj podoben tvojemu.
desk-new-rules = Sestavi svoja
desk-open-rules = Odpri datoteko
desk-your-rules = Tvoja pravila
desk-presets = Znani listi
desk-play-with = Igraj po teh pravilih
desk-change-rules = Spremeni jih
desk-guide = Preberi jih
desk-bad-link = Pokvarjena povezava
desk-bad-link-text = Pravil v tej povezavi ni mogoče odpreti. { $cause } Znova prosi za povezavo ali za datoteko.

## Saving and sharing

desk-save-rules = Shrani ta pravila
desk-rules-name = Ime pravil
desk-rules-name-example = Ob nedeljah pri babici
desk-name-needed = Daj jim ime.
desk-name-of-preset = To ime ima eden od znanih listov. Izberi drugo.
desk-rules-saved = Pravila so shranjena.
desk-rename = Preimenuj
desk-replace = Zamenjaj
desk-replace-ask = Zamenjam »{ $name }«?
desk-replace-text = Pod tem imenom so shranjena druga pravila. Igre, odigrane po njih, ostanejo, kot so.
desk-delete-rules-ask = Izbrišem »{ $name }«?
desk-delete-rules-text = Igre, odigrane po teh pravilih, ostanejo, kot so.
desk-share = Deli
desk-qr = Koda QR s povezavo do teh pravil
desk-no-qr = Ta pravila so predolga za kodo QR. Pošlji povezavo ali datoteko.
desk-link = Povezava vsebuje celotna pravila
desk-send-link = Pošlji povezavo
desk-link-local = Jamb teče le v tej napravi, zato se povezava odpre le tam, kjer prav tako teče Jamb. Datoteka deluje povsod.
