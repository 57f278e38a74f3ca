//! Reading the puzzles of a file or of standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use gridlab::format::{self, Entry, MAX_BYTES, ReadError};
use gridlab::text::counted;

use crate::{Outcome, output};

/// `-` is standard input.
fn open(path: &Path) -> Outcome<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::with_capacity(
        1 << 16,
        File::open(path).map_err(|error| unreadable(path, error))?,
    )))
}

fn unreadable(path: &Path, error: io::Error) -> String {
    format!("Cannot read {}: {error}.", path.display())
}

pub(crate) fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte over the limit gets an endless stream refused.
    open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(path, error))?;
    Ok(bytes)
}

/// Prints the answer to each puzzle of a file, and then reports the entries that could not be read.
pub(crate) fn answer_each(path: &Path, answer: impl Fn(&Entry) -> Option<String> + Sync) -> Outcome {
    format::read_in_parts(open(path)?, |part| {
        output::print_answers(&part.entries, &answer)?;
        report_problems(&part.problems)
    })
}

/// Names each entry that could not be read, and fails if there was one.
pub(crate) fn report_problems(problems: &[ReadError]) -> Outcome {
    if problems.is_empty() {
        return Ok(());
    }
    problems.iter().for_each(output::note);
    Err(format!("{} could not be read.", counted(problems.len() as u64, "puzzle")).into())
}
