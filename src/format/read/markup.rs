//! HTML tables and OpenSudoku's XML. Both need only tags and an attribute, which spares the page a parser.

use super::sheet::Sheet;
use super::{Layout, ReadError, split, words};
use crate::puzzle::Puzzle;

/// Whether `text` starts with the opening tag `name`.
pub(super) fn opens(text: &str, name: &str) -> bool {
    let end = 1 + name.len();
    text.get(1..end).is_some_and(|found| found.eq_ignore_ascii_case(name))
        && text[end..].starts_with([' ', '>', '\n', '\t'])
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

fn unescaped(text: &str) -> String {
    const ENTITIES: [(&str, &str); 10] = [
        ("&nbsp;", " "),
        ("&#160;", " "),
        ("&middot;", "."),
        ("&ndash;", "-"),
        ("&minus;", "-"),
        ("&#10;", " "),
        ("&quot;", "\""),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&amp;", "&"),
    ];
    let text = text.replace('\n', " ");
    if !text.contains('&') {
        return text;
    }
    ENTITIES.iter().fold(text, |text, (entity, plain)| text.replace(entity, plain))
}

/// Reads up to `</table>`, and returns the length of that.
pub(super) fn read_table(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let mut tags = Tags { rest: text, line };
    let (mut cells, mut row_line): (Vec<String>, _) = (Vec::new(), line);
    sheet.end_block();
    for tag in tags.by_ref() {
        if let Some(cell) = cells.last_mut() {
            cell.push_str(&unescaped(tag.text_before));
            cell.push_str(tag.attribute("value").filter(|_| tag.name == "input").unwrap_or(""));
        }
        match tag.name.as_str() {
            "td" | "th" if cells.len() < 200 => cells.push(String::new()),
            "/caption" => sheet.aside(&unescaped(tag.text_before)),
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
    let mut last_line = line;
    for tag in tags.by_ref() {
        last_line = tag.line;
        match tag.name.as_str() {
            "/opensudoku" => return text.len() - tags.rest.len(),
            "game" => match game(tag.attribute("data").unwrap_or("")) {
                Ok(puzzle) => {
                    let title = tag.attribute("note").and_then(|note| words::title(&unescaped(note)));
                    sheet.puzzle(puzzle, tag.line, title, Layout::OpenSudoku);
                }
                Err(message) => sheet.problem(ReadError::at(tag.line, message)),
            },
            _ => {}
        }
    }
    sheet.problem(ReadError::at(last_line, "The file is cut off here: it has no </opensudoku>."));
    text.len()
}

/// 81 digits, or a saved game: a version, then `value|notes|editable|` for each cell.
fn game(data: &str) -> Result<Puzzle, String> {
    if !data.starts_with("version") {
        return data.parse::<Puzzle>().map_err(|error| error.to_string());
    }
    let data = unescaped(data);
    let cells = data.trim_start_matches(|c: char| !c.is_ascii_digit()).split_once(' ').unwrap_or_default().1;
    let fields: Vec<&str> = cells.trim().split_terminator('|').take(400).collect();
    // Later versions have two kinds of notes, and may add a history after the cells.
    let stride = if fields.len() >= 4 * 81 && data.starts_with("version: 4") { 4 } else { 3 };
    let given =
        |cell: &[&str]| if cell[stride - 1] == "0" { cell[0].chars().next().unwrap_or('?') } else { '.' };
    let line: String = fields.chunks_exact(stride).take(81).map(given).collect();
    line.parse::<Puzzle>().map_err(|error| error.to_string())
}
