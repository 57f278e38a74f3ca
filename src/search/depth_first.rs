//! Backtracking search. The textbook's version recurses:
//!
//! ```text
//! search():
//!     if all are assigned: return true
//!     x ← choose a variable
//!     for each value v of x, in some order:
//!         assign x = v
//!         if infer(x) and search(): return true
//!         undo x = v
//!     return false
//! ```
//!
//! This one keeps the calls that are under way in a list, the *path*, so that it can pause before
//! any assignment.

use std::ops::ControlFlow::{self, Break, Continue};

use super::context::{Context, Halt};
use super::inference::backtracking;
use super::observer::{DeadEnd, Event, Observer};
use super::parts::Parts;
use super::retreat::Failure;
use crate::csp::{Value, Variable};

/// Goes on with `T`, or ends the search with its last event. So each `?` is a place where it can end.
type Next<T = ()> = ControlFlow<Event<'static>, T>;

#[derive(Clone, Copy, Debug)]
pub(super) struct DepthFirst {
    pub(super) parts: Parts,
    pub(super) wants_all: bool,
}

impl DepthFirst {
    /// Makes the assignment that is due, and goes on until the next one is known.
    pub(super) fn visit_node(
        self,
        search: &mut Context<'_, impl Observer>,
        due: Option<(Variable, Value)>,
    ) -> Next<(Variable, Value)> {
        let assigned = due.map(|(variable, value)| assign(search, variable, value));
        match self.parts.inference.infer(search, assigned) {
            Ok(()) => self.choose_variable(search)?,
            Err(Halt::DeadEnd(dead_end)) => self.go_back(search, Failure::DeadEnd(dead_end))?,
            Err(Halt::GaveUp) => return Break(Event::Stopped),
        }
        loop {
            match self.next_value(search) {
                Ok(assignment) => return Continue(assignment),
                Err(dead_end) => self.go_back(search, Failure::DeadEnd(dead_end))?,
            }
        }
    }

    /// Goes one level down. If every variable is assigned, this is a solution.
    fn choose_variable(self, search: &mut Context<'_, impl Observer>) -> Next {
        let Some(variable) = self.parts.order.choose(search) else {
            search.now.note_solution();
            return if self.wants_all {
                self.go_back(search, Failure::WantsMore)
            } else {
                Break(Event::Solved)
            };
        };
        // Without an inference the values need testing, unless the variable order has done that.
        let passing = backtracking::take_passing_values(search, variable);
        let values = passing.unwrap_or(search.state().domain(variable));
        search.now.descend(variable, values, search.prunes_nothing && passing.is_none());
        search.report(Event::Chosen { variable, values });
        self.parts.values.arrange(search, variable);
        Continue(())
    }

    /// The deepest chosen variable, with the next of its values that may be assigned.
    fn next_value(self, search: &mut Context<'_, impl Observer>) -> Result<(Variable, Value), DeadEnd> {
        let choice = *search.now.deepest();
        let variable = choice.variable;
        if choice.needs_tests && !choice.untried.is_empty() {
            backtracking::prepare_tests(search, variable);
        }
        while let Some((value, hopeful)) = search.now.try_next_value() {
            if hopeful && (!choice.needs_tests || backtracking::passes(search, variable, value)) {
                search.now.deepest().was_assigned = true;
                return Ok((variable, value));
            }
            self.parts.retreat.note_rejection(search, variable, value);
        }
        Err(DeadEnd::Exhausted { variable, tried: choice.was_assigned })
    }

    /// Undoes assignments up to the one that is to get its next value. If there is none, the search
    /// has been everywhere.
    fn go_back(self, search: &mut Context<'_, impl Observer>, failure: Failure) -> Next {
        search.report(match failure {
            Failure::DeadEnd(dead_end) => Event::DeadEnd(dead_end),
            Failure::WantsMore => Event::SolutionFound,
        });
        search.now.queue.clear();
        search.now.arcs.clear();
        let level = self.parts.retreat.level_to_resume(search, failure);
        while let Some(choice) = search.now.path.last() {
            if search.state().is_assigned(choice.variable) {
                undo(search);
            }
            if level == Some(search.now.path.len() - 1) {
                return Continue(());
            }
            search.now.path.pop();
        }
        Break(if search.now.solutions > 0 { Event::Solved } else { Event::Unsolvable })
    }
}

fn assign(search: &mut Context<'_, impl Observer>, variable: Variable, value: Value) -> Variable {
    search.now.state.push_assignment(variable, value);
    search.now.counters.assignments += 1;
    search.report(Event::Assigned { variable, value });
    variable
}

/// Takes back the latest assignment, and puts back all that was removed because of it.
fn undo(search: &mut Context<'_, impl Observer>) {
    let (variable, value) = search.now.state.pop_assignment();
    search.now.counters.backtracks += 1;
    search.report(Event::Backtracked { variable, value });
}
