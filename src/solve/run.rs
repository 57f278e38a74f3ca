use serde::{Deserialize, Serialize};

use crate::puzzle::{Model, Puzzle};
use crate::search::Algorithm;

/// How to solve. Start from [`SolveOptions::new`] or the default, and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// `fc-mrv` by default.
    pub algorithm: Algorithm,
    /// `binary` by default.
    pub model: Model,
    /// Seconds; 60 by default.
    pub time_limit: f64,
    /// Unlike the time limit, this stops at the same point on every machine.
    pub max_checks: Option<u64>,
}

const DEFAULT_TIME_LIMIT: f64 = 60.0;

/// A limit out of its range.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum OptionsError {
    #[error("The time limit must be above 0 and at most 86,400 seconds, not {0}.")]
    TimeLimit(f64),
    #[error("The limit on checks must be 1 or more.")]
    MaxChecks,
}

impl SolveOptions {
    /// An algorithm and a model, with the default limits.
    pub fn new(algorithm: Algorithm, model: Model) -> Self {
        Self { algorithm, model, time_limit: DEFAULT_TIME_LIMIT, max_checks: None }
    }

    /// Refuses limits that are out of range.
    pub fn validate(&self) -> Result<(), OptionsError> {
        if !(self.time_limit > 0.0 && self.time_limit <= 86_400.0) {
            Err(OptionsError::TimeLimit(self.time_limit))
        } else if self.max_checks == Some(0) {
            Err(OptionsError::MaxChecks)
        } else {
            Ok(())
        }
    }
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self::new(Algorithm::default(), Model::default())
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It found a solution.
    Solved,
    /// It proved that there is none.
    Unsolvable,
    /// It did not finish, so its counts are lower bounds.
    Stopped,
}

/// What one algorithm did on one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Run {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The model.
    pub model: Model,
    /// How it ended.
    pub status: Status,
    /// The first solution's digits, row by row.
    pub solution: Option<String>,
    /// Values given to variables: the nodes visited.
    pub assignments: u64,
    /// Consistency checks; `fast` counts none.
    pub checks: Option<u64>,
    /// Values removed from domains.
    pub pruned: u64,
    /// Assignments undone.
    pub backtracks: u64,
    /// The time of one search in milliseconds, without building the model.
    pub ms: f64,
    /// The broken rule that made a search pointless, or the limit that stopped it.
    pub reason: Option<String>,
}
