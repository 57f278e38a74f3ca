//! Which value is tried first. Each file has `arrange`, which puts the values of the variable just
//! chosen in order.

use super::context::Context;
use super::observer::Observer;
use crate::csp::Variable;

parts! {
    /// The order in which a search tries the values of its chosen variable.
    pub enum ValueOrder, called by call {
        AsDeclared => as_declared,
        LeastConstraining => least_constraining,
    }
}

impl ValueOrder {
    #[inline]
    pub(super) fn arrange(self, search: &mut Context<'_, impl Observer>, variable: Variable) {
        call!(self, arrange(search, variable));
    }
}
