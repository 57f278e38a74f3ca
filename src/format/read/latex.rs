//! LaTeX tables: cells between `&`, rows between `\\`.

use super::lexer::Lexer;
use super::sheet::Sheet;
use super::{Layout, split, words};
use crate::format::escape;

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
    let mut table = Table { text: Lexer { rest, line }, ..Table::default() };
    let has_width = name.ends_with(['x', 'y']) && name.starts_with("tabular") || name == "tabular*";
    table.skip_arguments(if name.contains("atrix") { 0 } else { 1 + usize::from(has_width) });
    sheet.end_block();
    table.read(sheet);
    sheet.end_block();
    text.len() - table.text.rest.len()
}

/// Reads the rows on one line, and returns its length.
pub(super) fn read_line(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let rest = text.split('\n').next().unwrap_or(text);
    Table { text: Lexer { rest, line }, ..Table::default() }.read(sheet);
    rest.len()
}

#[derive(Default)]
struct Table<'a> {
    text: Lexer<'a>,
    /// The line on which the current row has its first content.
    row_line: Option<usize>,
    cells: Vec<String>,
}

impl<'a> Table<'a> {
    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let rest = self.text.rest;
        self.text.take_bytes(rest.len() - rest.trim_start_matches(wanted).len())
    }

    fn next(&mut self) -> Option<char> {
        let character = self.text.rest.chars().next()?;
        self.text.take_bytes(character.len_utf8());
        Some(character)
    }

    fn push(&mut self, character: char) {
        if let Some(cell) = self.cells.last_mut().filter(|cell| cell.len() < 200) {
            cell.push(character);
        }
        if character != ' ' {
            self.row_line.get_or_insert(self.text.line);
        }
    }

    fn read(&mut self, sheet: &mut Sheet) {
        self.cells.push(String::new());
        while let Some(character) = self.next() {
            match character {
                '%' => sheet.heading(words::shortened(self.take_while(|character| character != '\n'))),
                '&' if self.cells.len() < 200 => {
                    self.row_line.get_or_insert(self.text.line);
                    self.cells.push(String::new());
                }
                '\\' => match self.take_while(|character| character.is_ascii_alphabetic()) {
                    "end" => {
                        self.skip_arguments(1);
                        break;
                    }
                    "cr" | "tabularnewline" => self.end_row(sheet),
                    "" => self.symbol(sheet),
                    name => self.command(name, sheet),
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
    fn command(&mut self, name: &str, sheet: &mut Sheet) {
        match name {
            "cdot" | "square" | "Box" | "bullet" | "ldots" | "dots" => self.push('.'),
            "Sigma" | "sum" => self.push('Σ'),
            // A cell that spans columns is a title.
            "multicolumn" if !self.text.rest.trim_start().starts_with("{1}") => {
                self.skip_arguments(2);
                let rest = self.text.rest;
                self.skip_arguments(1);
                let title = escape::from_latex(&rest[..rest.len() - self.text.rest.len()]);
                sheet.heading(words::shortened(&title));
            }
            "multicolumn" | "rule" | "multirow" | "fontsize" | "setlength" => self.skip_arguments(2),
            "specialrule" => self.skip_arguments(3),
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
            let (open, close) = match self.text.rest.chars().next() {
                Some('[') => ('[', ']'),
                Some('(') if count > 0 => ('(', ')'),
                Some('{') if count > 0 => ('{', '}'),
                _ => return,
            };
            count -= usize::from(open == '{');
            let mut depth = 0usize;
            while let Some(character) = self.next() {
                if character == '\\' {
                    self.next();
                }
                depth = depth + usize::from(character == open) - usize::from(character == close);
                if depth == 0 {
                    break;
                }
            }
        }
    }

    fn end_row(&mut self, sheet: &mut Sheet) {
        let cells = std::mem::replace(&mut self.cells, vec![String::new()]);
        let Some(line) = self.row_line.take() else { return };
        let fields: Vec<&str> = cells.iter().map(String::as_str).collect();
        sheet.classified(split::from_fields(&fields, '&', line, Layout::Latex), &fields.join(" "), line);
    }
}
