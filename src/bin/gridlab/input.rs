//! Reading the puzzles of a file or of standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridlab::format::{self, MAX_BYTES, ReadError, Reading};
use gridlab::text::counted;

use crate::Outcome;

/// The bytes of a file; `-` is standard input.
pub(crate) fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    // One byte over the limit gets an endless stream refused.
    let limit = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().take(limit).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes))
    };
    read.map_err(|error| format!("Cannot read {}: {error}.", path.display()))?;
    Ok(bytes)
}

/// The puzzles of a file. Answer its entries, then end with [`report_problems`].
pub(crate) fn read_puzzles(path: &Path) -> Outcome<Reading> {
    Ok(format::read(&read_bytes(path)?)?)
}

/// Names each entry that could not be read, and fails if there was one.
pub(crate) fn report_problems(problems: &[ReadError]) -> Outcome {
    if problems.is_empty() {
        return Ok(());
    }
    for problem in problems {
        eprintln!("gridlab: {problem}");
    }
    Err(format!("{} could not be read.", counted(problems.len() as u64, "puzzle")).into())
}
