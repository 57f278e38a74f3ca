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
        Some(variable) => enqueue_constraints_on(csp, now, variable, None, observer),
        None => (0..csp.constraints().len()).for_each(|constraint| enqueue(now, constraint, None, observer)),
    }
    let mut room = Removals::default();
    while let Some(constraint) = dequeue::<O>(now) {
        for &Removal { variable, .. } in revise(csp, now, constraint, &mut room, observer)? {
            enqueue_constraints_on(csp, now, variable, Some(constraint), observer);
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

/// Queues a variable's constraints in model order, except the one that has just been revised.
#[inline(always)]
fn enqueue_constraints_on<O: Observer>(
    csp: &Csp,
    now: &mut Moment,
    variable: Variable,
    except: Option<ConstraintId>,
    observer: &mut O,
) {
    if O::DETAILED {
        for constraint in csp.constraints_on(variable).filter(|&constraint| Some(constraint) != except) {
            enqueue(now, constraint, Some(variable), observer);
        }
    } else {
        now.queue.push_all(csp.packed_constraints_on(variable), except);
    }
}

fn enqueue<O: Observer>(
    now: &mut Moment,
    constraint: ConstraintId,
    because: Option<Variable>,
    observer: &mut O,
) {
    if now.queue.push(constraint) && O::DETAILED {
        observer.observe(Event::Queued { constraint, because }, now);
    }
}

/// The next constraint to revise.
#[inline(always)]
fn dequeue<O: Observer>(now: &mut Moment) -> Option<ConstraintId> {
    if O::DETAILED { now.queue.pop_until(|_| true) } else { dequeue_past_idle_pairs(now) }
}

/// Most revisions are of a not-equal that removes nothing. Unwatched, those need only be counted.
#[inline(never)]
fn dequeue_past_idle_pairs(now: &mut Moment) -> Option<ConstraintId> {
    let (checks_if_idle, mut checks) = (now.state.idle_pair_test(), 0);
    let next =
        now.queue.pop_until(|constraint| checks_if_idle(constraint).map(|idle| checks += idle).is_none());
    now.counters.checks += checks;
    next
}
