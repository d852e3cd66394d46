//! What the screens share: dice, sheet, theme, languages, storage.
