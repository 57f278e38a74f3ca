//! HTML tables and OpenSudoku's XML. Both need only tags and an attribute, which spares the page a parser.

use super::sheet::Sheet;
use super::{Entry, Layout, ReadError, split, words};
use crate::format::escape::from_html;
use crate::puzzle::{Puzzle, PuzzleError};

pub(super) fn opens_table(text: &str) -> bool {
    text.get(..6).is_some_and(|tag| tag.eq_ignore_ascii_case("<table"))
        && text[6..].starts_with([' ', '>', '\n', '\t'])
}

struct Tag<'a> {
    /// In lower case, with the `/` of a closing tag.
    name: String,
    inside: &'a str,
    /// The text between the tag before and this one.
    text_before: &'a str,
    line: usize,
}

impl Tag<'_> {
    fn attribute(&self, name: &str) -> Option<&str> {
        let mut places = self.inside.match_indices(name);
        let value = places.find_map(|(start, _)| {
            let value = self.inside[start + name.len()..].trim_start().strip_prefix('=')?;
            self.inside[..start].ends_with(char::is_whitespace).then_some(value.trim_start())
        })?;
        match value.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(&value[..1]).next(),
            None => value.split([' ', '/']).next(),
        }
    }
}

struct Tags<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        let (text_before, after) = std::mem::take(&mut self.rest).split_once('<')?;
        let (inside, rest) = after.split_once(if after.starts_with("!--") { "-->" } else { ">" })?;
        let line = self.line + text_before.matches('\n').count();
        (self.rest, self.line) = (rest, line + inside.matches('\n').count());
        let name = inside.split_whitespace().next().unwrap_or("").trim_end_matches('/').to_ascii_lowercase();
        Some(Tag { name, inside, text_before, line })
    }
}

/// Reads up to `</table>`, and returns the length of that.
pub(super) fn read_table(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let mut tags = Tags { rest: text, line };
    let (mut cells, mut row_line): (Vec<String>, _) = (Vec::new(), line);
    sheet.end_block();
    for tag in tags.by_ref() {
        if let Some(cell) = cells.last_mut() {
            cell.push_str(&from_html(tag.text_before));
            cell.push_str(tag.attribute("value").filter(|_| tag.name == "input").unwrap_or(""));
        }
        match tag.name.as_str() {
            "td" | "th" if cells.len() < 200 => cells.push(String::new()),
            "/caption" => sheet.heading(words::shortened(&from_html(tag.text_before))),
            "tr" | "/tr" | "/table" => {
                if !cells.is_empty() {
                    let fields: Vec<&str> = cells.iter().map(String::as_str).collect();
                    let found = split::from_fields(&fields, '<', row_line, Layout::Html);
                    sheet.classified(found, &fields.join(" "), row_line);
                    cells.clear();
                }
                row_line = tag.line;
            }
            _ => {}
        }
        if tag.name == "/table" {
            break;
        }
    }
    sheet.end_block();
    text.len() - tags.rest.len()
}

/// Reads up to `</opensudoku>`, and returns the length of that.
pub(super) fn read_opensudoku(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let mut tags = Tags { rest: text, line };
    sheet.end_block();
    for tag in tags.by_ref() {
        if tag.name.starts_with("/opensudoku") {
            return text.len() - tags.rest.len();
        }
        let either = |old, new| from_html(tag.attribute(old).or(tag.attribute(new)).unwrap_or(""));
        let (line, title) = (tag.line, words::shortened(&either("note", "user_note")));
        match (tag.name == "game").then(|| game(&either("data", "cells_data"))) {
            Some(Ok(puzzle)) => sheet.collector.entry(Entry { puzzle, line, title }, Layout::OpenSudoku),
            Some(Err(error)) => sheet.collector.problem(ReadError::at(line, error.to_string())),
            None => {}
        }
    }
    sheet.collector.problem(ReadError::at(tags.line, "The file is cut off here: it has no closing tag."));
    text.len()
}

/// 81 digits, or a saved game: a version, then `value|notes|editable|` for each cell.
fn game(data: &str) -> Result<Puzzle, PuzzleError> {
    let Some(saved) = data.strip_prefix("version:") else { return data.parse() };
    let (version, cells) = saved.trim().split_once(' ').unwrap_or_default();
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).take(500).collect();
    // Version 4 adds a second kind of notes, and version 5 a colour.
    let stride = version.parse().unwrap_or(0).clamp(3, 5).min(fields.len() / 81).max(3);
    let given = |cell: &[&str]| if cell[stride - 1] == "0" { cell[0].chars().next() } else { Some('.') };
    fields.chunks_exact(stride).take(81).filter_map(given).collect::<String>().parse()
}
