//! The values in their own order.

use crate::csp::Variable;
use crate::search::about::About;
use crate::search::context::Context;
use crate::search::observer::Observer;

pub(super) const ABOUT: About = About {
    name: "",
    title: "as declared",
    meaning: "Values are tried in their own order, which for digits is ascending.",
    checks: "",
    line: "for each value v of x",
    procedure: &[],
};

pub(super) fn arrange(_: &mut Context<'_, impl Observer>, _: Variable) {}
