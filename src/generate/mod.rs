//! Seeded puzzles with exactly one solution.
//!
//! A seed picks a full grid (`grid`) and an order of its cells; givens are then removed in that order
//! for as long as the solution stays unique (`carve`). Every choice comes from `random`, and the solver
//! only answers yes or no, so one seed gives one puzzle on every platform.

mod carve;
mod grid;
mod options;
mod random;

use serde::Serialize;

use crate::puzzle::{Puzzle, digits_to_string};
use crate::text::counted;
use carve::{Uniqueness, carve};
pub use options::{GenerateError, GenerateOptions};
use random::Random;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Generated {
    /// It has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution's digits, row by row.
    pub solution: String,
    /// With the same settings, this seed gives this puzzle again.
    pub seed: u32,
    /// How many cells are given.
    pub givens: usize,
    /// How the puzzle differs from what was asked for, if it does.
    pub note: Option<String>,
}

/// Makes a puzzle with exactly one solution. Its work is bounded, whatever the settings.
pub fn generate(options: &GenerateOptions) -> Result<Generated, GenerateError> {
    let shape = options.shape()?;
    let wanted = options.wanted_givens(shape)?;
    let seed = options.seed.map_or_else(random_seed, Ok)?;

    let mut random = Random::new(seed);
    let full = grid::random_grid(shape, &mut random);
    let mut uniqueness = Uniqueness::new();
    let puzzle = carve(&full, wanted, &mut random, &mut |puzzle, cell, digit| {
        uniqueness.survives(puzzle, cell, digit)
    });

    let givens = puzzle.given_count();
    let note = (givens > wanted).then(|| shortfall(givens, wanted, uniqueness.gave_up()));
    let digits: Vec<_> = full.givens().iter().flatten().copied().collect();
    Ok(Generated { puzzle, solution: digits_to_string(&digits), seed, givens, note })
}

/// A seed from the system's randomness, short enough to read out.
pub fn random_seed() -> Result<u32, GenerateError> {
    getrandom::u32().map(|bits| bits % 1_000_000_000).map_err(|_| GenerateError::NoRandomness)
}

fn shortfall(givens: usize, wanted: usize, gave_up: bool) -> String {
    let why = if gave_up {
        "no more could be shown to be spare within the limit on work"
    } else {
        "without any one of them it would have several solutions"
    };
    format!("This puzzle has {}, not {wanted}: {why}.", counted(givens as u64, "given"))
}
