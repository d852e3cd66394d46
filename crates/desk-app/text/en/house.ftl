desk-house-rules = House rules
desk-house-rules-text = Every family plays its own Jamb. Start from the pad that is most like yours.
desk-new-rules = Make your own
desk-open-rules = Open a file
desk-your-rules = Your rules
desk-presets = Well-known pads
desk-play-with = Play by these rules
desk-change-rules = Change them
desk-guide = Read them
desk-bad-link = A broken link
desk-bad-link-text = The rules in this link cannot be opened. { $cause } Ask for the link again, or for the file.

## Saving and sharing

desk-save-rules = Save these rules
desk-rules-name = Name of the rules
desk-rules-name-example = Sundays at Grandma’s
desk-name-needed = Give them a name.
desk-name-of-preset = A well-known pad has that name. Choose another.
desk-rules-saved = The rules are saved.
desk-rename = Rename
desk-replace = Replace
desk-replace-ask = Replace “{ $name }”?
desk-replace-text = Other rules are saved under that name. Games played by them stay as they are.
desk-delete-rules-ask = Delete “{ $name }”?
desk-delete-rules-text = Games played by these rules stay as they are.
desk-share = Share
desk-qr = QR code of the link to these rules
desk-no-qr = These rules are too long for a QR code. Send the link or the file.
desk-link = The link holds the rules in full
desk-send-link = Send the link
desk-link-local = Jamb is running on this device alone, so the link opens only where Jamb runs too. The file works anywhere.
