//! The kinds of constraint, a file each.

mod rule;

pub use rule::{GaveUp, Patience, Rule};
