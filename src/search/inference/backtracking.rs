//! Plain backtracking infers nothing: it tests a value against what is assigned already.

use crate::csp::{Domain, Value, Variable};
use crate::search::about::{About, Lit};
use crate::search::context::{Context, Halt};
use crate::search::observer::{Event, Observer};

pub(super) const ABOUT: About = About {
    name: "bt",
    title: "backtracking",
    meaning: "Backtracking removes no values: it checks each against the assigned variables when it comes to it.",
    checks: "Backtracking makes one for each constraint whose other variables are all assigned, until one fails.",
    line: "if search(): return true",
    procedure: &[
        (0, "passes(x, v):", Lit::Never),
        (1, "for each constraint c on x", Lit::Never),
        (3, "with all others assigned:", Lit::Never),
        (2, "check x = v against c", Lit::Passed),
        (2, "if it fails: return false", Lit::Failed),
        (1, "return true", Lit::Never),
    ],
};

pub(super) fn infer(_: &mut Context<'_, impl Observer>, _: Option<Variable>) -> Result<(), Halt> {
    Ok(())
}

/// Finds the constraints on a variable whose other variables are all assigned. They are the same for
/// all its values, and nothing is counted until they are used.
#[inline]
pub(in crate::search) fn prepare_tests(search: &mut Context<'_, impl Observer>, variable: Variable) {
    search.buffers.tests.make(&search.now.state, variable);
}

/// One check for each of those constraints, up to the first that rejects the value.
#[inline]
pub(in crate::search) fn passes(
    search: &mut Context<'_, impl Observer>,
    variable: Variable,
    value: Value,
) -> bool {
    let (checks, is_rejected) = search.buffers.tests.checks_of(value);
    for place in 0..checks {
        let fails = is_rejected && place + 1 == checks;
        search.check(search.buffers.tests.constraint(place), variable, value, !fails);
    }
    !is_rejected
}

/// No domain ever shrinks, so the only way to learn what remains is to test every value of every
/// unassigned variable, and all of that is counted. The results are left in `buffers.passing`.
pub(in crate::search) fn test_every_value(search: &mut Context<'_, impl Observer>) {
    search.buffers.passing.clear();
    for variable in search.state().variables() {
        let mut passing = Domain::EMPTY;
        if !search.state().is_assigned(variable) {
            prepare_tests(search, variable);
            let values = search.state().domain(variable).into_iter();
            passing = values.filter(|&value| passes(search, variable, value)).collect();
            search.report(Event::Tested { variable, passing });
        }
        search.buffers.passing.push(passing);
    }
}

/// The values of a variable that passed, if this node has tested them all.
#[inline]
pub(in crate::search) fn take_passing_values(
    search: &mut Context<'_, impl Observer>,
    variable: Variable,
) -> Option<Domain> {
    let passing = search.buffers.passing.get(variable).copied();
    search.buffers.passing.clear();
    passing
}
