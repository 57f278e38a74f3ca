//! Constraint satisfaction problems: variables, domains and constraints. Knows no puzzle.
//!
//! A [`Csp`] is the problem, and never changes. A [`State`] is a partial assignment of it, with the
//! values that each variable has left, and can be undone. The other files answer questions about
//! one constraint or one variable quickly, so that [`crate::search`] can read like the textbook.

mod all_different;
mod constraint;
mod domain;
mod lanes;
mod not_equal;
mod problem;
mod state;
mod sum;
mod support;
mod verdicts;

pub use constraint::{Constraint, ConstraintId, Variable};
pub use domain::{Domain, Value, Values};
pub use problem::{Csp, CspError};
pub(crate) use state::push_reserved;
pub use state::{AssignError, State};
pub use support::Removal;
pub(crate) use support::Removals;
pub(crate) use verdicts::Verdicts;
