//! Solving one puzzle with one algorithm, under limits and against a clock.

mod clock;
mod deadline;
mod engine;
mod repeats;
mod run;
mod solver;

pub use clock::Clock;
#[doc(hidden)]
pub use deadline::{Deadline, OutOfTime};
pub use run::{OptionsError, Run, SolveOptions, Status};
pub use solver::{Solver, solve};
