//! Exact supports of an all-different constraint, from a matching and its Hall sets.
//!
//! A *Hall set* is `k` values that are all that some `k` variables have left. Those variables use
//! them up, so no other variable can have one. If the constraint can be satisfied at all, these are
//! the only values without support.

use super::{Domain, Value};

const VALUES: usize = Domain::MAX_VALUE as usize + 1;

/// Narrows each domain to the values that it has in some tuple of distinct values, none of them
/// `used`. Returns false, and leaves the domains in any state, if there is no such tuple.
pub(super) fn keep_supported(domains: &mut [Domain], used: Domain) -> bool {
    let mut matching = Matching { holder: [0; VALUES], taken: Domain::EMPTY };
    for variable in 0..domains.len() {
        domains[variable] = domains[variable] - used;
        let mut visited = Domain::EMPTY;
        if !matching.place(variable, domains, &mut visited) {
            return false;
        }
    }

    // reach[v]: where the holder of v could move, where the holders of those could, and so on.
    let mut reach = [0; VALUES];
    for value in matching.taken {
        reach[usize::from(value)] = domains[matching.holder_of(value)].bits();
    }
    for via in matching.taken {
        let (bit, onward) = (Domain::single(via).bits(), reach[usize::from(via)]);
        reach = reach.map(|values| if values & bit == 0 { values } else { values | onward });
    }

    // With no free value in reach, the holders of those values only have each other's: a Hall set.
    let mut unseen = matching.taken;
    while let Some(value) = unseen.min() {
        unseen = unseen.without(value);
        let hall_set = Domain::from_bits(reach[usize::from(value)]);
        if (hall_set - matching.taken).is_empty() {
            for outside in matching.taken - hall_set {
                let domain = &mut domains[matching.holder_of(outside)];
                *domain = *domain - hall_set;
            }
        }
    }
    true
}

/// Distinct values for some of the variables.
struct Matching {
    holder: [u8; VALUES],
    taken: Domain,
}

impl Matching {
    fn holder_of(&self, value: Value) -> usize {
        self.holder[usize::from(value)].into()
    }

    /// Finds a value for a variable, moving others to make room (an augmenting path).
    fn place(&mut self, variable: usize, domains: &[Domain], visited: &mut Domain) -> bool {
        if let Some(free) = (domains[variable] - self.taken).min() {
            self.taken = self.taken | Domain::single(free);
            self.holder[usize::from(free)] = variable as u8;
            return true;
        }
        let candidates = domains[variable] - *visited;
        *visited = *visited | candidates;
        let vacated =
            candidates.into_iter().find(|&value| self.place(self.holder_of(value), domains, visited));
        vacated.inspect(|&value| self.holder[usize::from(value)] = variable as u8).is_some()
    }
}
