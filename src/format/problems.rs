//! Reading problems of any family. Each family's readers say whether a layout is theirs, and what none
//! of them claims goes to the reader of grids.

use super::read::{self, ReadError, Reading, decode};
use crate::puzzle::layout::{Findings, Layout, content_lines};
use crate::puzzle::{FAMILIES, Found, Problem, ProblemError, ReadOptions};
use crate::text::{counted, thousands};

/// The largest file of anything but Tenner Grids and 9 by 9 Sudokus: 4 MB.
pub const MAX_PROBLEM_BYTES: usize = 4_000_000;

/// What was found in a file. It has at least one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems {
    /// The problems, in the file's order.
    pub entries: Vec<Found>,
    /// The entries that could not be read, in the file's order.
    pub faults: Vec<ProblemError>,
    /// Such as `Read 4 problems as KenKen cages.`
    pub summary: String,
}

/// Reads every problem of a file or a paste, whatever its encoding, layout and family.
///
/// A bad entry among good ones goes to [`Problems::faults`]. If none is good, the error is the first fault.
pub fn read_problems(input: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Problems, ProblemError> {
    let bytes = input.as_ref();
    if bytes.len() <= MAX_PROBLEM_BYTES {
        return read_claimed(bytes, options).unwrap_or_else(|| Ok(read::read(bytes)?.into()));
    }
    if read_claimed(&bytes[..1 << 16], options).is_some() {
        let limit = MAX_PROBLEM_BYTES / 1_000_000;
        return Err(ProblemError::new(format!("This is over the limit of {limit} MB for such problems.")));
    }
    Ok(read::read(bytes)?.into())
}

/// Reads a text that must hold exactly one problem, and nothing damaged.
pub fn read_problem(text: &str, options: &ReadOptions) -> Result<Problem, ProblemError> {
    // Detecting the layout takes longer than solving an easy puzzle.
    if let Some(Ok(problem)) = (text.len() < 200).then(|| text.parse()) {
        return Ok(problem);
    }
    let Problems { mut entries, faults, .. } = read_problems(text, options)?;
    match (faults.into_iter().next(), entries.len() as u64) {
        (Some(fault), _) => Err(fault),
        (None, 1) => Ok(entries.swap_remove(0).problem),
        (None, count) => Err(ProblemError::new(format!("This holds {} puzzles, not one.", thousands(count)))),
    }
}

fn read_claimed(bytes: &[u8], options: &ReadOptions) -> Option<Result<Problems, ProblemError>> {
    let text = decode(bytes).ok()?;
    let mut layouts = [&OWN_LINES].into_iter().chain(FAMILIES.iter().flat_map(|family| family.layouts));
    let (layout, findings) =
        layouts.find_map(|layout| Some((layout.name, (layout.read)(&text, options)?)))?;
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for finding in findings {
        match finding {
            Ok(entry) => entries.push(entry),
            Err(fault) => faults.push(fault),
        }
    }
    if entries.is_empty() {
        return faults.into_iter().next().map(Err);
    }
    let summary = format!("Read {} as {layout}.", counted(entries.len() as u64, "problem"));
    Some(Ok(Problems { entries, faults, summary }))
}

/// Texts such as `queens:8`, one a line.
const OWN_LINES: Layout = Layout { name: "the one-line form", read: own_lines };

fn own_lines(text: &str, _: &ReadOptions) -> Option<Findings> {
    let (_, first) = content_lines(text).next()?;
    // With spaces it is a title, such as `Sudoku: the hard ones`, or a variable and its values.
    let is_one_word = |body: &str| body.contains(|c: char| c.is_ascii_digit()) && !body.contains(' ');
    let body = FAMILIES.iter().find_map(|family| family.body(first)).filter(|body| is_one_word(body))?;
    // `Sudoku: 1` above a grid is a title too.
    if !body.contains(':') && first.parse::<Problem>().is_err() && read::read(text.as_bytes()).is_ok() {
        return None;
    }
    Some(content_lines(text).map(|(number, line)| Found::at(number, line.parse())).collect())
}

impl From<Reading> for Problems {
    fn from(reading: Reading) -> Self {
        let summary = reading.summary();
        let found =
            |entry: read::Entry| Found { problem: entry.puzzle.into(), line: entry.line, title: entry.title };
        let entries = reading.entries.into_iter().map(found).collect();
        Self { entries, faults: reading.problems.into_iter().map(Into::into).collect(), summary }
    }
}

impl From<ReadError> for ProblemError {
    fn from(error: ReadError) -> Self {
        Self { line: error.line, ..Self::new(error.message) }
    }
}
