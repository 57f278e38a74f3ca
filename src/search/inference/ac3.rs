//! AC-3, kept up during the search (MAC). It leaves the same domains as GAC, by other steps: its
//! queue holds *arcs*, each an unassigned variable with one of its constraints.

use crate::csp::{ConstraintId, Domain, Removal, Rule, Variable};
use crate::search::about::{About, Lit};
use crate::search::context::{Context, Halt};
use crate::search::observer::{Event, Observer};

pub(super) const ABOUT: About = About {
    name: "ac3",
    title: "AC-3",
    meaning: "AC-3 revises arcs from a queue, each one variable against one constraint, until every value has support.",
    checks: "AC-3 makes one for each pair of values that it looks at in a constraint of two variables, and one for each value in any other.",
    line: "if ac3(x) and search(): return true",
    procedure: &[
        (0, "ac3(x), and at the start ac3(all):", Lit::Never),
        (1, "queue the arcs that lead to x", Lit::Start),
        (1, "for each (y, c) taken off the queue:", Lit::Never),
        (2, "remove y’s values unsupported in c", Lit::Revision),
        (2, "if y has none left: dead end", Lit::Emptied),
        (2, "if y lost any: queue the arcs", Lit::Never),
        (4, "that lead to y, but not c’s", Lit::Never),
        (1, "return true", Lit::Never),
    ],
};

#[inline(never)]
pub(super) fn infer(search: &mut Context<'_, impl Observer>, assigned: Option<Variable>) -> Result<(), Halt> {
    search.now.arcs.fit(search.csp.arcs().len());
    for link in search.constraints_on(assigned) {
        enqueue_arcs(search, link.constraint(), None);
    }
    while let Some(arc) = search.now.arcs.pop() {
        let (constraint, variable) = search.csp.arcs()[arc];
        search.report(Event::RevisingArc { constraint, variable });
        let unsupported = match *search.csp.scope(constraint) {
            [a, b] => unsupported_in_pair(search, constraint, variable, a + b - variable),
            _ => unsupported_in_any(search, constraint, variable)?,
        };
        search.prune_one(constraint, variable, unsupported)?;
        if !unsupported.is_empty() {
            for other in search.csp.constraints_on(variable).filter(|&other| other != constraint) {
                enqueue_arcs(search, other, Some(variable));
            }
        }
    }
    search.report(Event::Propagated);
    Ok(())
}

/// A check is a pair of values: go through the other variable's until one fits.
fn unsupported_in_pair(
    search: &mut Context<'_, impl Observer>,
    constraint: ConstraintId,
    x: Variable,
    y: Variable,
) -> Domain {
    let rule = &search.csp.constraints()[constraint];
    let (values, others) = (search.state().domain(x), search.state().domain(y));
    let fits = |v, w| rule.holds(&if x < y { [v, w] } else { [w, v] });
    let has_support = |&v: &_| others.into_iter().any(|w| search.check(constraint, x, v, fits(v, w)));
    values - values.into_iter().filter(has_support).collect()
}

/// One check for each value, as in GAC.
fn unsupported_in_any(
    search: &mut Context<'_, impl Observer>,
    constraint: ConstraintId,
    x: Variable,
) -> Result<Domain, Halt> {
    search.with_removals(|search, found| {
        search.find_unsupported(constraint, found)?;
        let unsupported = Removal::of(x, found);
        search.check_domain(constraint, x, |value| !unsupported.contains(value));
        Ok(unsupported)
    })
}

/// Queues the arcs of a constraint's unassigned variables, lowest first.
fn enqueue_arcs(search: &mut Context<'_, impl Observer>, constraint: ConstraintId, except: Option<Variable>) {
    for arc in search.csp.arcs_of(constraint) {
        let (_, variable) = search.csp.arcs()[arc];
        if Some(variable) != except && !search.state().is_assigned(variable) && search.now.arcs.push(arc) {
            search.report(Event::ArcQueued { constraint, variable });
        }
    }
}
