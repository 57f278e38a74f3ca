//! What follows from all-different beyond its pairs.
//!
//! Both functions are called only once the value of each fixed variable is gone from the others, so
//! they look at the open variables alone.

use super::store::{DeadEnd, Outcome, Store};
use crate::csp::{Domain, Value, Variable};

/// Where every value is needed, one that has a single place goes there.
pub(super) fn hidden_singles(scope: &[Variable], store: &mut Store) -> Outcome {
    let (mut once, mut twice, mut fixed) = (Domain::EMPTY, Domain::EMPTY, Domain::EMPTY);
    for &variable in scope {
        let domain = store.domains[variable];
        twice = twice | once & domain;
        once = once | domain;
        fixed = fixed | if domain.only().is_some() { domain } else { Domain::EMPTY };
    }
    let singles = once - twice - fixed;
    if once.len() < scope.len() {
        return Err(DeadEnd);
    }
    if once.len() == scope.len() && !singles.is_empty() {
        for &variable in scope {
            let needed = store.domains[variable] & singles;
            if !needed.is_empty() {
                store.keep(variable, Domain::single(needed.only().ok_or(DeadEnd)?))?;
            }
        }
    }
    Ok(())
}

/// Removes every value that no matching of variables to values uses. `partners` has each variable's
/// value in the last matching, most of which usually still stands.
pub(super) fn matchings(scope: &[Variable], partners: &mut [Value], store: &mut Store) -> Outcome {
    let mut matching = Matching { scope, partners, owners: [0; Domain::CAPACITY], taken: Domain::EMPTY };
    let (mut values, mut unmatched) = (Domain::EMPTY, Domain::EMPTY);
    for (place, &variable) in scope.iter().enumerate() {
        let (domain, partner) = (store.domains[variable], matching.partners[place]);
        if domain.only().is_none() {
            values = values | domain;
            if (domain - matching.taken).contains(partner) {
                matching.pair(place as u8, partner);
            } else {
                unmatched = unmatched | Domain::single(place as u8);
            }
        }
    }
    for place in unmatched {
        let mut tried = Domain::EMPTY;
        if !matching.find_partner(place, &mut tried, store) {
            return Err(DeadEnd);
        }
    }

    // A variable can swap its partner only for a value from which a chain of swaps leads to a free
    // value, or back to that partner. So the values fall into parts, and each variable stays in one.
    let mut rest = values;
    let mut part = matching.leading_to(values - matching.taken, values, store);
    loop {
        if part == values {
            return Ok(());
        }
        for value in part & matching.taken {
            store.keep(matching.owner(value), part)?;
        }
        rest = rest - part;
        let Some(pivot) = rest.min().map(Domain::single) else { return Ok(()) };
        part = matching.leading_to(pivot, matching.reached_from(pivot, rest, store), store);
        store.work += scope.len() as u64;
    }
}

/// A value *leads to* the other values of the variable that has it as partner.
struct Matching<'a> {
    scope: &'a [Variable],
    partners: &'a mut [Value],
    /// For each taken value, its variable's place in the scope.
    owners: [u8; Domain::CAPACITY],
    taken: Domain,
}

impl Matching<'_> {
    fn pair(&mut self, place: u8, value: Value) {
        self.partners[usize::from(place)] = value;
        self.owners[usize::from(value)] = place;
        self.taken = self.taken | Domain::single(value);
    }

    fn owner(&self, value: Value) -> Variable {
        self.scope[usize::from(self.owners[usize::from(value)])]
    }

    /// Takes a free value, or one whose owner can find another.
    fn find_partner(&mut self, place: u8, tried: &mut Domain, store: &Store) -> bool {
        let untried = store.domains[self.scope[usize::from(place)]] - *tried;
        *tried = *tried | untried;
        let found = (untried - self.taken).min().or_else(|| {
            untried
                .into_iter()
                .find(|&value| self.find_partner(self.owners[usize::from(value)], tried, store))
        });
        found.map(|value| self.pair(place, value)).is_some()
    }

    fn reached_from(&self, start: Domain, within: Domain, store: &Store) -> Domain {
        let (mut reached, mut done) = (start, Domain::EMPTY);
        while reached != within
            && let Some(value) = (reached - done).min()
        {
            done = done | Domain::single(value);
            reached = reached | store.domains[self.owner(value)] & within;
        }
        reached
    }

    fn leading_to(&self, mut goal: Domain, within: Domain, store: &Store) -> Domain {
        let mut before = Domain::EMPTY;
        while goal != before {
            before = goal;
            for value in within - goal {
                if !(store.domains[self.owner(value)] & goal).is_empty() {
                    goal = goal | Domain::single(value);
                }
            }
        }
        goal
    }
}
