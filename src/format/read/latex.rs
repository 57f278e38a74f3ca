//! LaTeX tables: cells between `&`, rows between `\\`.

use super::Layout;
use super::sheet::Sheet;
use super::split::{self, Line};

/// The name of the environment that `text` begins, and the text after it.
fn environment(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix("\\begin{")?;
    let end = inside.bytes().take(20).position(|byte| byte == b'}')?;
    Some((&inside[..end], &inside[end + 1..]))
}

pub(super) fn opens_table(text: &str) -> bool {
    let kinds = ["abular", "rray", "atrix", "longtable", "tblr"];
    environment(text).is_some_and(|(name, _)| kinds.iter().any(|kind| name.contains(kind)))
}

/// Whether the backslash that opens `text` shows a line of a table copied without its `\begin`.
pub(super) fn is_inside_table(text: &str, after_ampersand: bool) -> bool {
    (after_ampersand && text.starts_with("\\\\"))
        || ["\\hline", "\\cline", "\\midrule"].iter().any(|rule| text.starts_with(rule))
}

/// Reads from `\begin` to `\end`, and returns the length of that.
pub(super) fn read_table(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let (name, rest) = environment(text).unwrap_or(("", ""));
    let mut table = Table { rest, line, row_line: None, cells: vec![String::new()], spans: false };
    let has_width = name.ends_with(['x', 'y']) && name.starts_with("tabular") || name == "tabular*";
    table.skip_arguments(if name.contains("atrix") { 0 } else { 1 + usize::from(has_width) });
    sheet.end_block();
    table.read(sheet);
    sheet.end_block();
    text.len() - table.rest.len()
}

/// Reads the rows on one line, and returns its length.
pub(super) fn read_line(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let rest = text.split('\n').next().unwrap_or(text);
    Table { rest, line, row_line: None, cells: vec![String::new()], spans: false }.read(sheet);
    rest.len()
}

struct Table<'a> {
    rest: &'a str,
    line: usize,
    /// The line on which the current row has its first content.
    row_line: Option<usize>,
    cells: Vec<String>,
    /// Whether a cell of the current row spans columns, as a title does.
    spans: bool,
}

impl<'a> Table<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|character| !wanted(character)).unwrap_or(self.rest.len()))
    }

    fn next(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.take(character.len_utf8());
        Some(character)
    }

    fn push(&mut self, character: char) {
        if let Some(cell) = self.cells.last_mut().filter(|cell| cell.len() < 200) {
            cell.push(character);
        }
        if character != ' ' {
            self.row_line.get_or_insert(self.line);
        }
    }

    fn read(&mut self, sheet: &mut Sheet) {
        while let Some(character) = self.next() {
            match character {
                '%' => {
                    let comment = self.take_while(|character| character != '\n');
                    sheet.aside(comment);
                }
                '&' if self.cells.len() < 200 => {
                    self.row_line.get_or_insert(self.line);
                    self.cells.push(String::new());
                }
                '\\' => match self.take_while(|character| character.is_ascii_alphabetic()) {
                    "end" => {
                        self.skip_arguments(1);
                        break;
                    }
                    "cr" | "tabularnewline" => self.end_row(sheet),
                    "" => self.symbol(sheet),
                    name => self.command(name),
                },
                '{' | '}' | '$' => {}
                '~' | '\n' | '\t' => self.push(' '),
                _ => self.push(character),
            }
        }
        self.end_row(sheet);
    }

    fn symbol(&mut self, sheet: &mut Sheet) {
        match self.next() {
            Some('\\') => {
                self.end_row(sheet);
                self.skip_arguments(0);
            }
            Some(character @ ('_' | '&' | '%' | '#' | '$')) => self.push(character),
            _ => {}
        }
    }

    /// A command not named here is dropped and its argument kept, which suits `\textbf{5}`.
    fn command(&mut self, name: &str) {
        match name {
            "cdot" | "square" | "Box" | "bullet" | "ldots" | "dots" => self.push('.'),
            "Sigma" | "sum" => self.push('Σ'),
            "multicolumn" => {
                self.spans |= !self.rest.trim_start().starts_with("{1}");
                self.skip_arguments(2);
            }
            "rule" | "multirow" | "fontsize" | "setlength" | "specialrule" => {
                self.skip_arguments(2 + usize::from(name == "specialrule"));
            }
            "cline" | "hhline" | "Xhline" | "cmidrule" | "noalign" | "color" | "textcolor" | "cellcolor"
            | "rowcolor" | "colorbox" | "arrayrulecolor" | "phantom" | "hphantom" | "hspace" | "vspace"
            | "caption" | "label" => self.skip_arguments(1),
            "toprule" | "midrule" | "bottomrule" | "makebox" => self.skip_arguments(0),
            _ => {}
        }
    }

    /// Skips the options in `[]` or `()`, then `count` arguments in `{}`.
    fn skip_arguments(&mut self, mut count: usize) {
        loop {
            if count > 0 {
                self.take_while(char::is_whitespace);
            }
            let (open, close) = match self.rest.chars().next() {
                Some('[') => ('[', ']'),
                Some('(') if count > 0 => ('(', ')'),
                Some('{') if count > 0 => ('{', '}'),
                _ => return,
            };
            count -= usize::from(open == '{');
            let mut depth = 0usize;
            while let Some(character) = self.next() {
                depth = depth + usize::from(character == open) - usize::from(character == close);
                if depth == 0 {
                    break;
                }
            }
        }
    }

    fn end_row(&mut self, sheet: &mut Sheet) {
        let cells = std::mem::replace(&mut self.cells, vec![String::new()]);
        let is_title = std::mem::take(&mut self.spans);
        let Some(line) = self.row_line.take() else { return };
        let fields: Vec<&str> = cells.iter().map(String::as_str).collect();
        let found = if is_title { Line::Text } else { split::from_fields(&fields, '&', line, Layout::Latex) };
        sheet.classified(found, &fields.join(" "), line);
    }
}
