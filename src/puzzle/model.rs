//! A puzzle as a CSP.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Kind, Puzzle, Unit};
use crate::csp::{Constraint, Csp, State};
use crate::text::{UnknownName, choose};

/// How the rules become constraints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Model {
    /// A not-equal for each pair of cells that must differ.
    #[default]
    Binary,
    /// An all-different for each row, and in Sudoku for each column and box.
    Alldiff,
}

impl Model {
    /// Every model.
    pub const ALL: &[Self] = &[Self::Binary, Self::Alldiff];

    /// Where a search starts: the puzzle's CSP, one variable per cell, with the givens assigned.
    pub fn state(self, puzzle: &Puzzle) -> State {
        let mut state = State::new(&self.csp(puzzle));
        for (cell, given) in puzzle.givens().iter().enumerate() {
            if let Some(digit) = *given {
                state.assign(cell, digit).expect("a puzzle's givens are among its digits");
            }
        }
        state
    }

    fn csp(self, puzzle: &Puzzle) -> Csp {
        let shape = puzzle.shape();
        let is_pair = |a, b| match self {
            Self::Binary => shape.must_differ(a, b),
            Self::Alldiff => shape.kind() == Kind::Tenner && shape.touch(a, b),
        };
        let mut constraints = Vec::new();
        for a in 0..shape.cells() {
            for b in (a + 1..shape.cells()).filter(|&b| is_pair(a, b)) {
                constraints.push(Constraint::NotEqual([a, b]));
            }
        }
        if self == Self::Alldiff {
            for unit in shape.distinct_units() {
                constraints.push(Constraint::AllDifferent(shape.cells_of(unit).collect()));
            }
        }
        for (column, &sum) in puzzle.sums().into_iter().flatten().enumerate() {
            constraints.push(Constraint::Sum(shape.cells_of(Unit::Column(column)).collect(), sum));
        }
        Csp::new(vec![shape.digits(); shape.cells()], constraints).expect("every shape fits in a CSP")
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Binary => "binary",
            Self::Alldiff => "alldiff",
        })
    }
}

impl FromStr for Model {
    type Err = UnknownName;
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        choose("model", name, Self::ALL)
    }
}
