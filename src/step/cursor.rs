//! The search between two nodes, with what stepping adds to it: the step count, the tree, the heat.

use super::pace::Place;
use crate::csp::{ConstraintId, Domain, Value, Variable};
use crate::search::{Budget, DeadEnd, Detailed, Event, Inference, Moment, Observer, Search};

/// An assignment on the current path, or a failed one that branches off it.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) variable: Variable,
    pub(super) value: Value,
    /// The step that made it.
    pub(super) step: u64,
    /// Which assignment of the search it was.
    number: u64,
    /// The assignments in its subtree, itself included, once it has failed; until then 0.
    pub(super) size: u64,
    /// The step of the dead end that undid it.
    pub(super) failed_at: u64,
}

/// All that a cell shows of the search's state.
pub(super) type Look = (Option<Value>, Domain);

pub(super) fn look(moment: &Moment, cell: Variable) -> Look {
    (moment.state().value(cell), moment.state().domain(cell))
}

/// Counts steps without hearing of each check or revision, so the search keeps its speed.
#[derive(Clone)]
pub(super) struct Ledger {
    inference: Inference,
    /// The steps so far that the search's own counters do not hold.
    events: u64,
    /// Depth first. A failed subtree is folded into its root, so this stays short.
    pub(super) branches: Vec<Branch>,
    /// The assignments to each variable.
    pub(super) heat: Vec<u64>,
    pub(super) latest: Option<(Variable, Value)>,
}

impl Ledger {
    /// The number of the latest step. Under forward checking it lags until the inference has ended.
    #[inline]
    fn step(&self, moment: &Moment) -> u64 {
        match self.inference {
            Inference::None => self.events + moment.counters().checks,
            _ => self.events + moment.revisions(),
        }
    }

    #[inline(always)]
    pub(super) fn record(&mut self, event: Event<'_>, moment: &Moment) {
        match event {
            Event::Chosen { .. } | Event::Solved | Event::Unsolvable => self.events += 1,
            Event::Assigned { variable, value } => {
                self.events += 1;
                let (step, number) = (self.step(moment), moment.counters().assignments);
                self.branches.push(Branch { variable, value, step, number, size: 0, failed_at: 0 });
                self.heat[variable] += 1;
                self.latest = Some((variable, value));
            }
            Event::Propagated => self.count_forward_checking(moment, ConstraintId::MAX),
            Event::DeadEnd(dead_end) => {
                if let DeadEnd::Emptied { constraint, .. } = dead_end {
                    self.count_forward_checking(moment, constraint);
                }
                self.events += 1;
            }
            Event::Backtracked { .. } => {
                self.fold(moment);
                self.events += 1;
            }
            _ => {}
        }
    }

    /// Forward checking has revised each constraint with one unassigned variable, up to `last`.
    fn count_forward_checking(&mut self, moment: &Moment, last: ConstraintId) {
        if self.inference != Inference::ForwardChecking {
            return;
        }
        let state = moment.state();
        let revised = |&id: &ConstraintId| id <= last && state.last_unassigned(id).is_some();
        self.events += match self.latest {
            Some((variable, _)) => state.csp().constraints_on(variable).filter(revised).count(),
            None => (0..state.csp().constraints().len()).filter(revised).count(),
        } as u64;
    }

    #[inline]
    fn fold(&mut self, moment: &Moment) {
        let failed_at = self.step(moment);
        while self.branches.pop_if(|branch| branch.size > 0).is_some() {}
        if let Some(undone) = self.branches.last_mut() {
            undone.size = moment.counters().assignments - undone.number + 1;
            undone.failed_at = failed_at;
        }
    }
}

/// A ledger at work, which can also notice that one cell no longer looks as it did.
struct Watcher<'a> {
    ledger: &'a mut Ledger,
    watched: Option<(Variable, Look)>,
    changed: bool,
}

impl Observer for Watcher<'_> {
    #[inline(always)]
    fn observe(&mut self, event: Event<'_>, moment: &Moment) {
        self.ledger.record(event, moment);
        self.changed |= self.watched.is_some_and(|(cell, before)| look(moment, cell) != before);
    }
}

/// A paused search. A clone is a checkpoint.
#[derive(Clone)]
pub(super) struct Cursor {
    search: Search,
    pub(super) ledger: Ledger,
    /// The first step of the next node, or after the end what would be.
    pub(super) next: Place,
    pub(super) ended: bool,
    /// The puzzle breaks a rule, so step 0 is all there is.
    hopeless: bool,
}

impl Cursor {
    pub(super) fn new(search: Search, hopeless: bool) -> Self {
        let ledger = Ledger {
            inference: search.strategy().inference,
            events: 0,
            branches: Vec::new(),
            heat: vec![0; search.moment().state().variables().len()],
            latest: None,
        };
        Self { search, ledger, next: Place::default(), ended: false, hopeless }
    }

    pub(super) fn search(&self) -> &Search {
        &self.search
    }

    /// Visits the next node at full speed. Returns whether the watched cell changed in it.
    pub(super) fn visit(&mut self, watched: Option<(Variable, Look)>) -> bool {
        let mut watcher = Watcher { ledger: &mut self.ledger, watched, changed: false };
        self.ended = self.hopeless || self.search.run(Budget::ONE_NODE, &mut watcher).is_some();
        let changed = watcher.changed;
        self.note_place();
        changed
    }

    /// Visits the next node, and reports every event in it.
    pub(super) fn visit_in_detail(&mut self, report: &mut dyn FnMut(Event<'_>, &Moment, &Ledger)) {
        let ledger = &mut self.ledger;
        let mut observe = |event: Event<'_>, moment: &Moment| {
            ledger.record(event, moment);
            report(event, moment, ledger);
        };
        self.ended =
            self.hopeless || self.search.run(Budget::ONE_NODE, &mut Detailed(&mut observe)).is_some();
        self.note_place();
    }

    #[inline]
    fn note_place(&mut self) {
        let moment = self.search.moment();
        let counters = moment.counters();
        self.next = Place {
            step: self.ledger.step(moment) + 1,
            assignments: counters.assignments + 1,
            checks: counters.checks,
            offset: 0,
        };
    }
}
