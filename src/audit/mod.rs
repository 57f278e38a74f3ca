//! Checks of a student's own solver, from what it printed. None of them runs the student's code.

pub mod answer;
pub mod log;
pub mod numbers;
pub mod propagator;
pub mod traps;
mod vocabulary;
