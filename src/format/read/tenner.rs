//! A Tenner Grid from its rows and its sums. Each row adds up to 45, so the sums tell the count of rows.

use super::collect::Collector;
use super::fit::{Fitted, fit};
use super::row::{Gap, Role, Row};
use super::token::Token;
use super::{Entry, ReadError, words};
use crate::puzzle::{Kind, Puzzle, PuzzleError, Shape};
use crate::text::counted;

fn total(sums: &Row) -> usize {
    let numbers = sum_values(sums).unwrap_or_else(|_| sums.numbers().collect());
    numbers.into_iter().take(10).map(usize::from).sum()
}

/// The count of rows that the sums are for, even if one of them is mistyped.
pub(super) fn implied_rows(sums: &Row) -> usize {
    ((total(sums) + 22) / 45).max(1)
}

/// Where the grid above `sums` starts; other grids may come before it.
pub(super) fn start(rows: &[Row], sums: &Row) -> usize {
    let wanted = implied_rows(sums);
    if !total(sums).is_multiple_of(45) || rows.len() < wanted + 2 || fit(rows, wanted).is_some() {
        return 0;
    }
    let is_full = |row: &Row| row.numbers().count() >= 10 && row.mark().is_none();
    let is_other_grid =
        |above: &[Row]| above.iter().all(|row| row.doubtful || is_full(row) || row.len() == 9);
    let is_parted = |index: usize| rows[index].gap > Gap::NONE || rows[index].doubtful;
    let is_start = |&index: &usize| is_parted(index) && fit(&rows[index..], wanted).is_some();
    let start = (2..=rows.len() - wanted).rev().take(30).find(is_start);
    start.filter(|&start| rows[start].gap > Gap::RULE || is_other_grid(&rows[..start])).unwrap_or(0)
}

pub(super) fn read(rows: &[Row], sums: &Row, collector: &mut Collector) {
    let first = rows.iter().find(|row| !row.doubtful).or(rows.first()).unwrap_or(sums);
    let title = first.title.clone().or(sums.title.clone().filter(|_| sums.line < first.line));
    let entry = |puzzle| Entry { puzzle, line: first.line.min(sums.line), title: title.clone() };
    match puzzles(rows, sums, first) {
        Ok(puzzles) => collector.side_by_side(puzzles.into_iter().map(entry).collect(), first.layout),
        Err(problem) => collector.problem(problem),
    }
}

fn puzzles(rows: &[Row], sums: &Row, first: &Row) -> Result<Vec<Puzzle>, ReadError> {
    let numbers = sum_values(sums)?;
    if numbers.len() == 10 && starts_with_its_number(sums, rows) {
        return Err(ReadError::at(sums.line, PuzzleError::SumCount(9).to_string()));
    }
    let wanted = implied_rows(sums);
    let fitted = fit(rows, wanted).unwrap_or_else(|| Fitted::as_written(rows));
    let height = fitted.len();
    if height > 2 * Shape::TENNER_ROWS.end() {
        return Err(ReadError::at(first.line, PuzzleError::Rows(height).to_string()));
    }
    let grids = fitted.grids(Kind::Tenner, Some(sums))?;
    let refuse = |message: String| Err(ReadError::at(first.line, message));
    let found = counted(height as u64, "row");
    // Other wrong totals are slips in a sum, which are explained on the board.
    if height != wanted && total(sums).is_multiple_of(45) && sums.role != Role::ExactSums {
        let doubt = if height > wanted && rows.iter().any(|row| row.doubtful) {
            " It is unclear which of its empty rows are blanks and which are spacing."
        } else {
            ""
        };
        return refuse(format!(
            "This grid has {found}, but its sums on line {} are those of {wanted}.{doubt}",
            sums.line
        ));
    }
    if let Some(stated) = first.title.as_deref().and_then(words::stated_rows)
        && !(height..=height + 1).contains(&stated)
    {
        return refuse(format!(
            "The size above this grid says {stated} rows, but it has {found} and the sums."
        ));
    }
    if let Err(error) = Shape::tenner(height) {
        return refuse(error.to_string());
    }
    let zeros = |cells: &[Option<u8>]| cells.iter().filter(|&&cell| cell == Some(0)).count();
    if grids.iter().any(|cells| !cells.contains(&None) && zeros(cells) > 3 * height) {
        return refuse(
            "The blanks seem to be written as 0, which is a digit in a Tenner Grid. Write them as “.” or -1."
                .into(),
        );
    }
    let (all_sums, _) = numbers.as_chunks::<10>();
    let has_blanks = grids.iter().filter(|cells| cells.contains(&None)).count();
    if all_sums.len() != grids.len() && (all_sums.len() > 1 || has_blanks > 1) {
        return Err(ReadError::at(sums.line, PuzzleError::SumCount(numbers.len()).to_string()));
    }
    let puzzles =
        grids.into_iter().zip(all_sums.iter().cycle()).map(|(cells, &sums)| Puzzle::tenner(cells, sums));
    puzzles.collect::<Result<_, _>>().map_err(|error| ReadError::at(first.line, error.to_string()))
}

/// Whether what would be the first sum goes on from the numbers of the rows, and spoils the total.
fn starts_with_its_number(sums: &Row, rows: &[Row]) -> bool {
    let Some(column) = sums.start().filter(|_| sums.role == Role::Unstated) else { return false };
    let downwards = rows.iter().rev().map(|row| row.get(column).number());
    let countdown = (1..sums.get(column).number().unwrap_or(0)).rev().map(Some);
    !total(sums).is_multiple_of(45)
        && (1..=rows.len()).contains(&countdown.len())
        && countdown.zip(downwards).all(|(expected, found)| expected == found)
}

/// Ten numbers for each grid.
fn sum_values(sums: &Row) -> Result<Vec<u16>, ReadError> {
    let mut numbers: Vec<u16> = sums.numbers().collect();
    if sums.is_numbered_sums() {
        numbers.remove(0);
    } else if numbers.len() == 11 && numbers[10] == numbers[..10].iter().sum::<u16>() {
        // Their total.
        numbers.pop();
    }
    if numbers.len().is_multiple_of(10) {
        return Ok(numbers);
    }
    let cells = &sums.tokens[sums.start().unwrap_or(0)..];
    let error = match cells.iter().take(10).enumerate().find(|(_, token)| token.is_word()) {
        Some((index, Token::Word(text))) => PuzzleError::Sum { column: index + 1, text: text.to_string() },
        _ => PuzzleError::SumCount(numbers.len()),
    };
    Err(ReadError::at(sums.line, error.to_string()))
}
