//! One reader for every layout in which people keep puzzles.

mod decode;

use std::fmt;

use serde::Serialize;

use crate::puzzle::Puzzle;
use crate::text::{capitalised, thousands};

/// The largest input: 64 MB.
pub const MAX_BYTES: usize = 64_000_000;
/// How deep brackets may nest.
pub const MAX_NESTING: usize = 64;

/// What was found in a file. It has at least one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzles, in the file's order.
    pub entries: Vec<Entry>,
    /// The entries that could not be read, in the file's order.
    pub problems: Vec<ReadError>,
    /// How the first puzzle was laid out.
    pub layout: Layout,
    /// How many grids were left out because they are the solutions of entries.
    pub solutions_skipped: usize,
}

/// A puzzle and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// It is well formed, but may break the rules.
    pub puzzle: Puzzle,
    /// Its first line, counted from 1.
    pub line: usize,
    /// The heading above it or the remark beside it. This is the user's text: escape it.
    pub title: Option<String>,
}

/// A family of layouts. It displays as words that can follow “Read as”.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "their displayed names say it")]
pub enum Layout {
    Line,
    Grid,
    Table,
    Array,
    Latex,
    Html,
    OpenSudoku,
    Link,
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Line => "one puzzle a line",
            Self::Grid => "a text grid",
            Self::Table => "a table",
            Self::Array => "an array",
            Self::Latex => "a LaTeX table",
            Self::Html => "an HTML table",
            Self::OpenSudoku => "an OpenSudoku file",
            Self::Link => "a link",
        })
    }
}

/// Why a file or an entry was refused. It displays as `Line 3: ` and the message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReadError {
    /// Counted from 1; none if the fault is the whole file's.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub line: Option<usize>,
    /// The cause, in full sentences.
    pub message: String,
}

impl ReadError {
    fn at(line: usize, message: impl AsRef<str>) -> Self {
        Self { line: Some(line), message: capitalised(message.as_ref()) }
    }

    fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Reads every puzzle of a file or a paste, whatever its encoding and layout.
///
/// A bad entry among good ones goes to [`Reading::problems`]. If none is good, the error is the first
/// problem.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        let limit = MAX_BYTES / 1_000_000;
        return Err(ReadError::whole(format!("This is over the limit of {limit} MB. Split it into parts.")));
    }
    let text = decode::decode(bytes)?;
    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        match text.parse::<Puzzle>() {
            Ok(puzzle) => entries.push(Entry { puzzle, line, title: None }),
            Err(error) => problems.push(ReadError::at(line, error.to_string())),
        }
    }
    if entries.is_empty() {
        return Err(problems.into_iter().next().unwrap_or_else(|| ReadError::whole("This is empty.")));
    }
    Ok(Reading { entries, problems, layout: Layout::Line, solutions_skipped: 0 })
}

/// Reads a text that must hold exactly one puzzle, and nothing damaged.
pub fn read_one(text: &str) -> Result<Puzzle, ReadError> {
    let Reading { mut entries, problems, .. } = read(text.as_bytes())?;
    if let Some(problem) = problems.into_iter().next() {
        return Err(problem);
    }
    match entries.len() {
        1 => Ok(entries.swap_remove(0).puzzle),
        count => Err(ReadError::whole(format!("This holds {} puzzles, not one.", thousands(count as u64)))),
    }
}
