//! Sudokus that are listed cell by cell: a line for each cell, or a row, a column and a value for each given.

use super::ReadError;
use super::row::{Gap, Row};
use super::token::Token;
use crate::puzzle::Shape;

/// The Sudokus of a block, each as one row of 81 cells, if the whole block is of this kind.
pub(super) fn read(rows: &[Row], empty_below: u8) -> Option<Vec<Result<Row, ReadError>>> {
    let is_parted = |a: &Row, b: &Row| !is_header(a) && (is_header(b) || b.gap > Gap::NONE);
    (in_order(rows, empty_below).map(Ok).or_else(|| triples(rows)).map(|grid| vec![grid]))
        .or_else(|| rows.chunk_by(|a, b| !is_parted(a, b)).map(triples).collect())
        .or_else(|| rows.chunks(1).map(triples).collect())
}

/// Three lines of 27, or 81 lines of which the empty ones are blanks.
fn in_order(rows: &[Row], empty_below: u8) -> Option<Row> {
    let (first, above) = (rows.first()?, usize::from(rows.first()?.empty_lines));
    if [3, 81].contains(&rows.len()) && rows.iter().all(|row| row.len() * rows.len() == 81) {
        let tokens = rows.iter().flat_map(|row| row.tokens.clone()).collect();
        return Some(Row { tokens, ..first.clone() });
    }
    let mut tokens = vec![Token::Empty; 81];
    for row in rows {
        let [digit @ Token::Number(..=9)] = row.tokens[..] else { return None };
        *tokens.get_mut(above + row.line.checked_sub(first.line)?)? = digit;
    }
    // With spare lines, empty ones above the first digit might be spacing.
    let lines = above + rows[rows.len() - 1].line - first.line + 1 + usize::from(empty_below);
    (rows.len() >= 17 && (lines == 81 || (lines > 81 && above == 0))).then(|| Row { tokens, ..first.clone() })
}

/// The size of the grid, or the count of its givens.
fn is_header(row: &Row) -> bool {
    row.len() < 3 && row.numbers().all(|number| number < 100)
}

/// Other numbers come in threes as well, but they would not keep the rules of Sudoku.
pub(super) fn triples(rows: &[Row]) -> Option<Result<Row, ReadError>> {
    let (header, body) = rows.split_at(rows.iter().position(|row| !is_header(row))?);
    let mut givens: Vec<(usize, [u16; 3])> = Vec::new();
    for row in body {
        let mut numbers = row.tokens.iter().map(|token| token.number()).collect::<Option<Vec<_>>>()?;
        if numbers.iter().any(|&number| number > 99) {
            numbers = numbers.iter().flat_map(|n| [n / 100, n / 10 % 10, n % 10]).collect();
        }
        let (threes, []) = numbers.as_chunks().to_owned() else { return None };
        givens.extend(threes.iter().filter(|three| three[2] > 0).map(|&three| (row.line, three)));
        (givens.len() <= 81).then_some(())?;
    }
    let places = || givens.iter().flat_map(|(_, [a, b, _])| [*a, *b]);
    let base = u16::from(places().min()? > 0 || places().any(|place| place == 9));
    let names = rows[0].title.as_deref().unwrap_or("").to_lowercase();
    let swap = names.starts_with("col") || (names.starts_with('x') && names.contains('y'));
    let (mut tokens, mut slips, mut fault) = (vec![Token::Empty; 81], 0, None);
    for &(line, [a, b, value]) in &givens {
        let [row, column] = if swap { [b, a] } else { [a, b] }.map(|at| usize::from(at.wrapping_sub(base)));
        let sees = |cell: usize| Shape::SUDOKU.must_differ(cell, 9 * row + column);
        if row > 8 || column > 8 || value > 9 || tokens[9 * row + column] != Token::Empty {
            let message = format!("“{a} {b} {value}” is not the row, column and digit of a free cell.");
            (slips, fault) = (slips + 1, fault.or(Some(ReadError::at(line, message))));
        } else {
            slips += usize::from((0..81).any(|at| sees(at) && tokens[at] == Token::Number(value)));
            tokens[9 * row + column] = Token::Number(value);
        }
    }
    let stated = header.iter().flat_map(Row::numbers).last().map(usize::from).filter(|&count| count > 9);
    if let Some(count) = stated.filter(|&count| count != givens.len() && count != 81) {
        let message = format!("This announces {count} givens, but {} follow.", givens.len());
        fault = fault.or(Some(ReadError::at(rows[0].line, message)));
    }
    (slips <= 2 && stated.unwrap_or(0).max(givens.len()) >= 17 && places().max()? >= 7 + base)
        .then(|| fault.map_or_else(|| Ok(Row { tokens, ..rows[0].clone() }), Err))
}
