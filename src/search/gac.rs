//! Generalised arc consistency: prune until every value has support in every constraint.
//!
//! A value has *support* in a constraint if some tuple of the current domains contains it and
//! satisfies the constraint. Losing a value can cost other values their support, so the constraints
//! of a variable that lost one are revised again.

use super::{DeadEnd, Event, Moment, Observer};
use crate::csp::{ConstraintId, Csp, Removal, Removals, Variable};

/// Starts from the constraints of the variable just assigned, or before the search from all of them.
#[inline(never)]
pub(super) fn propagate<O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    assigned: Option<Variable>,
    observer: &mut O,
) -> Result<(), DeadEnd> {
    match assigned {
        Some(variable) => enqueue(now, csp.constraints_on(variable), assigned, observer),
        None => enqueue(now, 0..csp.constraints().len(), None, observer),
    }
    let mut room = Removals::default();
    while let Some(constraint) = now.queue.pop() {
        for &Removal { variable, .. } in revise(csp, now, constraint, &mut room, observer)? {
            let others = csp.constraints_on(variable).filter(|&other| other != constraint);
            enqueue(now, others, Some(variable), observer);
        }
    }
    Ok(())
}

/// One check for each value left in each unassigned variable of the constraint. All the values
/// without support are removed at once, and returned.
#[inline(always)]
fn revise<'a, O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    constraint: ConstraintId,
    room: &'a mut Removals,
    observer: &mut O,
) -> Result<&'a [Removal], DeadEnd> {
    let (values_judged, unsupported) = now.state.unsupported(constraint, room);
    if O::DETAILED {
        observer.observe(Event::Revising { constraint }, now);
        for &variable in csp.constraints()[constraint].scope() {
            if now.state.value(variable).is_none() {
                for value in now.state.domain(variable) {
                    let fails = unsupported
                        .iter()
                        .any(|lost| lost.variable == variable && lost.values.contains(value));
                    now.check(constraint, variable, value, !fails, observer);
                }
            }
        }
    } else {
        now.counters.checks += values_judged;
    }
    now.prune(constraint, unsupported, observer)?;
    Ok(unsupported)
}

#[inline(always)]
fn enqueue<O: Observer>(
    now: &mut Moment,
    constraints: impl Iterator<Item = ConstraintId>,
    because: Option<Variable>,
    observer: &mut O,
) {
    if !O::DETAILED {
        now.queue.extend(constraints);
        return;
    }
    for constraint in constraints {
        if now.queue.extend([constraint]) {
            observer.observe(Event::Queued { constraint, because }, now);
        }
    }
}
