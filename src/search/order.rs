//! Variable orders. Each returns the next variable with the values to try, or `None` if all are
//! assigned.

use super::{Event, Moment, Observer, backtracking};
use crate::csp::{Csp, Domain, State, Variable};

#[inline(always)]
pub(super) fn first_unassigned(now: &Moment) -> Option<(Variable, Domain)> {
    // In this order, every variable up to the one chosen last is assigned.
    let start = now.path.last().map_or(0, |choice| choice.variable + 1);
    let variable = now.state.first_unassigned_from(start)?;
    Some((variable, now.state.domain(variable)))
}

/// MRV after an inference: the smallest domain, ties to the lowest variable.
#[inline]
pub(super) fn fewest_remaining_values(state: &State) -> Option<(Variable, Domain)> {
    let variable = state.first_smallest_domain()?;
    Some((variable, state.domain(variable)))
}

/// MRV without an inference. No domain ever shrinks, so the only way to learn what remains is to
/// test every value of every unassigned variable, and all of that is counted.
#[inline(never)]
pub(super) fn fewest_passing_values<O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    observer: &mut O,
) -> Option<(Variable, Domain)> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for variable in now.state.variables() {
        if now.state.value(variable).is_none() {
            let passing = backtracking::passing_values(csp, now, variable, observer);
            if O::DETAILED {
                observer.observe(Event::Tested { variable, passing }, now);
            }
            if passing.len() < fewest {
                (best, fewest) = (Some((variable, passing)), passing.len());
            }
        }
    }
    best
}
