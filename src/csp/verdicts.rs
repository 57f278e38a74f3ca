//! Backtracking's tests of all the values of a variable, in one pass over its constraints.

use super::state::UNASSIGNED;
use super::{Domain, State, Variable};

/// Which values of a variable pass, and how many checks testing each one by one would take.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Verdicts {
    /// The values that no constraint rejects.
    pub(crate) passing: Domain,
    /// The constraints with no other unassigned variable. A passing value is checked against all.
    applicable: u16,
    /// For each value, the applicable constraints after the first that rejects it.
    spared: [u16; UNASSIGNED as usize + 1],
}

impl Verdicts {
    /// Tests every value of an unassigned variable.
    #[inline]
    pub(crate) fn find(&mut self, state: &State, variable: Variable) {
        let domain = state.domain(variable);
        let mut passing = domain;
        let mut later = 0;
        self.spared = Default::default();
        // Last constraint first, so that the first to reject a value has the last word.
        for group in state.csp().groups_of(variable).rev() {
            let tally = state.tallies[group];
            if tally.unassigned == 1 {
                let allowed = tally.allowed();
                passing = passing & allowed;
                if later > 0 {
                    (domain - allowed).into_iter().for_each(|value| self.spared[usize::from(value)] = later);
                }
                later += 1;
            }
        }
        for neighbour in state.csp().neighbours(variable).rev() {
            let slot = state.slots[neighbour];
            if slot.value < UNASSIGNED {
                self.spared[usize::from(slot.value)] = later;
                passing = passing - slot.domain;
                later += 1;
            }
        }
        (self.passing, self.applicable) = (passing, later);
    }

    /// The checks that it takes to test these values.
    #[inline]
    pub(crate) fn checks_for(&self, values: Domain) -> u64 {
        values.into_iter().map(|value| u64::from(self.applicable - self.spared[usize::from(value)])).sum()
    }
}
