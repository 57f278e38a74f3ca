//! Minimum remaining values, with ties broken by the degree heuristic.

use super::reason::{Hindsight, Reason};
use super::{degree, mrv};
use crate::csp::Variable;
use crate::search::about::About;
use crate::search::context::Context;
use crate::search::observer::Observer;

pub(super) const ABOUT: About = About {
    name: "mrv-deg",
    title: "MRV, ties by degree",
    meaning: "MRV with degree takes the variable with the fewest values left, and of several the one that has the most constraints with another unassigned variable.",
    checks: "Under backtracking, MRV tests every value of every unassigned variable at every node.",
    line: "x ← fewest values, then highest degree",
    procedure: &[],
};

pub(super) fn choose(search: &mut Context<'_, impl Observer>) -> Option<Variable> {
    mrv::count_remaining_values(search);
    degree::highest(search.state(), mrv::with_fewest_values(search))
}

pub(super) fn reason(choice: &Hindsight<'_>) -> Reason {
    let tied = mrv::tied(choice);
    if tied.len() == 1 {
        return mrv::fewest(choice).into();
    }
    let opening = format!("{}; of the {} that tie, it has", mrv::fewest(choice), tied.len());
    degree::reason_among(choice, &opening, tied)
}
