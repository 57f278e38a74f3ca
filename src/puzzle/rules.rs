//! The rule checker. It shares no code with the solvers, so it can judge their answers.

use serde::Serialize;

use super::{Cell, Puzzle, Shape, Sums, Unit};
use crate::csp::Value;
use crate::text::{capitalised, listed};

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("{message}")]
#[non_exhaustive]
pub struct Violation {
    /// The cells at fault.
    pub cells: Vec<Cell>,
    /// The columns whose sums are at fault.
    pub sums: Vec<usize>,
    /// One sentence that names them.
    pub message: String,
}

/// What makes a search pointless: givens that break a rule, or sums that no grid can have.
pub fn defect(puzzle: &Puzzle) -> Option<Violation> {
    let shape = puzzle.shape();
    clashes(shape, puzzle.givens())
        .next()
        .or_else(|| impossible_sums(shape, puzzle.sums()?))
        .or_else(|| missed_sums(puzzle, puzzle.givens()).next())
}

/// Every rule that a partly filled grid breaks already. `cells` is the whole grid, givens included.
pub fn violations(puzzle: &Puzzle, cells: &[Option<Value>]) -> Vec<Violation> {
    clashes(puzzle.shape(), cells).chain(missed_sums(puzzle, cells)).collect()
}

/// Whether `digits` fills the grid, keeps the givens and breaks no rule.
pub fn is_solution(puzzle: &Puzzle, digits: &[Value]) -> bool {
    let Ok(filled) = puzzle.with_givens(digits.iter().copied().map(Some).collect()) else {
        return false;
    };
    let mut pairs = puzzle.givens().iter().zip(filled.givens());
    pairs.all(|(given, digit)| given.is_none() || given == digit)
        && violations(puzzle, filled.givens()).is_empty()
}

/// The pairs of cells that must differ and do not.
pub(crate) fn clashes(shape: Shape, cells: &[Option<Value>]) -> impl Iterator<Item = Violation> {
    let filled = cells.iter().enumerate().filter_map(|(cell, digit)| Some((cell, (*digit)?)));
    filled.flat_map(move |(a, digit)| {
        (a + 1..cells.len())
            .filter(move |&b| cells[b] == Some(digit) && shape.must_differ(a, b))
            .map(move |b| clash(shape, a, b, digit))
    })
}

fn clash(shape: Shape, a: Cell, b: Cell, digit: Value) -> Violation {
    let names = listed([a, b].map(|cell| shape.cell_name(cell)), "and");
    let message = match shape.shared_unit(a, b) {
        Some(unit) => capitalised(&format!("{unit} holds {digit} twice, in {names}.")),
        None => format!("Cells {names} touch, and both hold {digit}."),
    };
    Violation { cells: vec![a, b], sums: Vec::new(), message }
}

/// The columns that are over their sum, or full and short of it.
fn missed_sums(puzzle: &Puzzle, cells: &[Option<Value>]) -> impl Iterator<Item = Violation> {
    let shape = puzzle.shape();
    puzzle.sums().into_iter().flatten().enumerate().filter_map(move |(column, &sum)| {
        let unit = Unit::Column(column);
        let digits = shape.cells_of(unit).filter_map(|cell| Some((cell, (*cells.get(cell)?)?)));
        let total: u16 = digits.clone().map(|(_, digit)| u16::from(digit)).sum();
        let missed = total > sum || (total < sum && digits.clone().count() == shape.rows());
        missed.then(|| {
            let filled: Vec<Cell> = digits.map(|(cell, _)| cell).collect();
            let names = listed(filled.iter().map(|&cell| shape.cell_name(cell)), "and");
            let message = format!("The sum of {unit} is {sum}, but its digits ({names}) make {total}.");
            Violation { cells: filled, sums: vec![column], message }
        })
    })
}

fn impossible_sums(shape: Shape, sums: &Sums) -> Option<Violation> {
    let rows = shape.rows() as u16;
    // Neighbours in a column differ, so the extremes alternate 0, 1, 0, … and 9, 8, 9, …
    let (least, most) = (rows / 2, 9 * rows - rows / 2);
    if let Some(column) = sums.iter().position(|sum| !(least..=most).contains(sum)) {
        let (unit, sum) = (Unit::Column(column), sums[column]);
        let message = format!("The sum of {unit} is {sum}, but {rows} rows can only make {least} to {most}.");
        return Some(Violation { cells: Vec::new(), sums: vec![column], message });
    }
    let total: u16 = sums.iter().sum();
    (total != 45 * rows).then(|| Violation {
        cells: Vec::new(),
        sums: (0..sums.len()).collect(),
        message: format!("The sums add up to {total}, but {rows} rows of 0 to 9 add up to {}.", 45 * rows),
    })
}
