//! Everything that changes during a search, and the two ways in which work is counted.

use super::queue::Queue;
use super::{DeadEnd, Event, Observer};
use crate::csp::{ConstraintId, Domain, Removal, State, Value, Variable, Verdicts};

/// The work of a search so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Values given to variables: the nodes visited. A value that a check rejects is not one.
    pub assignments: u64,
    /// Questions to one constraint about one value of one variable.
    pub checks: u64,
    /// Values removed from domains.
    pub pruned: u64,
    /// Assignments undone.
    pub backtracks: u64,
}

/// A variable that the search has chosen: one level of the search tree.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The variable. The state has its value, if it has one now.
    pub variable: Variable,
    /// The values that the search has not reached yet.
    pub untried: Domain,
    pub(super) tried: bool,
    /// Plain backtracking's tests, found at once but counted as the search reaches each value.
    pub(super) verdicts: Verdicts,
}

/// A search at one instant.
#[derive(Clone, Debug)]
pub struct Moment {
    pub(super) state: State,
    pub(super) counters: Counters,
    pub(super) path: Vec<Choice>,
    pub(super) queue: Queue,
}

impl Choice {
    #[inline]
    pub(super) fn new(variable: Variable, untried: Domain) -> Self {
        Self { variable, untried, tried: false, verdicts: Verdicts::default() }
    }

    #[inline]
    pub(super) fn take_lowest(&mut self) -> Option<Value> {
        let value = self.untried.min()?;
        self.untried = self.untried.without(value);
        Some(value)
    }
}

impl Moment {
    pub(super) fn new(state: State) -> Self {
        Self { state, counters: Counters::default(), path: Vec::new(), queue: Queue::default() }
    }

    /// The assignments and the domains.
    #[inline]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The work so far.
    #[inline]
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The chosen variables, from the root down. All are assigned, except perhaps the last.
    #[inline]
    pub fn path(&self) -> &[Choice] {
        &self.path
    }

    /// The constraints that wait for GAC, next first. It is emptied after a dead end is reported.
    pub fn queue(&self) -> impl Iterator<Item = ConstraintId> {
        self.queue.iter()
    }

    /// How many constraints GAC has taken off its queue in the whole search; 0 for the others.
    #[inline]
    pub fn revisions(&self) -> u64 {
        self.queue.popped()
    }

    #[inline]
    pub(super) fn deepest(&mut self) -> &mut Choice {
        self.path.last_mut().expect("a variable is chosen before its values are tried")
    }

    /// Counts and reports one consistency check, and returns its outcome.
    pub(super) fn check(
        &mut self,
        constraint: ConstraintId,
        variable: Variable,
        value: Value,
        passed: bool,
        observer: &mut impl Observer,
    ) -> bool {
        self.counters.checks += 1;
        observer.observe(Event::Checked { constraint, variable, value, passed }, self);
        passed
    }

    /// Removes the values that a constraint has rejected, and says if that emptied a domain.
    #[inline(always)]
    pub(super) fn prune<O: Observer>(
        &mut self,
        constraint: ConstraintId,
        removed: &[Removal],
        observer: &mut O,
    ) -> Result<(), DeadEnd> {
        let mut outcome = Ok(());
        for &Removal { variable, values } in removed {
            self.counters.pruned += values.len() as u64;
            self.state.remove(variable, values);
            if self.state.domain(variable).is_empty() {
                outcome = outcome.and(Err(DeadEnd::Emptied { constraint, variable }));
            }
        }
        if O::DETAILED {
            observer.observe(Event::Revised { constraint, removed }, self);
        }
        outcome
    }
}
