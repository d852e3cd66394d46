## What is wrong with a file or a link

desk-fault-line = Zeile { $line }: { $cause }
desk-fault-game = Spiel { $number } der Sicherung. { $cause }
desk-fault-too-large = Sie ist zu groß: Die Grenze liegt bei { $megabytes } MB.
desk-fault-too-deep = Die Klammern sind tiefer verschachtelt als in echten Regeln.
desk-fault-not-text = Das ist kein UTF-8-Text. Speichere ihn noch einmal als UTF-8.
desk-fault-wrong-kind = Das ist keine Sicherung, Spieldatei oder Regeldatei von Jamb.
desk-fault-not-rules = Das ist ein Spiel oder eine Sicherung, keine Regeldatei. Öffne sie unter Sicherung.
desk-fault-newer = Das stammt von einem neueren Jamb. Aktualisiere die App.
desk-fault-unreadable = Das lässt sich nicht lesen.
desk-fault-syntax = „{ $value }“ lässt sich nicht lesen.
desk-fault-cut-short = Die Datei bricht vorzeitig ab. Lade oder kopiere sie noch einmal.
desk-fault-backup = Die Sicherung ist beschädigt ({ $cause }).
desk-fault-heading = Kennung, Datum oder Platz sind unmöglich.
desk-fault-storage = Der Speicher des Browsers ist voll oder gesperrt.
desk-fault-unknown-key = Es gibt keine Regel namens „{ $key }“.
desk-fault-repeated-key = „{ $key }“ steht doppelt da.
desk-fault-bad-value = „{ $key }“ darf nicht { $value } sein.
desk-fault-clash = Diese Spalten sind nicht spielbar: announce_late braucht zwei Würfe, directed braucht announce und maximum braucht max_column = false.
desk-fault-refused = Die Regeln erlauben hier kein „{ $value }“.
desk-fault-mismatch = „{ $value }“ passt nicht zu den Würfeln oder dazu, wer am Zug ist.

## What a key of a rules file allows

desk-allowed-values = Erlaubt: { $values }.
desk-allowed-name = Ein Name ist eine Zeile mit höchstens 100 Zeichen.
desk-allowed-columns = Es nennt 1 bis 12 von diesen: { $values }.
desk-allowed-rows = Es beginnt mit { $first }; danach darf jede von diesen einmal folgen: { $values }.
desk-allowed-bonus = Es nennt Paare wie [60, 30], mit steigenden Schwellen und 0 bis 1000 Punkten.
desk-allowed-multiplier = Es nennt Paare wie [75, 1.5], mit steigenden Schwellen und Faktoren von 1 bis 10.
desk-allowed-straight = Es hat by_roll (1 bis 5 Werte) und wahlweise hand, oder low, high und wahlweise six, je von 1 bis 1000.
