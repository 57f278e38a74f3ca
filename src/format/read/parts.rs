//! Reading a long list a part at a time, so that memory does not grow with it.

use std::io::{self, BufRead, Read};

use super::{Entry, Layout, MAX_BYTES, ReadError, Reading, read};
use crate::puzzle::Puzzle;

/// The entries of one part.
const PART: usize = 4096;

/// As [`read`], but hands the puzzles to `take` in parts, for as long as each line is a one-line form
/// and nothing else. The meaning of any other line depends on its neighbours, so the rest is one part.
pub fn read_in_parts<E: From<ReadError>>(
    source: impl BufRead,
    mut take: impl FnMut(Reading) -> Result<(), E>,
) -> Result<(), E> {
    let unreadable = |error: io::Error| ReadError::whole(format!("This cannot be read: {error}."));
    let part =
        |entries| Reading { entries, problems: Vec::new(), layout: Layout::Line, solutions_skipped: 0 };
    // One byte over the limit gets an endless stream refused.
    let mut source = source.take(MAX_BYTES as u64 + 1);
    let within = |left: u64| if left == 0 { Err(ReadError::too_large()) } else { Ok(()) };
    let (mut bytes, mut entries, mut lines_taken) = (Vec::new(), Vec::new(), 0);
    loop {
        let start = bytes.len();
        if source.read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 && !entries.is_empty() {
            return within(source.limit()).map_err(E::from).and_then(|()| take(part(entries)));
        }
        let Some(puzzle) = bare_puzzle(&bytes[start..]) else { break };
        // A part goes only when another puzzle follows, so what remains always starts with one.
        if entries.len() == PART {
            take(part(std::mem::replace(&mut entries, Vec::with_capacity(PART))))?;
            bytes.drain(..start);
            lines_taken += PART;
        }
        entries.push(Entry { puzzle, line: lines_taken + entries.len() + 1, title: None });
    }

    source.read_to_end(&mut bytes).map_err(unreadable)?;
    within(source.limit())?;
    let mut rest = read(&bytes)?;
    let problem_lines = rest.problems.iter_mut().filter_map(|problem| problem.line.as_mut());
    for line in rest.entries.iter_mut().map(|entry| &mut entry.line).chain(problem_lines) {
        *line += lines_taken;
    }
    take(rest)
}

/// A full grid is not bare: it may be the solution of the line above.
fn bare_puzzle(line: &[u8]) -> Option<Puzzle> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let is_bare = line.iter().fold(true, |so_far, byte| so_far & byte.is_ascii_graphic());
    let puzzle: Puzzle = str::from_utf8(line).ok().filter(|_| is_bare)?.parse().ok()?;
    puzzle.givens().contains(&None).then_some(puzzle)
}
