//! A row of cells, before it is known which grid it belongs to.

use super::token::Token;
use super::{Layout, words};

/// How firmly two rows are parted. A block is cut at its firmest gaps first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap(u8);

impl Gap {
    pub(super) const NONE: Self = Self(0);
    pub(super) const RULE: Self = Self(1);
    pub(super) const EMPTY_LINE: Self = Self(2);
    pub(super) const HEADING: Self = Self(4);

    /// One gap after another. The cap bounds how often a block is cut.
    pub(super) fn and(self, other: Self) -> Self {
        Self((self.0 + other.0).min(12))
    }
}

/// What a label or the brackets say that a row is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    #[default]
    Unstated,
    Sums,
    /// Sums that need not fit the count of rows: no row can have been lost, or they are labelled a draft.
    ExactSums,
}

impl Role {
    pub(super) fn of(label: &str) -> Self {
        let sums = if label.contains("draft") { Self::ExactSums } else { Self::Sums };
        if words::names_sums(label) { sums } else { Self::Unstated }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    pub layout: Layout,
    pub tokens: Vec<Token>,
    /// What stood between its cells, unless that was space or nothing.
    pub separator: Option<char>,
    /// The line itself, where spaces might be its blanks.
    pub text: String,
    /// The heading just above it.
    pub title: Option<String>,
    /// The count of rows that a size above it states.
    pub stated_rows: Option<usize>,
    pub role: Role,
    /// Whether it has a label such as `A`, which shows an empty row to be a row.
    pub labelled: bool,
    /// Whether it may be mere spacing or a rule: `,,,,,,,,` or `---------`.
    pub doubtful: bool,
    /// What parts it from the row above.
    pub gap: Gap,
    /// The empty lines above it.
    pub empty_lines: u8,
}

impl Row {
    pub(super) fn new(line: usize, layout: Layout, tokens: Vec<Token>) -> Self {
        Self { line, layout, tokens, ..Self::default() }
    }

    /// A whole Tenner Grid written as one run of cells, cut into rows.
    pub(super) fn folded(&self) -> Vec<Self> {
        let cell = |&token: &Token| if token == Token::Empty { Token::Blank('.') } else { token };
        let row = |tokens: &[Token]| Self::new(self.line, self.layout, tokens.iter().map(cell).collect());
        self.tokens.chunks(10).map(|tokens| Self { title: self.title.clone(), ..row(tokens) }).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn get(&self, column: usize) -> Token {
        self.tokens.get(column).copied().unwrap_or(Token::Empty)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u16> {
        self.tokens.iter().filter_map(|token| token.number())
    }

    /// The column of its first digit or blank.
    pub(super) fn start(&self) -> Option<usize> {
        self.tokens.iter().position(|token| token.is_filled())
    }

    /// The mark of its first spelled-out blank.
    pub(super) fn mark(&self) -> Option<char> {
        self.tokens.iter().find_map(|token| if let Token::Blank(mark) = token { Some(*mark) } else { None })
    }

    /// Whether it could be a row of a grid, or a whole grid, but for a slip or two.
    pub(super) fn is_plausible(&self) -> bool {
        let odd = self.tokens.iter().filter(|token| token.is_odd()).count();
        (7..=170).contains(&self.len()) && odd <= 2 + self.len() / 30
    }

    /// Whether it is one or two numbers, as a title or a size is.
    pub(super) fn is_short(&self) -> bool {
        self.len() <= 2
            && (self.get(0) != Token::Empty || self.start().is_none())
            && self.layout != Layout::Array
    }

    /// Whether it is the size of a Tenner Grid, such as `6 10`, maybe padded by a spreadsheet.
    pub(super) fn is_size(&self) -> bool {
        match &self.tokens[..] {
            [Token::Number(_), Token::Number(10), rest @ ..] => rest.iter().all(|&cell| cell == Token::Empty),
            tokens => matches!(tokens, [Token::Number(10), Token::Number(_)]),
        }
    }

    /// Whether these are a Tenner Grid's sums. Those average 9 or more, and a row of digits 4.5.
    pub(super) fn is_sums(&self) -> bool {
        let count = self.numbers().count();
        let total: usize = self.numbers().map(usize::from).sum();
        let most = usize::from(self.numbers().max().unwrap_or(0));
        if self.role == Role::ExactSums || (self.role == Role::Sums && count >= 8 && total > 45) {
            return true;
        }
        // Leaving out the largest keeps one slip, such as 78 for 7 8, from making sums of digits.
        let is_large = count >= 8 && most > 9 && 2 * (total - most) >= 15 * (count - 1);
        is_large || (count, total, most) == (10, 90, 9)
    }

    /// Whether ten sums follow the number of their own row, as a data frame or a spreadsheet writes it.
    pub(super) fn is_numbered_sums(&self) -> bool {
        let total: u32 = self.numbers().skip(1).map(u32::from).sum();
        let fits = |first: u16| (total / 45..=total / 45 + 1).contains(&first.into());
        self.numbers().count() == 11 && total.is_multiple_of(45) && self.numbers().next().is_some_and(fits)
    }

    /// Whether it counts up from 0 or 1, as the numbers of the columns do, maybe over each of several grids.
    pub(super) fn is_numbering(&self) -> bool {
        let Some(first) = self.numbers().next().filter(|&first| first <= 1) else { return false };
        let restarts = |before: u16, number: u16| number == first && before >= first + 8;
        self.numbers().count() >= 9
            && self.numbers().zip(self.numbers().skip(1)).all(|(a, b)| b == a + 1 || restarts(a, b))
    }
}
