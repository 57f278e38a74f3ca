//! What follows from an assignment. Each file has `infer`, which gets the variable just assigned, or
//! before the search none.

use super::context::{Context, Halt};
use super::observer::Observer;
use crate::csp::Variable;

parts! {
    /// What a search concludes from each assignment.
    pub enum Inference, called by call {
        None => backtracking,
        ForwardChecking => forward_checking,
        Gac => gac,
        Ac3 => ac3,
    }
}

impl Inference {
    #[inline]
    pub(super) fn infer(
        self,
        search: &mut Context<'_, impl Observer>,
        assigned: Option<Variable>,
    ) -> Result<(), Halt> {
        search.buffers.tuples = 0;
        call!(self, infer(search, assigned))
    }
}
