//! Tables with a puzzle in each row and a column for each cell, maybe after an identifier.

use super::row::Row;
use super::token::Token;
use super::{Layout, ReadError};

/// The fewest columns of such a table: two rows of a Tenner Grid, and its sums.
const FEWEST_CELLS: usize = 30;

/// How many columns are named, and how many of those come before the cells.
pub(super) type Header = (usize, usize);

/// Such as `id,r1c1,r1c2,…`: the names of cells have numbers in them.
pub(super) fn header(text: &str) -> Option<Header> {
    let numbered = text.split([',', ';', '\t', '|']).map(|name| name.contains(|c: char| c.is_ascii_digit()));
    let leading = numbered.clone().position(|is_numbered| is_numbered)?;
    (numbered.clone().filter(|&is| is).count() >= FEWEST_CELLS).then(|| (numbered.count(), leading))
}

/// Takes off what stands before the cells. Refuses a row that may start with an identifier or with a cell.
pub(super) fn drop_identifier(row: &mut Row, header: Option<Header>) -> Result<(), ReadError> {
    let one_too_many = row.layout == Layout::Table && [82, 163].contains(&row.len());
    let leading = match (header, row.get(0)) {
        (Some((columns, leading)), _) if columns == row.len() => leading,
        (_, Token::Number(10..)) if one_too_many => 1,
        (_, Token::Number(_)) if one_too_many && may_end_in_a_cell(row) => {
            let message = "This row has one field more than a Sudoku has cells. If its first is an identifier, \
                           add a line that names the columns. Otherwise remove the spare field.";
            return Err(ReadError::at(row.line, message));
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
