//! Arrays in Python, Java, JSON and the like. Each innermost list is a row, or a whole grid.

use super::lexer::{Lexer, Piece};
use super::row::{Role, Row};
use super::sheet::Sheet;
use super::token::Token;
use super::{Layout, MAX_NESTING, ReadError, one_line, words};

/// How far ahead to look for the first cells of an array, in bytes.
const LOOKAHEAD: usize = 400;
/// More cells than any list of a puzzle has. Further ones are not kept.
const MAX_CELLS: usize = 1000;

/// Whether the bracket that opens `text` starts an array, and not a remark.
pub(super) fn opens(text: &str) -> bool {
    let end = (0..=text.len().min(LOOKAHEAD)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let (mut depth, mut cells) = (0, 0);
    for piece in (Lexer { rest: &text[..end], line: 0 }) {
        match piece {
            Piece::Open(_) if cells == 0 => depth += 1,
            Piece::Quoted(_) | Piece::Bare("Some") => return true,
            Piece::Bare(word) if Token::parse(word).is_filled() => cells += 1,
            // Code around the cells, or a slip among them.
            Piece::Bare(_) => return cells > 1 || (depth > 1 && !text.starts_with("{{")),
            Piece::Comma => {}
            _ => return false,
        }
        if cells == 3 || depth > MAX_NESTING {
            return true;
        }
    }
    false
}

struct List {
    bracket: char,
    line: usize,
    cells: Vec<Token>,
    /// How many of its items are rows.
    rows: usize,
    /// Whether one of its items is a list of rows.
    has_grid: bool,
    /// The value of an object's `name` or `title`.
    name: Option<String>,
}

struct Reader<'a> {
    sheet: &'a mut Sheet,
    open: Vec<List>,
}

/// Reads up to the bracket that closes the first, and returns the length of that.
pub(super) fn read(text: &str, line: usize, sheet: &mut Sheet) -> usize {
    let mut lexer = Lexer { rest: text, line };
    let mut reader = Reader { sheet, open: Vec::new() };
    let (mut previous, mut key) = (Piece::Close, "");
    while let Some(piece) = lexer.next() {
        let is_value = previous == Piece::Names;
        let starts_item = matches!(previous, Piece::Comma | Piece::Open(_));
        match piece {
            Piece::Open(_) if reader.open.len() == MAX_NESTING => {
                let cause = format!("Brackets are nested more than {MAX_NESTING} deep, which is the limit.");
                reader.sheet.refusal = Some(ReadError::at(lexer.line, cause));
                return text.len();
            }
            Piece::Open(bracket) => {
                if is_value {
                    reader.announce(key);
                }
                let (line, cells) = (lexer.line, Vec::new());
                reader.open.push(List { bracket, line, cells, rows: 0, has_grid: false, name: None });
            }
            Piece::Close => reader.close(),
            // JavaScript's holes: `[5, , 3]`.
            Piece::Comma if starts_item => reader.cell(Token::Blank('n')),
            Piece::Comma | Piece::Names => {}
            Piece::Quoted(word) | Piece::Bare(word) => match (lexer.clone().next(), piece) {
                (Some(Piece::Names), _) => key = word,
                (_, Piece::Quoted(_)) => reader.string(word, is_value.then_some(key), lexer.line),
                _ if is_value => {}
                (next, _) => {
                    // Other words are code around the cells, such as `new int[]`.
                    let stands_alone = starts_item && matches!(next, Some(Piece::Comma | Piece::Close));
                    let token = Token::parse(word);
                    if token.is_filled() || stands_alone || word.starts_with(|c: char| c.is_ascii_digit()) {
                        reader.cell(token);
                    }
                }
            },
        }
        if reader.open.is_empty() || !reader.sheet.goes_on(lexer.line) {
            return text.len() - lexer.rest.len();
        }
        previous = piece;
    }
    reader.unclosed();
    text.len()
}

impl Reader<'_> {
    fn cell(&mut self, token: Token) {
        if let Some(list) = self.open.last_mut().filter(|list| list.cells.len() < MAX_CELLS) {
            list.cells.push(token);
        }
    }

    /// Gives the title for the value of `key`.
    fn announce(&mut self, key: &str) {
        let name = self.open.last().and_then(|object| object.name.clone());
        let is_telling = words::names_solution(key) || words::names_sums(key);
        self.sheet.heading(name.filter(|_| !is_telling).or_else(|| words::title(key)));
    }

    fn string(&mut self, text: &str, key: Option<&str>, last_line: usize) {
        let Some(list) = self.open.last_mut() else { return };
        let name = || words::shortened(&text.replace("\\\"", "\""));
        match (key, Token::parse(text)) {
            (Some("name" | "title" | "label"), _) => return list.name = name(),
            (Some("id"), _) => return list.name = list.name.take().or_else(name),
            (Some(key), _) if text.len() < 19 && !words::names_row(key) => return,
            (Some(key), _) => self.announce(key),
            (None, Token::Empty) => return self.cell(Token::Blank('n')),
            (None, Token::Word(_)) if text.len() > 2 => list.rows += 1,
            (None, token) => return self.cell(token),
        }
        let first_line = last_line - text.matches('\n').count();
        for (line, part) in (first_line..).zip(text.split('\n')) {
            let part = part.replace("\\t", "\t").replace("\\r", "").replace("\\/", "/");
            let parts = part.split("\\n").filter(|part| !part.is_empty());
            parts.for_each(|part| one_line::read_line(part, line, self.sheet));
        }
        if key.is_some_and(|key| !words::names_row(key)) {
            self.sheet.end_block();
        }
    }

    fn close(&mut self) {
        let Some(list) = self.open.pop() else { return };
        // One row in brackets may be the argument of a call that adds it to a grid.
        if list.rows > 1 {
            self.sheet.end_block();
        }
        let is_innermost = list.rows == 0 && !list.has_grid;
        let filled = list.cells.iter().filter(|token| token.is_filled()).count();
        match (self.open.last_mut(), list.cells.as_slice()) {
            // `Some(5)` and `np.int64(5)`.
            (Some(_), &[token]) if list.bracket == '(' && is_innermost => self.cell(token),
            (parent, _) if filled >= 2 && (filled >= 9 || is_innermost) => {
                let mut row = Row::new(list.line, Layout::Array, list.cells);
                if let Some(parent) = parent {
                    // In `(grid, sums)`, the place says what the list is.
                    if parent.has_grid && parent.bracket != '{' && row.numbers().count() == 10 {
                        row.role = Role::ExactSums;
                    }
                    parent.rows += 1;
                    if parent.rows == 1 && parent.bracket != '(' {
                        self.sheet.end_block();
                    }
                }
                self.sheet.row(row);
            }
            (Some(parent), _) => parent.has_grid |= list.rows > 0,
            (None, _) => {}
        }
    }

    /// The text has ended. A grid that was cut short is a problem; a bracket left off the end is not.
    fn unclosed(&mut self) {
        let Some(last) = self.open.pop() else { return };
        if last.cells.is_empty() && last.rows > 0 && last.has_grid {
            return self.sheet.end_block();
        }
        let message = "A bracket that opens here is never closed. The end seems to be cut off.";
        self.sheet.cut_short(message, Row::new(last.line, Layout::Array, last.cells));
    }
}
