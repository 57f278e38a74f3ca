//! One pass over the text. Arrays and tables in mark-up go to their own readers; the rest goes by lines.

use super::sheet::Sheet;
use super::{ReadError, Reading, array, latex, markup, one_line, words};

/// A reader for a stretch that opens `text`, on the given line. It returns the stretch's length.
type Reader = fn(&str, usize, &mut Sheet) -> usize;

/// How many brackets of a line are tried as the start of an array.
const MAX_TRIES: usize = 16;

pub(super) fn scan(text: &str) -> Result<Reading, ReadError> {
    let mut sheet = Sheet::default();
    let (mut rest, mut line) = (text, 1);
    let (mut at_line_start, mut in_sdk_header) = (true, false);
    // In an `.sdk` file, the sections after `[Puzzle]` hold a player's progress.
    let mut in_puzzle_section = None;
    while !rest.is_empty() && sheet.goes_on(line) {
        let (plain, reader) = until_structure(rest, at_line_start && words::comment(rest).is_some());
        rest = &rest[plain.len()..];
        in_sdk_header = words::is_sdk_field(plain, in_sdk_header) && words::comment(plain).is_some();
        let section = plain.trim().strip_prefix('[').and_then(|name| name.strip_suffix(']'));
        let is_puzzle = section.is_some_and(|name| name.eq_ignore_ascii_case("puzzle"));
        let is_section = section.is_some_and(|name| name.chars().all(char::is_alphabetic));
        if reader.is_some() || !at_line_start {
            // What shares a line with an array or a table may name it.
            if !one_line::read(plain, line, &mut sheet) && words::comment(plain).is_none() {
                sheet.heading(plain.split(['=', '(']).next().and_then(words::title));
            }
        } else if is_puzzle || (is_section && in_puzzle_section.is_some()) {
            sheet.end_block();
            in_puzzle_section = Some(is_puzzle);
        } else if in_puzzle_section != Some(false) && !in_sdk_header {
            one_line::read_line(plain, line, &mut sheet);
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
        has_ampersand |= byte == b'&';
        let reader: Reader = match byte {
            b'\n' => return (&text[..index], None),
            _ if in_comment => continue,
            b'#' | b'%' | b'/' if index > 0 && bytes[index - 1] == b' ' => {
                in_comment = words::comment(&text[index..]).is_some();
                continue;
            }
            b'\\' if latex::opens_table(&text[index..]) => latex::read_table,
            b'\\' if latex::is_inside_table(&text[index..], has_ampersand) => {
                return ("", Some(latex::read_line));
            }
            b'<' if markup::opens_table(&text[index..]) => markup::read_table,
            b'<' if text[index..].starts_with("<opensudoku") => markup::read_opensudoku,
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
