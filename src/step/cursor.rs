//! The search between two nodes, with its history.

use super::history::History;
use super::pace::Place;
use super::stop::Stop;
use crate::csp::{Domain, Value, Variable};
use crate::search::{Budget, Event, Inference, Moment, Observer, Search};

/// Showing a step replays its node, so a node with more tuples than this ends the search instead.
pub(super) const MAX_TUPLES: u64 = 10_000_000;

/// A variable's value, and the values that it has left.
pub(super) type VariableState = (Option<Value>, Domain);

#[inline]
pub(super) fn state_of(moment: &Moment, variable: Variable) -> VariableState {
    (moment.state().value(variable), moment.state().domain(variable))
}

/// Keeps the history, and passes each event on with the kind of stop that it is, if it is a step.
struct Chronicler<'a, F> {
    history: &'a mut History,
    tests: bool,
    /// Once this step is made, a long revision is not worth waiting for.
    last_wanted: u64,
    report: F,
}

impl<F: FnMut(Event<'_>, Option<Stop>, &Moment, &History)> Observer for Chronicler<'_, F> {
    const DETAILED: bool = true;
    const EVERY_VALUE: bool = false;

    #[inline(always)]
    fn observe(&mut self, event: Event<'_>, moment: &Moment) {
        let stop = Stop::of(event, self.tests);
        if stop.is_some() {
            self.history.record(event, moment);
        }
        (self.report)(event, stop, moment, self.history);
    }

    fn wants_stop(&mut self, tuples: u64, _: u64) -> bool {
        tuples > MAX_TUPLES || self.history.step >= self.last_wanted
    }
}

/// A paused search. A clone is a checkpoint.
#[derive(Clone)]
pub(super) struct Cursor {
    search: Search,
    pub(super) history: History,
    /// The first step of the next node, or after the end what would be.
    pub(super) next: Place,
    pub(super) ended: bool,
    /// The tuples that all revisions so far have gone through.
    pub(super) tuples: u64,
    /// The givens break a rule, so step 0 is all there is.
    hopeless: bool,
}

impl Cursor {
    pub(super) fn new(search: Search, hopeless: bool) -> Self {
        let history = History::new(search.moment().state().variables().len());
        Self { search, history, next: Place::default(), ended: false, tuples: 0, hopeless }
    }

    pub(super) fn moment(&self) -> &Moment {
        self.search.moment()
    }

    /// Visits the next node at full speed. Returns whether the watched variable changed in it.
    pub(super) fn visit(&mut self, watched: Option<(Variable, VariableState)>) -> bool {
        let Some((variable, before)) = watched else {
            self.visit_with(u64::MAX, |_, _, _, _| {});
            return false;
        };
        let mut changed = false;
        self.visit_in_detail(&mut |_, _, moment, _| changed |= state_of(moment, variable) != before);
        changed
    }

    /// Visits the next node, and reports every event in it.
    pub(super) fn visit_in_detail(&mut self, report: &mut Report<'_>) {
        self.visit_with(u64::MAX, report);
    }

    /// Reports the next node's events at least as far as a step, and all that belongs to it.
    pub(super) fn replay_to(&self, step: u64, report: &mut Report<'_>) {
        self.clone().visit_with(step, report);
    }

    fn visit_with(
        &mut self,
        last_wanted: u64,
        report: impl FnMut(Event<'_>, Option<Stop>, &Moment, &History),
    ) {
        let tests = self.search.parts().is_some_and(|parts| parts.inference == Inference::None);
        let chronicler = &mut Chronicler { history: &mut self.history, tests, last_wanted, report };
        self.ended = self.hopeless
            || self.search.run(Budget::ONE_NODE, chronicler).is_some()
            || self.search.was_stopped();
        self.tuples += self.search.tuples();
        let counters = self.search.moment().counters();
        self.next = Place {
            step: self.history.step + 1,
            assignments: counters.assignments + 1,
            checks: counters.checks,
            offset: 0,
        };
    }
}

type Report<'a> = dyn FnMut(Event<'_>, Option<Stop>, &Moment, &History) + 'a;
