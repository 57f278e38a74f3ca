//! Reading the puzzles of a file or of standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Outcome;

/// More than any reader accepts, so that an endless stream is refused rather than swallowed.
const MAX_BYTES: u64 = 256 << 20;

/// The bytes of a file; `-` is standard input.
pub(crate) fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().take(MAX_BYTES).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
    };
    read.map_err(|error| format!("Cannot read {}: {error}.", path.display()))?;
    Ok(bytes)
}
