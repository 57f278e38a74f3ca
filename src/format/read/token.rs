//! What one cell of a file says.

use std::fmt;

/// A cell as written. Whether `0` is a blank is decided later, with the kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Nothing between two separators: a blank, or padding around the grid.
    Empty,
    /// A blank that is spelled out, with its mark; `n` stands for `-1`, `None` and the like.
    Blank(char),
    Number(u16),
    Word(Excerpt),
}

/// The start of a word, for a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Excerpt([u8; 11]);

const BLANK_WORDS: [&str; 11] =
    ["none", "null", "nil", "nan", "na", "n/a", "<na>", "undefined", "nothing", "empty", "blank"];

pub(super) fn is_mark(character: char) -> bool {
    matches!(character, '.' | '-' | '_' | '*' | 'x' | 'X' | '?' | '—')
}

pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_mark(character)
}

/// A field less its spaces, quotes, emphasis and any mark that ends its row.
pub(super) fn bare(field: &str) -> &str {
    if field.len() <= 1 && field.bytes().all(|byte| byte.is_ascii_digit()) {
        return field;
    }
    let field = field.trim_matches([' ', '\t', '"', '\'', '`', '$', '=', '[', ']', ';', ',']);
    let plain = field.trim_matches(['*', '_']);
    let is_emphasis = field.starts_with(['*', '_']) && field.ends_with(['*', '_']);
    let is_word = |text: &str| text.contains(|c: char| c.is_alphabetic());
    let is_number = (1..=3).contains(&plain.len()) && plain.bytes().all(|byte| byte.is_ascii_digit());
    // `_5_` is three cells.
    if is_emphasis && (is_word(plain) || (is_number && field.starts_with('*'))) { plain } else { field }
}

/// A number up to 999, also as data frames and numpy write it: `13.0`, `13.` or `1.300e+01`.
fn whole_number(text: &str) -> Option<u16> {
    let (figures, shift) = match text.as_bytes() {
        [figures @ .., b'e' | b'E', b'+', b'0', shift @ b'0'..=b'2']
        | [figures @ .., b'e' | b'E', b'0', shift @ b'0'..=b'2'] => (figures, usize::from(shift - b'0')),
        figures => (figures, 0),
    };
    let point = figures.iter().position(|byte| matches!(byte, b'.' | b',')).unwrap_or(figures.len());
    let fraction = figures.get(point + 1..).unwrap_or_default();
    if point == 0 || point + shift > 3 || fraction.iter().skip(shift).any(|&byte| byte != b'0') {
        return None;
    }
    let mut digits = figures[..point].iter().chain(fraction.iter().chain(b"00").take(shift));
    digits.try_fold(0, |number, digit| digit.is_ascii_digit().then(|| number * 10 + u16::from(digit - b'0')))
}

impl Token {
    pub(super) fn parse(field: &str) -> Self {
        let field = bare(field);
        let Some(first) = field.chars().next() else { return Self::Empty };
        if let Some(number) = whole_number(field) {
            Self::Number(number)
        } else if field.strip_prefix(['-', '—']).and_then(whole_number) == Some(1)
            || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(field))
        {
            Self::Blank('n')
        } else if is_mark(first) && (field.len() == first.len_utf8() || matches!(field, "--" | "__" | "___"))
        {
            Self::Blank(first)
        } else {
            Self::word(field)
        }
    }

    pub(super) fn word(text: &str) -> Self {
        let mut excerpt = [0; 11];
        let length = (0..=text.len().min(11)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        excerpt[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self::Word(Excerpt(excerpt))
    }

    fn of(character: char) -> Self {
        match character {
            '0'..='9' => Self::Number(character as u16 - u16::from(b'0')),
            _ if is_mark(character) => Self::Blank(character),
            _ => Self::word(character.encode_utf8(&mut [0; 4])),
        }
    }

    /// One cell for each character. A word processor makes one em dash of two hyphens, so an em dash is
    /// two cells if only then the count `fits`.
    pub(super) fn each(text: &str, fits: fn(usize) -> bool) -> Vec<Self> {
        let tokens: Vec<Self> = text.chars().map(Self::of).collect();
        if text.is_ascii() || fits(tokens.len()) || !fits(tokens.len() + text.matches('—').count()) {
            return tokens;
        }
        text.replace('—', "--").chars().map(Self::of).collect()
    }

    pub(super) fn number(self) -> Option<u16> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// Whether it is certainly part of a grid.
    pub(super) fn is_filled(self) -> bool {
        matches!(self, Self::Number(_) | Self::Blank(_))
    }

    /// Whether it can be no cell of a grid.
    pub(super) fn is_odd(self) -> bool {
        matches!(self, Self::Word(_) | Self::Number(10..))
    }

    pub(super) fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }
}

/// Whether cells look like a puzzle's and not like other numbers: several digits occur, and many blanks.
pub(super) fn look_like_a_puzzle(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    let count = |wanted: &dyn Fn(Token) -> bool| tokens.clone().filter(|&token| wanted(token)).count();
    let (cells, blanks) = (count(&|_| true), count(&|token| token.number().unwrap_or(0) == 0));
    let has_blanks = 5 * blanks >= cells || count(&|token| matches!(token, Token::Blank('.' | 'n'))) > 1;
    (has_blanks || cells.abs_diff(81) <= 3)
        && (1..=9).filter(|&digit| count(&|token| token == Token::Number(digit)) > 0).count() >= 3
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0'))
    }
}
