//! The tuned solver. It backs `check`, generation and the explanations.
//!
//! It shares nothing with the textbook algorithms in `search`, and counts no consistency checks.

mod check;
mod enumerator;
mod problem;

pub use check::{Check, Solutions, check};
pub use enumerator::{Advance, Enumerator};
pub use problem::Problem;
