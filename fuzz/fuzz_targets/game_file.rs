//! Any bytes are refused with a message, or are a game that reads back the same.
#![no_main]

use rules::{Game, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match decode(bytes).and_then(|text| Game::from_record(&text)) {
        Ok(game) => {
            assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));
            assert_eq!(game.at(game.log().len()).standings(), game.standings());
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
