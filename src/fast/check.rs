use std::fmt;

use serde::Serialize;

use super::{Advance, Enumerator, Problem};
use crate::puzzle::{Puzzle, digits_to_string, rules};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Solutions {
    /// No solution.
    None,
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        })
    }
}

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Check {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// None, one or several.
    pub solutions: Solutions,
    /// A solution's digits, row by row; one of them, if there are several.
    pub solution: Option<String>,
    /// The rule that the givens or sums break, where that is why there is no solution.
    pub reason: Option<String>,
}

/// Solves a puzzle, and proves the solution unique or finds a second.
///
/// It has no limit. A few tall, almost empty grids with extreme sums take very long, so a caller that must
/// stay responsive drives an [`Enumerator`] instead.
pub fn check(puzzle: &Puzzle) -> Check {
    let mut search = Enumerator::new(&Problem::from(puzzle));
    let (solutions, solution, reason) = if search.advance(u64::MAX) == Advance::Solution {
        let solution = digits_to_string(&search.solution());
        let another = search.advance(u64::MAX) == Advance::Solution;
        (if another { Solutions::Multiple } else { Solutions::Unique }, Some(solution), None)
    } else {
        // The solver refutes a broken rule at once, so only a failure pays for the rule checker.
        (Solutions::None, None, rules::defect(puzzle).map(|violation| violation.message))
    };
    Check { puzzle: puzzle.clone(), solutions, solution, reason }
}
