//! Plain backtracking infers nothing: it tests a value against what is assigned already.

use super::{Moment, Observer};
use crate::csp::{Csp, Domain, Value, Variable, Verdicts};

/// Goes through the variable's constraints in model order, skipping those with another unassigned
/// variable: one check each, up to the first that fails.
fn passes(
    csp: &Csp,
    now: &mut Moment,
    variable: Variable,
    value: Value,
    observer: &mut impl Observer,
) -> bool {
    csp.constraints_on(variable).all(|constraint| match now.state.last_unassigned(constraint) {
        Some((_, allowed)) => now.check(constraint, variable, value, allowed.contains(value), observer),
        None => true,
    })
}

/// Tests the untried values of the deepest chosen variable, lowest first, until one passes.
#[inline(always)]
pub(super) fn next_passing_value<O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    observer: &mut O,
) -> Option<Value> {
    let choice = now.path.last_mut()?;
    let variable = choice.variable;
    if !choice.tried {
        choice.verdicts = Verdicts::of(csp, &now.state, variable);
    }
    if O::DETAILED {
        loop {
            let value = now.deepest().take_lowest()?;
            if passes(csp, now, variable, value, observer) {
                return Some(value);
            }
        }
    }
    // The same, for all the values up to the first that passes at once.
    let value = (choice.untried & choice.verdicts.passing).min();
    let reached = choice.untried & Domain::range(0, value.unwrap_or(Domain::MAX_VALUE));
    choice.untried = choice.untried - reached;
    now.counters.checks += choice.verdicts.checks_for(reached);
    value
}

/// Tests every value of a variable, and returns those that pass.
#[inline(always)]
pub(super) fn passing_values<O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    variable: Variable,
    observer: &mut O,
) -> Domain {
    let domain = now.state.domain(variable);
    if O::DETAILED {
        return domain.into_iter().filter(|&value| passes(csp, now, variable, value, observer)).collect();
    }
    if Verdicts::none_apply(csp, &now.state, variable) {
        return domain;
    }
    // The same, all at once.
    let verdicts = Verdicts::of(csp, &now.state, variable);
    now.counters.checks += verdicts.checks_for(domain);
    verdicts.passing
}
