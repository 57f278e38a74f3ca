//! Backtracking's tests of all the values of a variable, in one pass over its constraints.

use super::lanes::{self, Lanes};
use super::{Csp, Domain, State, Variable};

/// Which values of a variable pass, and how many checks testing each one by one would take.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Verdicts {
    /// The values that no constraint rejects.
    pub(crate) passing: Domain,
    checks: [i16; 16],
}

impl Verdicts {
    /// Tests every value of an unassigned variable.
    #[inline(always)]
    pub(crate) fn of(csp: &Csp, state: &State, variable: Variable) -> Self {
        let links = csp.links(variable);
        let domain = state.domain(variable);

        // The constraints with no other unassigned variable are numbered from the last, which is 1.
        // Going backwards leaves each value with the number of the first to reject it, or with 0.
        let mut number = 0;
        let mut rejected_by = Lanes::splat(0);
        for group in links.groups().rev() {
            let tally = state.tallies[group];
            if tally.unassigned == 1 {
                number += 1;
                rejected_by =
                    rejected_by.max(lanes::ones_at(domain - tally.allowed()) * Lanes::splat(number as i16));
            }
        }

        // Unassigned neighbours write to the first half, which saves a branch that cannot be predicted.
        let mut table = [[0; 16], rejected_by.to_array()];
        for four in links.neighbours.iter().rev() {
            for &neighbour in four.iter().rev() {
                let slot = state.slots[usize::from(neighbour)];
                number += i32::from(slot.is_assigned());
                table.as_flattened_mut()[slot.value_index()] = number as i16;
            }
        }
        let rejected_by = Lanes::from_array(table[1]);
        let checks = Lanes::splat(number as i16 + 1) - rejected_by.max(Lanes::splat(1));
        Self { passing: domain & lanes::zeros_of(rejected_by), checks: checks.to_array() }
    }

    /// Whether it is plain that a variable has no constraint to be checked against.
    #[inline(always)]
    pub(crate) fn none_apply(csp: &Csp, state: &State, variable: Variable) -> bool {
        let links = csp.links(variable);
        links.neighbours.is_empty() && links.groups().all(|group| state.tallies[group].unassigned > 1)
    }

    /// The checks that it takes to test these values.
    #[inline(always)]
    pub(crate) fn checks_for(&self, values: Domain) -> u64 {
        Lanes::from_array(self.checks).dot(lanes::ones_at(values)).reduce_add() as u64
    }
}
