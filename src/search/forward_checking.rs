//! Forward checking: a constraint with one unassigned variable left prunes that variable.

use super::{DeadEnd, Event, Moment, Observer};
use crate::csp::{ConstraintId, Csp, Domain, Removal, Variable};

/// Goes through the constraints of the variable just assigned, or before the search through all of
/// them, in model order. Stops at the first emptied domain.
#[inline(always)]
pub(super) fn propagate<O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    assigned: Option<Variable>,
    observer: &mut O,
) -> Result<(), DeadEnd> {
    match assigned {
        None => (0..csp.constraints().len()).try_for_each(|constraint| revise(now, constraint, observer)),
        Some(variable) if O::DETAILED => {
            csp.constraints_on(variable).try_for_each(|constraint| revise(now, constraint, observer))
        }
        // The same, with a short cut through the not-equal constraints, which come first.
        Some(variable) => {
            let sweep = now.state.remove_from_neighbours(csp, variable);
            now.counters.checks += sweep.judged;
            now.counters.pruned += sweep.removed;
            if let Some((constraint, variable)) = sweep.emptied {
                return Err(DeadEnd::Emptied { constraint, variable });
            }
            for constraint in csp.groups_on(variable) {
                revise(now, constraint, observer)?;
            }
            Ok(())
        }
    }
}

/// If the constraint has exactly one unassigned variable: one check for each value left in its
/// domain, and those that fail are removed.
#[inline(always)]
fn revise<O: Observer>(now: &mut Moment, constraint: ConstraintId, observer: &mut O) -> Result<(), DeadEnd> {
    let Some((variable, allowed)) = now.state.last_unassigned(constraint) else { return Ok(()) };
    let domain = now.state.domain(variable);
    if O::DETAILED {
        observer.observe(Event::Revising { constraint }, now);
        for value in domain {
            now.check(constraint, variable, value, allowed.contains(value), observer);
        }
    } else {
        now.counters.checks += now.state.open_values(variable);
    }
    match domain - allowed {
        Domain::EMPTY => now.prune(constraint, &[], observer),
        values => now.prune(constraint, &[Removal { variable, values }], observer),
    }
}
