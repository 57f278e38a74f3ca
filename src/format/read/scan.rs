//! One pass over the text. Arrays and tables in mark-up go to their own readers; the rest goes by lines.

use super::sheet::Sheet;
use super::{ReadError, Reading, array, latex, markup, words};

/// A reader for a stretch that opens `text`, on the given line. It returns the stretch's length.
type Reader = fn(&str, usize, &mut Sheet) -> usize;

/// How many brackets of a line are tried as the start of an array.
const MAX_TRIES: usize = 16;

pub(super) fn scan(text: &str) -> Result<Reading, ReadError> {
    let mut sheet = Sheet::default();
    let (mut rest, mut line) = (text, 1);
    let (mut at_line_start, mut sections) = (true, Sections::Absent);
    while !rest.is_empty() && !sheet.is_refused() {
        let (plain, reader) = until_structure(rest, at_line_start && words::comment(rest).is_some());
        rest = &rest[plain.len()..];
        match reader {
            None if at_line_start => {
                sections = sections.after(plain);
                if sections != Sections::Other {
                    sheet.line(plain, line);
                }
            }
            _ => sheet.fragment(plain, line),
        }
        at_line_start = reader.is_none();
        let length = reader.map_or(rest.len().min(1), |reader| reader(rest, line, &mut sheet));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    sheet.finish()
}

/// The text up to the end of the line, or up to a stretch that has its own reader.
fn until_structure(text: &str, is_comment: bool) -> (&str, Option<Reader>) {
    let (mut tries, mut in_comment, mut has_ampersand) = (0, is_comment, false);
    let bytes = text.as_bytes();
    for (index, &byte) in bytes.iter().enumerate() {
        let reader: Reader = match byte {
            b'\n' => return (&text[..index], None),
            _ if in_comment => continue,
            b'#' | b'%' | b'/' if index > 0 && bytes[index - 1] == b' ' => {
                in_comment = words::comment(&text[index..]).is_some();
                continue;
            }
            b'&' => {
                has_ampersand = true;
                continue;
            }
            b'\\' if latex::opens_table(&text[index..]) => latex::read_table,
            b'\\' if latex::is_inside_table(&text[index..], has_ampersand) => {
                return ("", Some(latex::read_line));
            }
            b'<' if markup::opens(&text[index..], "table") => markup::read_table,
            b'<' if markup::opens(&text[index..], "opensudoku") => markup::read_opensudoku,
            b'[' | b'(' | b'{' if tries < MAX_TRIES => {
                tries += 1;
                if !array::opens(&text[index..]) {
                    continue;
                }
                array::read
            }
            _ => continue,
        };
        return (&text[..index], Some(reader));
    }
    (text, None)
}

/// In an `.sdk` file, the sections after `[Puzzle]` hold a player's progress.
#[derive(Clone, Copy, PartialEq)]
enum Sections {
    Absent,
    Puzzle,
    Other,
}

impl Sections {
    fn after(self, line: &str) -> Self {
        match line.trim().strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
            Some(name) if name.eq_ignore_ascii_case("puzzle") => Self::Puzzle,
            Some(name) if self != Self::Absent && name.chars().all(char::is_alphabetic) => Self::Other,
            _ => self,
        }
    }
}
