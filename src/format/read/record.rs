//! Tables with a puzzle in each row and a column for each cell, maybe after an identifier.

use super::row::Row;
use super::token::Token;
use super::{Layout, ReadError};

/// The fewest columns of such a table: two rows of a Tenner Grid, and its sums.
const FEWEST_CELLS: usize = 30;

/// The names of the columns.
#[derive(Clone, Copy)]
pub(super) struct Header {
    columns: usize,
    /// Those before the cells.
    leading: usize,
}

impl Header {
    /// Such as `id,r1c1,r1c2,…`: the names of cells have numbers in them.
    pub(super) fn of_names(text: &str) -> Option<Self> {
        let names = || text.split([',', ';', '\t', '|']);
        let is_numbered = |name: &&str| name.contains(|c: char| c.is_ascii_digit());
        let leading = names().position(|name| is_numbered(&name))?;
        let is_header = names().filter(is_numbered).count() >= FEWEST_CELLS;
        is_header.then(|| Self { columns: names().count(), leading })
    }

    /// Such as `,0,1,2,…`, which a data frame writes.
    pub(super) fn of_numbers(row: &Row) -> Option<Self> {
        Some(Self { columns: row.len(), leading: row.start()? })
    }
}

/// Takes off what stands before the cells. Refuses a row that may start with an identifier or with a cell.
pub(super) fn drop_identifier(row: &mut Row, header: Option<Header>) -> Result<(), ReadError> {
    let one_too_many = row.layout == Layout::Table && [82, 163].contains(&row.len());
    let leading = match (header, row.get(0)) {
        (Some(header), _) if header.columns == row.len() => header.leading,
        (_, Token::Number(10..)) if one_too_many => 1,
        (_, Token::Number(_)) if one_too_many && may_end_in_a_cell(row) => {
            return Err(ReadError::at(
                row.line,
                "This row has one field more than a Sudoku has cells. If its first is an identifier, add a \
                 line that names the columns. Otherwise remove the spare field.",
            ));
        }
        _ => 0,
    };
    row.tokens.drain(..leading);
    Ok(())
}

/// Where other empty fields are blanks, an empty one at the end may be a blank too.
fn may_end_in_a_cell(row: &Row) -> bool {
    match row.tokens.as_slice() {
        [others @ .., Token::Empty] => others.contains(&Token::Empty),
        tokens => tokens.last().is_some_and(|last| last.is_filled()),
    }
}
