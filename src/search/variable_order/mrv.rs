//! Minimum remaining values: take the variable that is likeliest to fail soon.

use super::reason::{Hindsight, Reason};
use crate::csp::Variable;
use crate::search::about::About;
use crate::search::context::Context;
use crate::search::inference::backtracking;
use crate::search::observer::Observer;

pub(super) const ABOUT: About = About {
    name: "mrv",
    title: "minimum remaining values",
    meaning: "Minimum remaining values (MRV) takes the variable with the fewest values left, and of several the first.",
    checks: "Under backtracking, MRV tests every value of every unassigned variable at every node.",
    line: "x ← the one with the fewest values",
    procedure: &[],
};

/// In place of an assigned variable's number of values, so that it never has the fewest.
const ASSIGNED: u8 = u8::MAX;

pub(super) fn choose(search: &mut Context<'_, impl Observer>) -> Option<Variable> {
    count_remaining_values(search);
    with_fewest_values(search).next()
}

/// After an inference these are the sizes of the domains. Without one, the values must be tested.
pub(super) fn count_remaining_values(search: &mut Context<'_, impl Observer>) {
    for (remaining, &size) in search.buffers.remaining.iter_mut().zip(search.now.state.open_sizes()) {
        *remaining = if size == 0 { ASSIGNED } else { size };
    }
    if search.prunes_nothing {
        backtracking::test_every_value(search);
        for variable in search.now.state.unassigned() {
            search.buffers.remaining[variable] = search.buffers.passing[variable].len() as u8;
        }
    }
}

/// The unassigned variables that tie for the fewest, lowest first.
pub(super) fn with_fewest_values(search: &Context<'_, impl Observer>) -> impl Iterator<Item = Variable> {
    let remaining = &search.buffers.remaining;
    let fewest = remaining.iter().copied().fold(ASSIGNED - 1, u8::min);
    (0..remaining.len()).filter(move |&variable| remaining[variable] == fewest)
}

pub(super) fn reason(choice: &Hindsight<'_>) -> Reason {
    (fewest(choice) + &choice.tie(tied(choice).len())).into()
}

pub(super) fn fewest(choice: &Hindsight<'_>) -> String {
    let passing = if choice.prunes_nothing { "passing " } else { "" };
    format!("it has the fewest {passing}values, {}", (choice.remaining)(choice.chosen))
}

pub(super) fn tied(choice: &Hindsight<'_>) -> Vec<Variable> {
    let remaining = choice.remaining;
    choice.state.unassigned().filter(|&other| remaining(other) == remaining(choice.chosen)).collect()
}
