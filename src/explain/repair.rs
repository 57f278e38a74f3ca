//! Changes to one clue that give a puzzle a solution. Only a clue of the conflict can be that one.

use serde::Serialize;

use super::Conflict;
use super::budget::Budget;
use crate::fast::{Problem, Solutions};
use crate::puzzle::{Cell, Puzzle};

/// A change to one given, or to one sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repair {
    /// The given's cell, if a given changes.
    pub cell: Option<Cell>,
    /// The sum's column, if a sum changes.
    pub sum: Option<usize>,
    /// Its new value.
    pub value: u16,
    /// Such as `r2c5 from 3 to 7`, to follow the word “change”.
    pub label: String,
    /// The puzzle after the change. It has a solution.
    pub puzzle: Puzzle,
    /// Whether it is proved to have only one.
    pub unique: bool,
}

/// The repairs, and whether it is certain that there are no others.
pub(super) fn find(puzzle: &Puzzle, conflict: &Conflict, budget: &mut Budget) -> (Vec<Repair>, bool) {
    let mut unsettled = changed_givens(puzzle, conflict);
    unsettled.extend(changed_sums(puzzle, conflict));
    let (mut unique, mut others) = (Vec::new(), Vec::new());
    for is_last_round in [false, true] {
        let mut waiting = unsettled.len() as u64;
        unsettled.retain(|repair| {
            let found = budget.search(&Problem::from(&repair.puzzle), 2, budget.left() / waiting);
            waiting -= 1;
            match found.verdict() {
                Some(Solutions::None) => {}
                Some(Solutions::Unique) => unique.push(Repair { unique: true, ..repair.clone() }),
                Some(Solutions::Multiple) => others.push(repair.clone()),
                None if is_last_round && !found.solutions.is_empty() => others.push(repair.clone()),
                None => return true,
            }
            false
        });
    }
    unique.append(&mut others);
    (unique, unsettled.is_empty())
}

fn changed_givens(puzzle: &Puzzle, conflict: &Conflict) -> Vec<Repair> {
    let shape = puzzle.shape();
    let mut repairs = Vec::new();
    for &cell in &conflict.cells {
        let Some(old) = puzzle.givens()[cell] else { continue };
        let taken = shape.peers(cell).filter_map(|peer| puzzle.givens()[peer]).collect();
        for digit in shape.digits().without(old) - taken {
            let mut givens = puzzle.givens().to_vec();
            givens[cell] = Some(digit);
            repairs.extend(puzzle.with_givens(givens).map(|puzzle| Repair {
                cell: Some(cell),
                sum: None,
                value: digit.into(),
                label: format!("{} from {old} to {digit}", shape.cell_name(cell)),
                puzzle,
                unique: false,
            }));
        }
    }
    repairs
}

/// The other nine sums leave one value for each.
fn changed_sums(puzzle: &Puzzle, conflict: &Conflict) -> Vec<Repair> {
    let change = |&column: &usize| {
        let mut sums = *puzzle.sums()?;
        let old = sums[column];
        let value = (45 * puzzle.shape().rows() as u16 + old).checked_sub(sums.iter().sum())?;
        sums[column] = value;
        let label = format!("the sum of column {} from {old} to {value}", column + 1);
        let puzzle = Puzzle::tenner(puzzle.givens().to_vec(), sums).ok().filter(|_| value != old)?;
        Some(Repair { cell: None, sum: Some(column), value, label, puzzle, unique: false })
    };
    conflict.sums.iter().filter_map(change).collect()
}
