//! The kinds of constraint, a file each. A new kind implements [`Rule`], and is used through
//! [`Constraint::Other`].

mod all_different;
mod constraint;
mod early_sum;
pub(super) mod not_equal;
pub(crate) mod rule;
mod sum;

pub use all_different::Distinct;
pub use constraint::Constraint;
pub use early_sum::EarlySum;
pub use rule::{GaveUp, Patience, Rule};
