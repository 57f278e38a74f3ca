//! Everything that changes during a search.

use fixedbitset::FixedBitSet;

use super::queue::Queue;
use crate::csp::{ConstraintId, Domain, State, Value, Variable, push_reserved};

/// The work of a search so far. [`Moment::tried`] is a fifth counter.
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
    /// The values that the search has not reached yet, less any that it has seen fail.
    pub untried: Domain,
    /// Whether its values have yet to be tested against the assigned variables.
    pub(crate) needs_tests: bool,
    pub(super) was_assigned: bool,
    /// Where the values that it has not reached stand in the moment's agenda.
    next: usize,
    end: usize,
}

/// A search at one instant.
#[derive(Clone, Debug)]
pub struct Moment {
    pub(super) state: State,
    pub(super) counters: Counters,
    pub(super) tried: u64,
    pub(super) solutions: u64,
    pub(super) first_solution: Option<Vec<Value>>,
    pub(super) path: Vec<Choice>,
    /// The values of each chosen variable in the order in which they are tried, one after another.
    agenda: Vec<Value>,
    /// GAC's constraints.
    pub(super) queue: Queue,
    /// AC-3's arcs.
    pub(super) arcs: Queue,
    /// Under backjumping, the variables that each level of the path has learnt to blame.
    pub(super) blamed: Vec<FixedBitSet>,
    /// The variable that LCV or min-conflicts scored last, and the scores of its values.
    pub(super) scored: Option<Variable>,
    pub(super) scores: Vec<(Value, usize)>,
}

impl Moment {
    pub(super) fn new(state: State) -> Self {
        Self {
            state,
            counters: Counters::default(),
            tried: 0,
            solutions: 0,
            first_solution: None,
            path: Vec::new(),
            agenda: Vec::new(),
            queue: Queue::default(),
            arcs: Queue::default(),
            blamed: Vec::new(),
            scored: None,
            scores: Vec::new(),
        }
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

    /// The values that the search has come to for its chosen variables, whether they passed or not.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// The solutions found so far.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The first of them.
    pub fn first_solution(&self) -> Option<&[Value]> {
        self.first_solution.as_deref()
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

    /// The arcs that wait for AC-3, next first.
    pub fn arcs(&self) -> impl Iterator<Item = (ConstraintId, Variable)> {
        self.arcs.iter().map(|arc| self.state.csp().arcs()[arc])
    }

    /// How many constraints GAC, or arcs AC-3, has taken off its queue in the whole search.
    #[inline]
    pub fn revisions(&self) -> u64 {
        self.queue.popped + self.arcs.popped
    }

    /// [`Choice::untried`], in the order in which they will be tried.
    pub(crate) fn to_try(&self, choice: &Choice) -> impl Iterator<Item = Value> {
        self.agenda[choice.next..choice.end].iter().copied().filter(|&value| choice.untried.contains(value))
    }

    /// The scores of a variable's values, if it is the one that was scored last.
    pub(crate) fn scores_of(&self, variable: Variable) -> &[(Value, usize)] {
        if self.scored == Some(variable) { &self.scores } else { &[] }
    }

    #[inline]
    pub(super) fn deepest(&mut self) -> &mut Choice {
        self.path.last_mut().expect("a variable is chosen before its values are tried")
    }

    /// Goes one level down. Of the variable's values, only the `hopeful` may be assigned.
    #[inline]
    pub(super) fn descend(&mut self, variable: Variable, hopeful: Domain, needs_tests: bool) {
        let next = self.path.last().map_or(0, |above| above.end);
        self.agenda.truncate(next);
        self.state.domain(variable).into_iter().for_each(|value| push_reserved(&mut self.agenda, value));
        let end = self.agenda.len();
        self.path.push(Choice { variable, untried: hopeful, needs_tests, was_assigned: false, next, end });
    }

    /// The values that the deepest level has yet to come to, in their order.
    #[inline]
    pub(super) fn agenda(&mut self) -> &mut [Value] {
        let Choice { next, end, .. } = *self.deepest();
        &mut self.agenda[next..end]
    }

    /// Comes to the deepest level's next value, and says whether that is still hopeful.
    #[inline]
    pub(super) fn try_next_value(&mut self) -> Option<(Value, bool)> {
        let choice = self.path.last_mut().filter(|choice| choice.next < choice.end)?;
        let value = self.agenda[choice.next];
        self.tried += 1;
        let hopeful = choice.untried.contains(value);
        (choice.next, choice.untried) = (choice.next + 1, choice.untried.without(value));
        Some((value, hopeful))
    }

    pub(super) fn note_solution(&mut self) {
        self.solutions += 1;
        if self.first_solution.is_none() {
            self.first_solution = self.state.values();
        }
    }

    /// Reserves memory for the deepest search, so that no node allocates.
    pub(super) fn reserve(&mut self) {
        self.state.reserve();
        self.path.reserve(self.state.variables().len() - self.path.len());
        self.agenda.reserve(self.state.csp().value_count() - self.agenda.len());
    }

    /// About how many bytes a clone takes.
    pub(crate) fn footprint(&self) -> usize {
        let blame = self.blamed.len() * self.state.variables().len() / 8;
        self.state.footprint()
            + size_of_val(&self.path[..])
            + self.agenda.len()
            + blame
            + 8 * self.state.csp().arcs().len()
    }
}
