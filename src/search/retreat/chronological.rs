//! Chronological backtracking: go back to the latest assignment, whatever went wrong.

use super::failure::Failure;
use crate::csp::{Value, Variable};
use crate::search::about::About;
use crate::search::context::Context;
use crate::search::inference::Inference;
use crate::search::observer::Observer;

pub(super) const ABOUT: About = About {
    name: "",
    title: "one level back",
    meaning: "At a dead end the search undoes its latest assignment.",
    checks: "",
    line: "dead end: return false",
    procedure: &[],
};

pub(super) fn level_to_resume(search: &mut Context<'_, impl Observer>, _: Failure) -> Option<usize> {
    search.now.path.iter().rposition(|choice| search.state().is_assigned(choice.variable))
}

pub(super) fn note_rejection(_: &mut Context<'_, impl Observer>, _: Variable, _: Value) {}

pub(super) fn objection(_: Inference) -> Option<&'static str> {
    None
}
