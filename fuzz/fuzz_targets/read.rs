//! No bytes make the reader panic, and what it reads survives being written and read again.
#![no_main]

use gridlab::format::{self, Form};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reading) = format::read(bytes) else { return };
    for entry in &reading.entries {
        assert!((1..=bytes.len()).contains(&entry.line));
        // The page gets the titles joined by line ends.
        assert!(!entry.title.as_deref().unwrap_or("").contains(['\n', '\r']));
    }
    let entry = &reading.entries[0];
    let form = Form::ALL[bytes.len() % Form::ALL.len()];
    let text = format::write_titled(&entry.puzzle, form, entry.title.as_deref().unwrap_or(""));
    assert_eq!(
        format::read_one(&text).map(|puzzle| puzzle.to_string()),
        Ok(entry.puzzle.to_string()),
        "\n{text}"
    );
});
