//! The one search loop. It keeps its own stack instead of recursing, so it can pause and be cloned.

use std::ops::ControlFlow::{self, Break, Continue};

use super::queue::Queue;
use super::{Choice, DeadEnd, Event, Inference, Moment, Observer, Order, Strategy};
use super::{backtracking, forward_checking, gac, order};
use crate::csp::{Csp, State, Value, Variable, push_reserved};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The state holds the first solution.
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

/// A depth-first search for the first solution.
#[derive(Clone, Debug)]
pub struct Search {
    strategy: Strategy,
    now: Moment,
    /// The assignment with which the next node starts; the root has none.
    due: Option<(Variable, Value)>,
    outcome: Option<Outcome>,
}

impl Search {
    /// A search from `state`, whose assigned variables are the givens. If they break a constraint
    /// already, or a domain is empty, it has ended as unsolvable, with nothing counted or reported.
    pub fn new(mut state: State, strategy: Strategy) -> Self {
        let constraints = state.csp().constraints().len();
        let hopeless = (0..constraints).any(|constraint| state.breaks(constraint))
            || state.variables().any(|variable| state.domain(variable).is_empty());
        state.commit();
        let mut now = Moment::new(state);
        if strategy.inference == Inference::Gac {
            now.queue = Queue::new(constraints);
        }
        Self { strategy, now, due: None, outcome: hopeless.then_some(Outcome::Unsolvable) }
    }

    /// The inference and the variable order.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Where the search stands.
    pub fn moment(&self) -> &Moment {
        &self.now
    }

    /// Whether the root node has been visited.
    pub fn has_started(&self) -> bool {
        self.due.is_some() || self.outcome.is_some()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Visits at least one node, unless the search has ended, and goes on until it ends, the budget
    /// is spent or the observer wants a pause. Returns [`Search::outcome`].
    pub fn run<O: Observer>(&mut self, budget: Budget, observer: &mut O) -> Option<Outcome> {
        let csp = self.now.state.csp().clone();
        // The only allocations, and only in a new search or a clone.
        self.now.state.reserve();
        self.now.path.reserve(csp.domains().len() - self.now.path.len());

        // The same loop each time. Naming the inference lets the compiler leave out the other two.
        match self.strategy.inference {
            inference if O::DETAILED => self.visit_nodes(&csp, inference, budget, observer),
            Inference::None => self.visit_nodes(&csp, Inference::None, budget, observer),
            Inference::ForwardChecking => {
                self.visit_nodes(&csp, Inference::ForwardChecking, budget, observer)
            }
            Inference::Gac => self.visit_nodes(&csp, Inference::Gac, budget, observer),
        }
        self.outcome
    }

    #[inline(always)]
    fn visit_nodes(&mut self, csp: &Csp, inference: Inference, budget: Budget, observer: &mut impl Observer) {
        let strategy = Strategy { inference, ..self.strategy };
        while self.outcome.is_none() {
            self.outcome = self.visit_node(csp, strategy, observer).break_value();
            let spent = self.now.counters;
            if spent.assignments >= budget.assignments
                || spent.checks >= budget.checks
                || observer.wants_pause()
            {
                break;
            }
        }
    }

    /// Makes the assignment that is due, and goes on until the next one is known. Each `?` is a place
    /// where the search can end.
    #[inline(always)]
    fn visit_node(
        &mut self,
        csp: &Csp,
        strategy: Strategy,
        observer: &mut impl Observer,
    ) -> ControlFlow<Outcome> {
        let assigned = self.due.map(|(variable, value)| self.assign(variable, value, observer));
        match self.infer(csp, strategy, assigned, observer) {
            Ok(()) => self.choose_variable(csp, strategy, observer)?,
            Err(dead_end) => self.backtrack(dead_end, observer)?,
        }
        self.due = loop {
            match self.next_value(csp, strategy, observer) {
                Ok(assignment) => break Some(assignment),
                Err(dead_end) => self.backtrack(dead_end, observer)?,
            }
        };
        Continue(())
    }

    #[inline(always)]
    fn assign(&mut self, variable: Variable, value: Value, observer: &mut impl Observer) -> Variable {
        self.now.state.push_assignment(variable, value);
        self.now.counters.assignments += 1;
        observer.observe(Event::Assigned { variable, value }, &self.now);
        variable
    }

    #[inline(always)]
    fn infer(
        &mut self,
        csp: &Csp,
        strategy: Strategy,
        assigned: Option<Variable>,
        observer: &mut impl Observer,
    ) -> Result<(), DeadEnd> {
        match strategy.inference {
            Inference::None => return Ok(()),
            Inference::ForwardChecking => {
                forward_checking::propagate(csp, &mut self.now, assigned, observer)?
            }
            Inference::Gac => gac::propagate(csp, &mut self.now, assigned, observer)?,
        }
        observer.observe(Event::Propagated, &self.now);
        Ok(())
    }

    /// Goes one level down. If every variable is assigned, this is a solution.
    #[inline(always)]
    fn choose_variable(
        &mut self,
        csp: &Csp,
        strategy: Strategy,
        observer: &mut impl Observer,
    ) -> ControlFlow<Outcome> {
        let chosen = match (strategy.order, strategy.inference) {
            (Order::FirstUnassigned, _) => order::first_unassigned(&self.now),
            (Order::Mrv, Inference::None) => order::fewest_passing_values(csp, &mut self.now, observer),
            (Order::Mrv, _) => order::fewest_remaining_values(&self.now.state),
        };
        let Some((variable, values)) = chosen else {
            observer.observe(Event::Solved, &self.now);
            return Break(Outcome::Solved);
        };
        push_reserved(&mut self.now.path, Choice::new(variable, values));
        observer.observe(Event::Chosen { variable, values }, &self.now);
        Continue(())
    }

    /// The lowest value that the deepest chosen variable has yet to be given.
    #[inline(always)]
    fn next_value(
        &mut self,
        csp: &Csp,
        strategy: Strategy,
        observer: &mut impl Observer,
    ) -> Result<(Variable, Value), DeadEnd> {
        // In the other five, the inference or the variable order has tested the values already.
        let value = match strategy {
            Strategy { inference: Inference::None, order: Order::FirstUnassigned } => {
                backtracking::next_passing_value(csp, &mut self.now, observer)
            }
            _ => self.now.deepest().take_lowest(),
        };
        let choice = self.now.deepest();
        let tried = std::mem::replace(&mut choice.tried, true);
        value
            .map(|value| (choice.variable, value))
            .ok_or(DeadEnd::Exhausted { variable: choice.variable, tried })
    }

    /// Undoes the latest assignment. If there is none, every possibility has failed.
    #[inline(always)]
    fn backtrack(&mut self, dead_end: DeadEnd, observer: &mut impl Observer) -> ControlFlow<Outcome> {
        observer.observe(Event::DeadEnd(dead_end), &self.now);
        match dead_end {
            DeadEnd::Emptied { .. } => self.now.queue.clear(),
            DeadEnd::Exhausted { .. } => drop(self.now.path.pop()),
        }
        if self.now.path.is_empty() {
            observer.observe(Event::Unsolvable, &self.now);
            return Break(Outcome::Unsolvable);
        }
        let (variable, value) = self.now.state.pop_assignment();
        self.now.counters.backtracks += 1;
        observer.observe(Event::Backtracked { variable, value }, &self.now);
        Continue(())
    }
}
