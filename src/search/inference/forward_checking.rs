//! Forward checking: a constraint with one unassigned variable left prunes that variable.

use crate::csp::Variable;
use crate::search::about::{About, Lit};
use crate::search::context::{Context, Halt};
use crate::search::observer::{Event, Observer};

pub(super) const ABOUT: About = About {
    name: "fc",
    title: "forward checking",
    meaning: "Forward checking removes the values that break a constraint as soon as it has one unassigned variable left.",
    checks: "Forward checking makes one for each value left in a constraint's last unassigned variable.",
    line: "if fc(x) and search(): return true",
    procedure: &[
        (0, "fc(x), and at the start fc(all):", Lit::Start),
        (1, "for each constraint c on x", Lit::Never),
        (3, "with just one unassigned, y:", Lit::Never),
        (2, "remove y’s values that break c", Lit::Revision),
        (2, "if y has none left: dead end", Lit::Emptied),
        (1, "return true", Lit::Never),
    ],
};

#[inline(never)]
pub(super) fn infer(search: &mut Context<'_, impl Observer>, assigned: Option<Variable>) -> Result<(), Halt> {
    for &link in search.constraints_on(assigned) {
        // There is one such variable at most, unless the constraint is a sum that is tested early.
        let mut start = 0;
        while let Some((variable, allowed)) = search.state().next_testable(link, assigned, start) {
            let constraint = link.constraint();
            search.report(Event::Revising { constraint });
            search.check_domain(constraint, variable, |value| allowed.contains(value));
            search.prune_one(constraint, variable, search.state().domain(variable) - allowed)?;
            start = variable + 1;
        }
    }
    search.report(Event::Propagated);
    Ok(())
}
