//! How far the search goes back. Each file has `level_to_resume`, which returns the place on the path
//! of the variable that gets its next value, or none if the search is over.

mod failure;

pub(crate) use backjumping::conflict_set;
pub(super) use failure::Failure;

use super::context::Context;
use super::inference::Inference;
use super::observer::Observer;
use crate::csp::{Value, Variable};

parts! {
    /// How far a search goes back from a dead end.
    pub enum Retreat, called by call {
        Chronological => chronological,
        Backjumping => backjumping,
    }
}

impl Retreat {
    #[inline]
    pub(super) fn level_to_resume(
        self,
        search: &mut Context<'_, impl Observer>,
        failure: Failure,
    ) -> Option<usize> {
        call!(self, level_to_resume(search, failure))
    }

    /// A value of the deepest variable has failed its test.
    #[inline]
    pub(super) fn note_rejection(
        self,
        search: &mut Context<'_, impl Observer>,
        variable: Variable,
        value: Value,
    ) {
        call!(self, note_rejection(search, variable, value));
    }

    /// Why it cannot be used with an inference, if it cannot.
    pub(super) fn objection(self, inference: Inference) -> Option<&'static str> {
        call!(self, objection(inference))
    }
}
