//! Generalised arc consistency: prune until every value has support in every constraint.
//!
//! A value has *support* in a constraint if some tuple of the current domains contains it and
//! satisfies the constraint. Losing a value can cost other values their support, so the constraints
//! of a variable that lost one are revised again.

use crate::csp::{ConstraintId, Removal, Variable};
use crate::search::about::{About, Lit};
use crate::search::context::{Context, Halt};
use crate::search::observer::{Event, Observer};

pub(super) const ABOUT: About = About {
    name: "gac",
    title: "generalised arc consistency",
    meaning: "Generalised arc consistency revises whole constraints from a queue, until every value has support in every constraint.",
    checks: "GAC makes one for each value left in each unassigned variable of the constraint that it revises.",
    line: "if gac(x) and search(): return true",
    procedure: &[
        (0, "gac(x), and at the start gac(all):", Lit::Never),
        (1, "queue the constraints on x", Lit::Start),
        (1, "for each c taken off the queue:", Lit::Never),
        (2, "remove values unsupported in c", Lit::Revision),
        (2, "if a domain is empty: dead end", Lit::Emptied),
        (2, "queue the other constraints", Lit::Never),
        (4, "of each that lost a value", Lit::Never),
        (1, "return true", Lit::Never),
    ],
};

#[inline(never)]
pub(super) fn infer(search: &mut Context<'_, impl Observer>, assigned: Option<Variable>) -> Result<(), Halt> {
    search.now.queue.fit(search.csp.constraints().len());
    for link in search.constraints_on(assigned) {
        enqueue(search, link.constraint(), assigned);
    }
    search.with_removals(|search, removed| {
        while let Some(constraint) = search.now.queue.pop() {
            revise(search, constraint, removed)?;
            for &Removal { variable, .. } in &*removed {
                for other in search.csp.constraints_on(variable).filter(|&other| other != constraint) {
                    enqueue(search, other, Some(variable));
                }
            }
        }
        search.report(Event::Propagated);
        Ok(())
    })
}

/// One check for each value left in each unassigned variable of the constraint. All the values
/// without support are removed at once.
#[inline]
fn revise(
    search: &mut Context<'_, impl Observer>,
    constraint: ConstraintId,
    removed: &mut Vec<Removal>,
) -> Result<(), Halt> {
    search.report(Event::Revising { constraint });
    search.find_unsupported(constraint, removed)?;
    for &variable in search.csp.scope(constraint) {
        search.check_domain(constraint, variable, |value| !Removal::of(variable, removed).contains(value));
    }
    search.prune(constraint, removed)
}

#[inline]
fn enqueue(search: &mut Context<'_, impl Observer>, constraint: ConstraintId, because: Option<Variable>) {
    if search.now.queue.push(constraint) {
        search.report(Event::Queued { constraint, because });
    }
}
