//! Solving one puzzle with one algorithm, under limits and against a clock.

mod clock;
mod run;

pub use clock::Clock;
pub use run::{OptionsError, Run, SolveOptions, Status};
