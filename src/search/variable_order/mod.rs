//! Which variable comes next. Each file has `choose`, which returns none if all are assigned, and
//! `reason`, with which the Step view explains the choice.

mod reason;

pub(crate) use reason::{Hindsight, Reason};

use super::context::Context;
use super::observer::Observer;
use crate::csp::Variable;

parts! {
    /// Which variable a search takes next.
    pub enum Order, called by call {
        FirstUnassigned => first_unassigned,
        Mrv => mrv,
        Degree => degree,
        MrvDegree => mrv_degree,
    }
}

impl Order {
    #[inline]
    pub(super) fn choose(self, search: &mut Context<'_, impl Observer>) -> Option<Variable> {
        call!(self, choose(search))
    }

    pub(crate) fn reason(self, choice: &Hindsight<'_>) -> Reason {
        call!(self, reason(choice))
    }
}
