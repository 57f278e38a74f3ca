//! What a stepper says about one step.

use serde::Serialize;

use crate::csp::Value;
use crate::puzzle::{Cell, Model};
use crate::search::Algorithm;

/// What happens in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepKind {
    /// Step 0: nothing has happened yet.
    #[default]
    Start,
    /// The next variable is chosen.
    Choice,
    /// Backtracking asks one constraint about one value.
    Check,
    /// Forward checking or GAC revises one constraint.
    Revision,
    /// A variable gets a value.
    Assignment,
    /// A domain is empty, or the chosen variable has no value left to try.
    DeadEnd,
    /// An assignment is undone.
    Backtrack,
    /// The last step: every variable is assigned.
    Solved,
    /// The last step: there is no solution.
    Unsolvable,
}

/// The constraint at work in a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepConstraint {
    /// Such as `r1c1 ≠ r1c2`, `all-different on row 3` or `the sum of column 4`.
    pub name: String,
    /// Its cells, ascending.
    pub cells: Vec<Cell>,
    /// The total, if it is a sum.
    pub sum: Option<u16>,
}

/// Values that one cell has lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepRemoval {
    /// The cell.
    pub cell: Cell,
    /// Its lost values, ascending.
    pub values: Vec<Value>,
}

/// A search just after one of its steps. Cells are numbered row by row from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepState {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The model.
    pub model: Model,
    /// The step's number, as in links.
    pub step: u64,
    /// What happened in it.
    pub kind: StepKind,
    /// The same in words, with the reason.
    pub sentence: String,
    /// Whether it is the last step. The counters then equal those of `solve`.
    pub ended: bool,
    /// The digits row by row, at the last step of a search that found them.
    pub solution: Option<String>,
    /// Values given to variables so far.
    pub assignments: u64,
    /// Consistency checks so far.
    pub checks: u64,
    /// Values removed from domains so far.
    pub pruned: u64,
    /// Assignments undone so far.
    pub backtracks: u64,
    /// Each cell's value, if it is given or assigned.
    pub values: Vec<Option<Value>>,
    /// Each cell's remaining values; just its value, if it has one.
    pub domains: Vec<Vec<Value>>,
    /// The cell that was chosen, checked, assigned or unassigned, or that is the dead end.
    pub cell: Option<Cell>,
    /// The value that was checked, assigned or unassigned.
    pub value: Option<Value>,
    /// Whether a check passed.
    pub passed: Option<bool>,
    /// The constraint that was checked or revised, or that emptied a domain.
    pub constraint: Option<StepConstraint>,
    /// What a revision removed.
    pub removed: Vec<StepRemoval>,
}
