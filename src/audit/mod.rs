//! Checks of a student's own solver, from what it printed.

pub mod log;
