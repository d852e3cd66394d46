desk-house-rules = Hausregeln
desk-house-rules-text = Jede Familie spielt ihr eigenes Jamb. Fang mit dem Zettel an, der eurem am nächsten kommt.
desk-new-rules = Eigene erstellen
desk-open-rules = Datei öffnen
desk-your-rules = Deine Regeln
desk-presets = Bekannte Zettel
desk-play-with = Nach diesen Regeln spielen
desk-change-rules = Ändern
desk-guide = Nachlesen
desk-bad-link = Kaputter Link
desk-bad-link-text = Die Regeln in diesem Link lassen sich nicht öffnen. { $cause } Lass dir den Link noch einmal schicken, oder die Datei.

## Saving and sharing

desk-save-rules = Diese Regeln speichern
desk-rules-name = Name der Regeln
desk-rules-name-example = Sonntags bei Oma
desk-name-needed = Gib ihnen einen Namen.
desk-name-of-preset = So heißt schon ein bekannter Zettel. Wähl einen anderen Namen.
desk-rules-saved = Die Regeln sind gespeichert.
desk-rename = Umbenennen
desk-replace = Ersetzen
desk-replace-ask = „{ $name }“ ersetzen?
desk-replace-text = Unter diesem Namen sind andere Regeln gespeichert. Spiele nach ihnen bleiben, wie sie sind.
desk-delete-rules-ask = „{ $name }“ löschen?
desk-delete-rules-text = Spiele nach diesen Regeln bleiben, wie sie sind.
desk-share = Teilen
desk-qr = QR-Code mit dem Link zu diesen Regeln
desk-no-qr = Diese Regeln sind zu lang für einen QR-Code. Schick den Link oder die Datei.
desk-link = Der Link enthält die ganzen Regeln
desk-send-link = Link senden
desk-link-local = Jamb läuft nur auf diesem Gerät; der Link öffnet sich also nur, wo Jamb auch läuft. Die Datei geht überall.
