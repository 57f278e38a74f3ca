//! Least-constraining value: try first the value that leaves the other variables the most.

use crate::csp::{Domain, Value, Variable};
use crate::search::about::{About, Lit};
use crate::search::context::Context;
use crate::search::observer::{Event, Observer};

pub(super) const ABOUT: About = About {
    name: "lcv",
    title: "least-constraining value",
    meaning: "Least-constraining value (LCV) tries first the value that rules out the fewest values of other variables.",
    checks: "LCV makes one for each value of another variable against which it scores a value.",
    line: "for each v of x, by score(x, v)",
    procedure: &[
        (0, "score(x, v), lowest first:", Lit::Never),
        (1, "count the others’ values", Lit::Score),
        (3, "that x = v rules out", Lit::Never),
    ],
};

pub(super) fn arrange(search: &mut Context<'_, impl Observer>, variable: Variable) {
    search.now.scored = Some(variable);
    search.now.scores.clear();
    let mut scores = [0; Domain::CAPACITY];
    for value in search.state().domain(variable) {
        let score = score(search, variable, value);
        scores[usize::from(value)] = score;
        search.now.scores.push((value, score));
        search.report(Event::Scored { variable, value, score });
    }
    search.now.agenda().sort_unstable_by_key(|&value| (scores[usize::from(value)], value));
}

/// How many values of other variables forward checking would remove. Each that it looks at is a check.
fn score(search: &mut Context<'_, impl Observer>, variable: Variable, value: Value) -> usize {
    let (state, ruled_out) = (&mut search.now.state, &mut search.buffers.ruled_out);
    ruled_out.fill(Domain::EMPTY);
    let mut score = 0;
    state.push_assignment(variable, value);
    for &link in search.csp.links(variable) {
        let mut start = 0;
        while let Some((other, allowed)) = state.next_testable(link, Some(variable), start) {
            search.now.counters.checks += u64::from(state.open_sizes()[other]);
            // Two constraints may rule out the same value, which counts once.
            let newly = state.domain(other) - allowed - ruled_out[other];
            ruled_out[other] = ruled_out[other] | newly;
            score += newly.len();
            start = other + 1;
        }
    }
    state.pop_assignment();
    score
}
