//! The variables in their own order.

use super::reason::{Hindsight, Reason};
use crate::csp::Variable;
use crate::search::about::About;
use crate::search::context::Context;
use crate::search::observer::Observer;

pub(super) const ABOUT: About = About {
    name: "",
    title: "first unassigned",
    meaning: "The variables are taken in their own order.",
    checks: "",
    line: "x ← the first unassigned",
    procedure: &[],
};

pub(super) fn choose(search: &mut Context<'_, impl Observer>) -> Option<Variable> {
    // In this order, every variable up to the one chosen last is assigned.
    let start = search.now.path.last().map_or(0, |choice| choice.variable + 1);
    (start..search.csp.domains().len()).find(|&variable| !search.state().is_assigned(variable))
}

pub(super) fn reason(choice: &Hindsight<'_>) -> Reason {
    format!("it is the first {}", choice.open_noun).into()
}
