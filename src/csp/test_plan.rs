//! What testing the values of one variable will find, worked out for all of them at once.

use super::domain::{Domain, Value, Variable};
use super::problem::{ConstraintId, Csp};
use super::state::State;

/// The constraints on a variable whose other variables are all assigned, and for each value the
/// first of them that rejects it.
#[derive(Debug, Default)]
pub(crate) struct TestPlan {
    /// In model order. Only the first `count` are in use.
    constraints: Vec<ConstraintId>,
    count: usize,
    /// For each value a place in `constraints`, or `NONE`. One more entry takes what is written for
    /// an unassigned variable, which is faster than a branch that cannot be predicted.
    first_rejections: Vec<u32>,
}

const NONE: u32 = u32::MAX;

impl TestPlan {
    pub(crate) fn for_csp(csp: &Csp) -> Self {
        let most_constraints = (0..csp.domains().len()).map(|variable| csp.links(variable).len()).max();
        let values = csp
            .domains()
            .iter()
            .filter_map(|&domain| domain.max())
            .max()
            .map_or(0, |last| usize::from(last) + 1);
        Self {
            constraints: vec![0; most_constraints.unwrap_or(0)],
            count: 0,
            first_rejections: vec![NONE; values + 1],
        }
    }

    /// Makes it the plan for an unassigned variable.
    #[inline(never)]
    pub(crate) fn make(&mut self, state: &State, variable: Variable) {
        let (constraints, first_rejections) = (&mut self.constraints[..], &mut self.first_rejections[..]);
        let (mut count, spare) = (0, first_rejections.len() - 1);
        first_rejections.fill(NONE);
        for &link in state.csp().links(variable) {
            let mut reject =
                |value: usize| first_rejections[value] = first_rejections[value].min(count as u32);
            let can_tell = match link.rival().map(|rival| state.value(rival)) {
                Some(taken) => {
                    reject(taken.map_or(spare, usize::from));
                    taken.is_some()
                }
                None => state.allowed(link, variable).is_some_and(|allowed: Domain| {
                    (state.domain(variable) - allowed).into_iter().for_each(|value| reject(value.into()));
                    true
                }),
            };
            constraints[count] = link.constraint();
            count += usize::from(can_tell);
        }
        self.count = count;
    }

    /// How many constraints a value is checked against, up to the first that rejects it, and
    /// whether there is such a one.
    #[inline]
    pub(crate) fn checks_of(&self, value: Value) -> (usize, bool) {
        let first_rejection = self.first_rejections[usize::from(value)];
        (self.count.min((first_rejection as usize).saturating_add(1)), first_rejection != NONE)
    }

    /// The constraint of a value's check, counted from 0.
    #[inline]
    pub(crate) fn constraint(&self, check: usize) -> ConstraintId {
        // With no way to panic, the look-up goes when nobody watches.
        self.constraints.get(check).copied().unwrap_or_default()
    }
}
