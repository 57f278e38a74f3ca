//! The CSP layer, the six textbook algorithms and the solver.

#[path = "../common/mod.rs"]
mod common;
mod counts;
mod literal;
mod observers;
mod problems;
mod propagators;
mod random;
mod solver;
