use std::convert::Infallible;
use std::fmt;

use serde::Serialize;

use super::{Enumerator, Problem};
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
/// stay responsive uses [`check_while`].
pub fn check(puzzle: &Puzzle) -> Check {
    let Ok(check) = check_while(puzzle, || Ok::<_, Infallible>(()));
    check
}

/// As [`check`], but a long search calls `go_on` every few milliseconds, and gives up with its first error.
pub fn check_while<E>(puzzle: &Puzzle, go_on: impl FnMut() -> Result<(), E>) -> Result<Check, E> {
    check_so_far(puzzle, go_on).map_err(|(error, _)| error)
}

/// As [`check_while`], but the error comes with the digits of a solution, if one had been found.
#[doc(hidden)]
pub fn check_so_far<E>(
    puzzle: &Puzzle,
    mut go_on: impl FnMut() -> Result<(), E>,
) -> Result<Check, (E, Option<String>)> {
    let mut search = Enumerator::new(&Problem::from(puzzle));
    let is_solvable = search.finds_another(&mut go_on).map_err(|error| (error, None))?;
    let (solutions, solution, reason) = if is_solvable {
        let solution = digits_to_string(&search.solution());
        let another = search.finds_another(&mut go_on).map_err(|error| (error, Some(solution.clone())))?;
        (if another { Solutions::Multiple } else { Solutions::Unique }, Some(solution), None)
    } else {
        // The solver refutes a broken rule at once, so only a failure pays for the rule checker.
        (Solutions::None, None, rules::defect(puzzle).map(|violation| violation.message))
    };
    Ok(Check { puzzle: puzzle.clone(), solutions, solution, reason })
}
