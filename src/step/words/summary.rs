//! One sentence for an assignment and all that was inferred from it.

use super::MAX_NAMED;
use crate::csp::{Domain, Removal, State};
use crate::search::Inference;
use crate::step::history::History;
use crate::step::subject::Subject;
use crate::text::{capitalised, counted};

/// `Assign WA = red. Forward checking removes 2 values: NT and SA lose red.`
pub(in crate::step) fn summary(
    subject: &Subject,
    inference: Inference,
    state: &State,
    history: &History,
    lost: &[Domain],
) -> String {
    let removals = state.variables().map(|variable| Removal { variable, values: lost[variable] });
    let removals: Vec<Removal> = removals.filter(|removal| !removal.values.is_empty()).collect();
    let count = counted(lost.iter().map(|values| values.len() as u64).sum(), "value");
    let what = match removals.len() {
        0 => "nothing".to_owned(),
        1..=MAX_NAMED => format!("{count}: {}", subject.losses(&removals)),
        losers => format!("{count} from {}", counted(losers as u64, subject.noun())),
    };
    let dead_end = state.variables().find(|&variable| state.domain(variable).is_empty());
    let dead_end = dead_end.map(|variable| format!(" Dead end: {} has none left.", subject.name(variable)));
    let (who, dead_end) = (inference.about().title, dead_end.unwrap_or_default());
    let Some((variable, value)) = history.latest else {
        return format!("Before the search, {who} removes {what}.{dead_end}");
    };
    // The undoing that led here has been passed over, so it is told.
    let retry = match history.branches[..] {
        [.., earlier, _] if earlier.variable == variable => {
            let outcome = if earlier.solutions > 0 { "is done" } else { "has failed" };
            format!("{} {outcome}. ", subject.assignment(variable, earlier.value))
        }
        _ => String::new(),
    };
    let (assignment, who) = (subject.assignment(variable, value), capitalised(who));
    format!("{retry}Assign {assignment}. {who} removes {what}.{dead_end}")
}
