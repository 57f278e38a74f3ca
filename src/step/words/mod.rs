//! The sentence for each step, made from the search's own event and the domains at that moment.

mod all_different;
mod constraint;
mod local;
mod retreat;
mod scope;
mod sum;
mod summary;

pub(super) use constraint::revision;
pub(super) use scope::Told;
pub(super) use summary::summary;

use super::cursor::MAX_TUPLES;
use super::state::StepKind;
use super::subject::Subject;
use crate::csp::{Constraint, Domain, Removal, Value, Variable};
use crate::search::{Event, Hindsight, Inference, Moment, Parts, Reason, ValueOrder};
use crate::text::{counted, thousands};

/// The most variables whose values one sentence lists. The board shows them all.
const MAX_NAMED: usize = 8;

pub(super) struct Narrator<'a> {
    pub(super) subject: &'a Subject,
    /// Just after the event.
    pub(super) moment: &'a Moment,
    /// For each variable, the values that have failed backtracking's latest tests.
    pub(super) rejected: &'a [Domain],
    /// What the latest undoing put back.
    pub(super) restored: &'a [Removal],
    /// The variable of AC-3's latest arc.
    pub(super) arc: Option<Variable>,
    /// Where a jump that is under way ends, if anywhere.
    pub(super) jump: Option<Option<Variable>>,
}

/// Follows the sentence of a step that put constraints or arcs on the queue.
pub(super) fn joined(subject: &Subject, count: u64) -> String {
    let what = counted(count, if subject.infers(Inference::Ac3) { "arc" } else { "constraint" });
    match count {
        0 => String::new(),
        1 => format!(" {what} joins the queue."),
        _ => format!(" {what} join the queue."),
    }
}

/// Follows the sentence of the step with which an inference ends well.
pub(super) fn propagated(subject: &Subject, kind: StepKind) -> &'static str {
    match kind {
        StepKind::Start => " There is none.",
        _ if subject.infers(Inference::ForwardChecking) => " Forward checking has no more to revise.",
        _ => " The queue is empty.",
    }
}

impl Narrator<'_> {
    pub(super) fn start(&self) -> String {
        let (subject, state) = (self.subject, self.moment.state());
        let opening = match subject.parts().map(|parts| parts.inference) {
            Some(Inference::None) => {
                "Backtracking removes no values: it checks each when it comes to it.".to_owned()
            }
            Some(Inference::ForwardChecking) => {
                format!("Forward checking first revises each constraint with one {}.", subject.open_noun())
            }
            Some(Inference::Gac) => "GAC first revises every constraint.".to_owned(),
            Some(Inference::Ac3) => "AC-3 first revises every arc.".to_owned(),
            None => "Min-conflicts first gives each a value, and then mends what is broken.".to_owned(),
        };
        let mut domains = state.unassigned().map(|variable| subject.domain(variable, state.domain(variable)));
        let shared = itertools::Itertools::all_equal_value(&mut domains)
            .map(|values| format!(", with the values {values}"));
        let open = counted(state.unassigned().count() as u64, &subject.open_noun());
        format!("Start: {open}{}. {opening}", shared.unwrap_or_default())
    }

    pub(super) fn tell(&self, event: Event<'_>) -> Told {
        let (subject, moment, state) = (self.subject, self.moment, self.moment.state());
        let counters = moment.counters();
        let work = || {
            format!(
                "{} and {}",
                counted(counters.assignments, "assignment"),
                counted(counters.checks, "check")
            )
        };
        let (noun, solutions) = (subject.noun(), moment.solutions());
        Told::from(match (event, subject.parts()) {
            (Event::Solved, Some(_)) if subject.options.all => {
                format!(
                    "Done: every possibility has been tried, and {} found, after {}.",
                    counted(solutions, "solution"),
                    work()
                )
            }
            (Event::Solved, Some(_)) => format!("Solved: every {noun} has a value, after {}.", work()),
            (Event::Solved, None) => format!("Solved: no constraint is broken, after {}.", work()),
            (_, None) => local::tell(subject, moment, event),
            (Event::Chosen { variable, values }, Some(parts)) => self.choice(parts, variable, values),
            (Event::Scored { variable, value, score }, _) => self.score(variable, value, score),
            (Event::Checked { constraint, variable, value, passed }, _) => {
                return constraint::check(subject, state, constraint, (variable, value), passed);
            }
            (Event::Revised { constraint, removed }, _) => {
                return constraint::revision(subject, state, constraint, self.arc, removed);
            }
            (Event::Assigned { variable, value }, Some(parts)) => self.assignment(parts, variable, value),
            (Event::DeadEnd(dead_end), _) => retreat::dead_end(subject, moment, dead_end),
            (Event::Jumping { from, to }, _) => return retreat::jump(subject, moment, from, to),
            (Event::Backtracked { variable, value }, _) => {
                let is_passed_over = self.jump.is_some_and(|target| target != Some(variable));
                retreat::undo(subject, moment, (variable, value), self.restored, is_passed_over)
            }
            (Event::SolutionFound, _) => {
                format!(
                    "Solution {}: every {noun} has a value. The search goes back to look for more.",
                    thousands(solutions)
                )
            }
            (Event::Stopped, _) => format!(
                "Stopped: this inference has more than {} tuples to go through, too many to step. Solve can run it.",
                thousands(MAX_TUPLES)
            ),
            _ => format!("There is no solution: every possibility has failed, after {}.", work()),
        })
    }

    /// Why the variable order took this variable.
    pub(super) fn reason(&self, parts: Parts, chosen: Variable) -> Reason {
        let state = self.moment.state();
        parts.order.reason(&Hindsight {
            state,
            chosen,
            remaining: &|variable| (state.domain(variable) - self.rejected[variable]).len(),
            prunes_nothing: parts.inference == Inference::None,
            noun: self.subject.noun(),
            open_noun: &self.subject.open_noun(),
        })
    }

    fn choice(&self, parts: Parts, variable: Variable, values: Domain) -> String {
        let (name, why) = (self.subject.name(variable), self.reason(parts, variable).words);
        format!("Choose {name}: {why}. To try: {}.", self.subject.domain(variable, values))
    }

    fn score(&self, variable: Variable, value: Value, score: usize) -> String {
        let (tried, noun) = (self.subject.assignment(variable, value), self.subject.noun());
        format!("Score {tried}: it would rule out {} of other {noun}s.", counted(score as u64, "value"))
    }

    fn assignment(&self, parts: Parts, variable: Variable, value: Value) -> String {
        let choice = self.moment.path().last().expect("a variable is chosen before it is assigned");

        let why = match parts.values {
            _ if choice.needs_tests => "no check rejects it",
            _ if choice.untried.is_empty() => "it is the only value left to try",
            ValueOrder::AsDeclared if self.subject.has_cells() => "it is the lowest value left to try",
            ValueOrder::AsDeclared => "it is the first value left to try",
            _ => "of the values left to try, it has the lowest score",
        };
        let blind_spot = self.unnoticed_repeat(variable, value).unwrap_or_default();
        format!("Assign {}: {why}.{blind_spot}", self.subject.assignment(variable, value))
    }

    /// Without GAC an all-different lets a repeat through, which would look like a bug if left unsaid.
    fn unnoticed_repeat(&self, variable: Variable, value: Value) -> Option<String> {
        let state = self.moment.state();
        let constraints = state.csp().constraints_on(variable).map(|id| &state.csp().constraints()[id]);
        let groups = constraints.filter(|constraint| matches!(constraint, Constraint::AllDifferent(_)));
        let is_twin = |&other: &Variable| other != variable && state.value(other) == Some(value);
        let twin = groups.flat_map(Constraint::scope).copied().find(is_twin)?;
        let (holding, open) = (self.subject.holding(twin, value), self.subject.open_noun());
        Some(format!(" {holding} too, but their all-different is tested only at its last {open}."))
    }
}
