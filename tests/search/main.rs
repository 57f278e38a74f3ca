//! The CSP layer, the six textbook algorithms and the solver.

mod allocation;
#[path = "../common/mod.rs"]
mod common;
mod counts;
mod literal;
mod observers;
mod problems;
mod propagators;
mod random;
mod solver;
