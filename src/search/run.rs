//! Running a search a node at a time, so that it can pause, go on, and be cloned.

use std::ops::ControlFlow::{Break, Continue};

use super::context::{Buffers, Context};
use super::depth_first::DepthFirst;
use super::inference::Inference;
use super::min_conflicts::MinConflicts;
use super::moment::Moment;
use super::observer::{Event, Observer};
use super::parts::Parts;
use crate::csp::{State, Value, Variable};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It found a solution, or all of them.
    Solved,
    /// There is no solution.
    Unsolvable,
}

/// Where to pause: after the first node at whose end either counter has reached its mark. The marks
/// count from the start of the search, not from the last pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// It is met exactly, since each node makes one assignment.
    pub assignments: u64,
    /// It may be passed by the checks of one node.
    pub checks: u64,
}

impl Budget {
    /// Runs to the end.
    pub const UNLIMITED: Self = Self { assignments: u64::MAX, checks: u64::MAX };
    /// Visits one node.
    pub const ONE_NODE: Self = Self::assignments(0);

    /// Pauses at the end of the node that starts with this assignment.
    pub const fn assignments(assignments: u64) -> Self {
        Self { assignments, ..Self::UNLIMITED }
    }

    /// Pauses at the end of the node that makes this check.
    pub const fn checks(checks: u64) -> Self {
        Self { checks, ..Self::UNLIMITED }
    }
}

/// A search that can pause. The assigned variables of the state that it starts from are the givens.
/// If they break a constraint already, or a domain is empty, it has ended as unsolvable, with nothing
/// counted or reported.
#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    /// It is away only while [`Search::run`] works on it.
    kept: Option<(Moment, Buffers)>,
    /// The assignment with which the next node starts; the root has none.
    due: Option<(Variable, Value)>,
    ended: bool,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug)]
enum Method {
    DepthFirst(DepthFirst),
    Local(Box<MinConflicts>),
}

impl Search {
    /// A search for the first solution, which is then in its state. Panics if there is a
    /// [`Parts::objection`].
    pub fn depth_first(state: State, parts: Parts) -> Self {
        assert_eq!(parts.objection(), None);
        Self::start(Method::DepthFirst(DepthFirst { parts, wants_all: false }), state)
    }

    /// A search that backtracks from each solution, and counts them.
    pub fn for_all_solutions(state: State, parts: Parts) -> Self {
        assert_eq!(parts.objection(), None);
        Self::start(Method::DepthFirst(DepthFirst { parts, wants_all: true }), state)
    }

    /// Local search. It finds a solution or [is stopped](Search::was_stopped).
    pub fn min_conflicts(state: State, seed: u32) -> Self {
        Self::start(Method::Local(Box::new(MinConflicts::new(&state, seed))), state)
    }

    fn start(method: Method, mut state: State) -> Self {
        let ended = (0..state.csp().constraints().len()).any(|constraint| state.breaks(constraint))
            || state.variables().any(|variable| state.domain(variable).is_empty());
        state.commit();
        let outcome = ended.then_some(Outcome::Unsolvable);
        Self { method, kept: Some((Moment::new(state), Buffers::default())), due: None, ended, outcome }
    }

    /// Its parts, unless it is local search.
    pub fn parts(&self) -> Option<Parts> {
        if let Method::DepthFirst(DepthFirst { parts, .. }) = self.method { Some(parts) } else { None }
    }

    /// Where the search stands.
    pub fn moment(&self) -> &Moment {
        &self.kept.as_ref().expect("no run is under way").0
    }

    /// The tuples that the revisions of the node just visited went through.
    pub(crate) fn tuples(&self) -> u64 {
        self.kept.as_ref().map_or(0, |(_, buffers)| buffers.tuples)
    }

    /// Whether the root node has been visited.
    pub fn has_started(&self) -> bool {
        self.due.is_some() || self.ended
    }

    /// How it ended, if it has, and was not stopped.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether it has ended without an outcome: local search has made its last move, or the
    /// observer has given up a long revision.
    pub fn was_stopped(&self) -> bool {
        self.ended && self.outcome.is_none()
    }

    /// Visits at least one node, unless the search has ended, and goes on until it ends, the budget
    /// is spent or the observer wants a pause. Returns [`Search::outcome`].
    pub fn run<O: Observer>(&mut self, budget: Budget, observer: &mut O) -> Option<Outcome> {
        let (mut now, mut buffers) = self.kept.take().expect("no run is under way");
        let csp = &now.state.csp().clone();
        // Only a new search or a clone has to allocate.
        now.reserve();
        if buffers.remaining.is_empty() {
            buffers = Buffers::for_csp(csp);
        }
        let prunes_nothing = self.parts().is_some_and(|parts| parts.inference == Inference::None);
        let mut context = Context { csp, now, buffers, observer, prunes_nothing };
        let search = &mut context;

        while !self.ended {
            let next = match &mut self.method {
                Method::DepthFirst(method) => method.visit_node(search, self.due),
                Method::Local(method) => method.visit_node(search, self.due),
            };
            match next {
                Continue(assignment) => self.due = Some(assignment),
                Break(last_event) => {
                    search.report(last_event);
                    self.ended = true;
                    self.outcome = match last_event {
                        Event::Solved => Some(Outcome::Solved),
                        Event::Unsolvable => Some(Outcome::Unsolvable),
                        _ => None,
                    };
                }
            }
            let spent = search.now.counters;
            if spent.assignments >= budget.assignments
                || spent.checks >= budget.checks
                || search.observer.wants_pause()
            {
                break;
            }
        }
        self.kept = Some((context.now, context.buffers));
        self.outcome
    }
}
