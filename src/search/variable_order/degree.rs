//! The degree heuristic: take the variable that constrains the most of what is left.

use std::cmp::Reverse;

use super::reason::{Hindsight, Reason};
use crate::csp::{State, Variable};
use crate::search::about::About;
use crate::search::context::Context;
use crate::search::observer::Observer;

pub(super) const ABOUT: About = About {
    name: "deg",
    title: "the degree heuristic",
    meaning: "The degree heuristic (DEG) takes the variable that has the most constraints with another unassigned variable.",
    checks: "",
    line: "x ← the one of highest degree",
    procedure: &[],
};

pub(super) fn choose(search: &mut Context<'_, impl Observer>) -> Option<Variable> {
    highest(search.state(), search.state().unassigned())
}

/// The first of the candidates with the highest degree.
pub(super) fn highest(state: &State, candidates: impl Iterator<Item = Variable>) -> Option<Variable> {
    candidates.min_by_key(|&variable| Reverse(degree(state, variable)))
}

/// How many of an unassigned variable's constraints have another unassigned variable.
pub(super) fn degree(state: &State, variable: Variable) -> usize {
    state.csp().constraints_on(variable).filter(|&constraint| state.unassigned_count(constraint) > 1).count()
}

pub(super) fn reason(choice: &Hindsight<'_>) -> Reason {
    reason_among(choice, "it has", choice.state.unassigned().collect())
}

pub(super) fn reason_among(choice: &Hindsight<'_>, opening: &str, candidates: Vec<Variable>) -> Reason {
    let mut degrees: Vec<_> = candidates.into_iter().map(|x| (x, degree(choice.state, x))).collect();
    degrees.sort_by_key(|&(_, degree)| Reverse(degree));
    let most = degree(choice.state, choice.chosen);
    let tie = choice.tie(degrees.iter().filter(|&&(_, degree)| degree == most).count());
    let words = format!("{opening} the most constraints with other {}s, {most}{tie}", choice.open_noun);
    Reason { words, figures: Some(("Degrees", degrees)) }
}
