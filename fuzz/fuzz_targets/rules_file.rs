//! Any bytes are refused with a message, or are rules that read back the same.
#![no_main]

use rules::{Rules, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match decode(bytes).and_then(|text| Rules::from_toml(&text)) {
        Ok(rules) => {
            assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));
            assert_eq!(Rules::from_text(&rules.to_text()), Ok(rules));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
