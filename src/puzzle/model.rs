//! A puzzle as a CSP.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::statement::{Clause, Condition, Constant, Declaration, Statement, ValueSet};
use super::{Kind, Puzzle, Unit};
use crate::csp::State;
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
        self.statement(puzzle).state()
    }

    pub(super) fn statement(self, puzzle: &Puzzle) -> Statement {
        let shape = puzzle.shape();
        let digits = shape.digits().into_iter().map(|digit| Constant::Number(digit.into()));
        let values = ValueSet::new(digits.collect());
        let declare =
            |(cell, &given)| Declaration { name: shape.cell_name(cell), values: values.clone(), given };
        let variables = puzzle.givens().iter().enumerate().map(declare).collect();

        let is_pair = |a, b| match self {
            Self::Binary => shape.must_differ(a, b),
            Self::Alldiff => shape.kind() == Kind::Tenner && shape.touch(a, b),
        };
        let mut clauses = Vec::new();
        for a in 0..shape.cells() {
            for b in (a + 1..shape.cells()).filter(|&b| is_pair(a, b)) {
                clauses.push(Condition::NotEqual([a, b]).into());
            }
        }
        if self == Self::Alldiff {
            for unit in shape.distinct_units() {
                let condition = Condition::AllDifferent(shape.cells_of(unit).collect());
                clauses.push(Clause { condition, name: Some(format!("all-different on {unit}")) });
            }
        }
        for (column, &sum) in puzzle.sums().into_iter().flatten().enumerate() {
            let unit = Unit::Column(column);
            let condition = Condition::Sum(shape.cells_of(unit).collect(), sum.into());
            clauses.push(Clause { condition, name: Some(format!("the sum of {unit}")) });
        }
        Statement { variables, clauses }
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
