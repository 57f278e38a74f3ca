//! Constraint satisfaction problems: variables, domains and constraints. Knows no puzzle.

mod domain;

pub use domain::{Domain, Value, Values};
