//! Conflict-directed backjumping. Each chosen variable collects the variables to blame for the
//! values that it loses: its *conflict set*. When it has no value left, changing any other variable
//! cannot help, so the search goes straight back to the latest of those.

use fixedbitset::FixedBitSet;

use super::failure::Failure;
use crate::csp::{Value, Variable};
use crate::search::about::{About, Lit};
use crate::search::context::Context;
use crate::search::inference::Inference;
use crate::search::moment::Moment;
use crate::search::observer::{DeadEnd, Event, Observer};

pub(super) const ABOUT: About = About {
    name: "cbj",
    title: "backjumping",
    meaning: "Conflict-directed backjumping (CBJ) goes back from a dead end to the latest variable that is to blame for it.",
    checks: "",
    line: "dead end: jump(x)",
    procedure: &[
        (0, "jump(x):", Lit::Never),
        (1, "y ← the latest in x’s conflict set", Lit::Jump),
        (1, "add the rest of that set to y’s", Lit::Never),
        (1, "undo back to y, and go on there", Lit::Never),
    ],
};

/// Blames the variables of the first constraint that rejects the value.
pub(super) fn note_rejection(search: &mut Context<'_, impl Observer>, variable: Variable, value: Value) {
    let rejects =
        |&&link: &&_| search.state().allowed(link, variable).is_some_and(|allowed| !allowed.contains(value));
    if let Some(link) = search.csp.links(variable).iter().find(rejects) {
        let deepest = search.now.path.len() - 1;
        blame(&mut search.now, deepest, search.csp.scope(link.constraint()).iter().copied());
    }
}

pub(super) fn level_to_resume(search: &mut Context<'_, impl Observer>, failure: Failure) -> Option<usize> {
    let now = &mut search.now;
    let deepest = now.path.len().checked_sub(1)?;
    match failure {
        Failure::WantsMore => blame(now, deepest, now.state.variables()),
        Failure::DeadEnd(DeadEnd::Emptied { variable, .. }) => {
            let culprits: Vec<Variable> = pruned_by(now, variable).collect();
            blame(now, deepest, culprits);
        }
        Failure::DeadEnd(DeadEnd::Exhausted { variable, .. }) => return jump(search, deepest, variable),
    }
    Some(deepest)
}

fn jump(search: &mut Context<'_, impl Observer>, level: usize, from: Variable) -> Option<usize> {
    let mut culprits = conflict_set(&search.now, level);
    let latest = culprits.pop();
    search.report(Event::Jumping { from, to: latest });
    let target = search.now.path.iter().position(|choice| Some(choice.variable) == latest)?;
    search.now.blamed.truncate(target + 1);
    blame(&mut search.now, target, culprits);
    Some(target)
}

/// The variables that a level of the path blames, in the order of their assignment. Givens are not
/// on the path, and so are never blamed.
pub(crate) fn conflict_set(now: &Moment, level: usize) -> Vec<Variable> {
    let mut blamed = now.blamed.get(level).cloned().unwrap_or_default();
    blamed.extend(pruned_by(now, now.path[level].variable));
    now.path[..level].iter().map(|choice| choice.variable).filter(|&above| blamed.contains(above)).collect()
}

/// The variables of every constraint that has pruned this one.
fn pruned_by(now: &Moment, variable: Variable) -> impl Iterator<Item = Variable> {
    now.state.pruners(variable).flat_map(|constraint| now.state.csp().scope(constraint)).copied()
}

fn blame(now: &mut Moment, level: usize, culprits: impl IntoIterator<Item = Variable>) {
    now.blamed.resize(now.blamed.len().max(level + 1), FixedBitSet::new());
    now.blamed[level].extend(culprits);
}

pub(super) fn objection(inference: Inference) -> Option<&'static str> {
    let reason = "Backjumping (cbj) goes only with bt and fc: under arc consistency a removal may rest on \
                  other removals, so its constraint does not say who is to blame.";
    (!matches!(inference, Inference::None | Inference::ForwardChecking)).then_some(reason)
}
