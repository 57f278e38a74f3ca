//! The two inferences on their own, for a search that someone else writes.

use super::queue::Queue;
use super::{DeadEnd, Detailed, Event, Moment, forward_checking, gac};
use crate::csp::{Csp, State, Value, Variable};

/// What a propagator did. [`State::undo`] takes it back, with the assignment that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Propagation {
    /// Whether it proved that the state leads to no solution: a domain is empty, or the variables of
    /// a constraint that it had to look at are all assigned, and break it.
    pub dead_end: bool,
    /// The values that it removed, in that order; at a dead end too.
    pub pruned: Vec<(Variable, Value)>,
    /// The consistency checks that it made.
    pub checks: u64,
}

/// Forward checking, from the variable just assigned or, with `None`, over all constraints. A
/// variable that is not assigned, or does not exist, counts as `None`.
///
/// ```
/// use gridlab::csp::{Constraint, Csp, Domain, State};
/// use gridlab::search::{enforce_gac, forward_check};
///
/// // x, y and z are 1 to 3, x ≠ y, and y + z = 3.
/// let (x, y, z) = (0, 1, 2);
/// let constraints = vec![Constraint::NotEqual([x, y]), Constraint::Sum(vec![y, z], 3)];
/// let mut state = State::new(&Csp::new(vec![Domain::range(1, 3); 3], constraints)?);
///
/// // Forward checking leaves the sum alone while it has two unassigned variables.
/// state.assign(x, 1)?;
/// assert_eq!(forward_check(&mut state, Some(x)).pruned, [(y, 1)]);
/// state.undo();
///
/// // GAC follows the removal into the sum.
/// state.assign(x, 1)?;
/// let propagation = enforce_gac(&mut state, Some(x));
/// assert!(!propagation.dead_end);
/// assert_eq!(propagation.pruned, [(y, 1), (y, 3), (z, 2), (z, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forward_check(state: &mut State, assigned: Option<Variable>) -> Propagation {
    record(state, assigned, |csp, now, assigned, observer| {
        forward_checking::propagate(csp, now, assigned, observer)
    })
}

/// Generalised arc consistency, with the same arguments as [`forward_check`], which has an example.
pub fn enforce_gac(state: &mut State, assigned: Option<Variable>) -> Propagation {
    record(state, assigned, |csp, now, assigned, observer| {
        now.queue = Queue::new(csp.constraints().len());
        gac::propagate(csp, now, assigned, observer)
    })
}

type Propagator = fn(&Csp, &mut Moment, Option<Variable>, &mut Detailed<'_>) -> Result<(), DeadEnd>;

fn record(state: &mut State, assigned: Option<Variable>, propagate: Propagator) -> Propagation {
    let csp = state.csp().clone();
    let assigned =
        assigned.filter(|variable| state.variables().contains(variable) && state.value(*variable).is_some());

    // A search never gets into these states, but a caller can.
    let is_violated = |constraint: usize| {
        let mut scope = csp.constraints()[constraint].scope().iter();
        state.breaks(constraint) && scope.all(|&variable| state.value(variable).is_some())
    };
    let violated = match assigned {
        Some(variable) => csp.constraints_on(variable).any(is_violated),
        None => (0..csp.constraints().len()).any(is_violated),
    };
    if violated || state.variables().any(|variable| state.domain(variable).is_empty()) {
        return Propagation { dead_end: true, ..Propagation::default() };
    }

    let mut pruned = Vec::new();
    let mut note_removals = |event: Event<'_>, _: &Moment| {
        if let Event::Revised { removed, .. } = event {
            for removal in removed {
                pruned.extend(removal.values.into_iter().map(|value| (removal.variable, value)));
            }
        }
    };
    let mut now = Moment::new(state.clone());
    now.state.reserve();
    let dead_end = propagate(&csp, &mut now, assigned, &mut Detailed(&mut note_removals)).is_err();
    *state = now.state;
    Propagation { dead_end, pruned, checks: now.counters.checks }
}
