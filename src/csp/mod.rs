//! Constraint satisfaction problems: variables, domains and constraints. Knows no puzzle.
//!
//! A [`Csp`] is the problem, and never changes. A [`State`] is a partial assignment of it, with the
//! values that each variable has left, and can be undone.
//!
//! The other files keep the bit tricks out of [`crate::search`], so that it reads like the textbook:
//!
//! | File | The question that it answers quickly |
//! |---|---|
//! | `support.rs` | which values does this constraint reject? |
//! | `not_equal.rs`, `all_different.rs`, `sum.rs` | the same, for one kind of constraint |
//! | `verdicts.rs` | which values pass backtracking's test, and after how many checks? |
//! | `slot.rs`, `tally.rs`, `lanes.rs` | none: they are the packed data that the others work on |

mod all_different;
mod constraint;
mod constraints;
mod domain;
mod lanes;
mod not_equal;
mod problem;
mod slot;
mod state;
mod sum;
mod support;
mod tally;
mod verdicts;

pub use constraint::{Constraint, ConstraintId, Variable};
pub use constraints::{GaveUp, Patience, Rule};
pub use domain::{Domain, Value, Values};
pub use problem::{Csp, CspError};
pub(crate) use state::push_reserved;
pub use state::{AssignError, State};
pub use support::Removal;
pub(crate) use support::Removals;
pub(crate) use verdicts::Verdicts;
