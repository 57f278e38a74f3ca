//! Exact supports of an all-different constraint, from a matching and its Hall sets.
//!
//! A *Hall set* is `k` values that are all that some `k` variables have left. Those variables use
//! them up, so no other variable can have one. If the constraint can be satisfied at all, these are
//! the only values without support.

use super::lanes::{is_zero, pack, splat, unpack};
use super::{Constraint, Domain, Value};

type Domains = [Domain; Constraint::MAX_SCOPE];

/// Narrows each of the first `count` domains to the values that it has in some tuple of distinct
/// values, none of them `used`. Returns false, and leaves any domains, if there is no such tuple.
pub(super) fn keep_supported(domains: &mut Domains, count: usize, used: Domain) -> bool {
    let mut kept = pack(*domains) & !splat(used);
    let Some(matching) = Matching::find(&unpack(kept)[..count]) else { return false };
    let matched = pack(matching.value);

    // Lane i: the values that variable i could move to, those that their holders could, and so on.
    let mut reach = kept;
    for (via, &value) in matching.value[..count].iter().enumerate() {
        reach |= splat(unpack(reach)[via]) & !is_zero(reach & splat(value));
    }

    // With no free value in reach, the holders of those values have only each other's: a Hall set.
    for &values in &unpack(reach)[..count] {
        if (values - matching.taken).is_empty() {
            let outsiders = is_zero(matched & splat(values));
            kept &= !(splat(values) & outsiders);
        }
    }
    *domains = unpack(kept);
    true
}

/// Distinct values for the variables.
#[derive(Default)]
struct Matching {
    /// For each variable, its value as a set of one.
    value: Domains,
    /// For each value that is taken, its variable.
    holder: [u8; Domain::MAX_VALUE as usize + 1],
    taken: Domain,
}

impl Matching {
    #[inline]
    fn find(domains: &[Domain]) -> Option<Self> {
        let mut matching = Self::default();
        for (variable, &domain) in domains.iter().enumerate() {
            let mut visited = Domain::EMPTY;
            if !matching.take_free(variable, domain) && !matching.displace(variable, domains, &mut visited) {
                return None;
            }
        }
        Some(matching)
    }

    #[inline]
    fn take_free(&mut self, variable: usize, domain: Domain) -> bool {
        (domain - self.taken).min().inspect(|&value| self.give(variable, value)).is_some()
    }

    /// Takes a value from a variable that can move to another (an augmenting path).
    fn displace(&mut self, variable: usize, domains: &[Domain], visited: &mut Domain) -> bool {
        let candidates = domains[variable] - *visited;
        *visited = *visited | candidates;
        let vacated = candidates.into_iter().find(|&value| {
            let holder = usize::from(self.holder[usize::from(value)]);
            self.take_free(holder, domains[holder]) || self.displace(holder, domains, visited)
        });
        vacated.inspect(|&value| self.give(variable, value)).is_some()
    }

    #[inline]
    fn give(&mut self, variable: usize, value: Value) {
        self.value[variable] = Domain::single(value);
        self.holder[usize::from(value)] = variable as u8;
        self.taken = self.taken | Domain::single(value);
    }
}
