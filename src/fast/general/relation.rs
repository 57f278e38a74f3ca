//! A constraint on two variables, as a row of bits for each value.

use std::sync::Arc;

use crate::csp::{Domain, Rule};

/// One direction of it.
#[derive(Clone)]
pub(super) struct Relation {
    /// For each value of the source, the values of the target that go with it.
    rows: Arc<[Domain]>,
    /// While the source has more values than this, they support all of the target's.
    pub(super) bites_at: usize,
}

impl Relation {
    /// From the rule's first variable to its second, and back.
    pub(super) fn both_ways(rule: &dyn Rule, domains: [Domain; 2], must_differ: bool) -> [Self; 2] {
        let mut rows = domains.map(|domain| vec![Domain::EMPTY; domain.max().map_or(0, usize::from) + 1]);
        for first in domains[0] {
            let candidates = if must_differ { domains[1].without(first) } else { domains[1] };
            let allowed = rule.allowed(&mut [first, 0], 1, candidates);
            rows[0][usize::from(first)] = allowed;
            for second in allowed {
                let row = &mut rows[1][usize::from(second)];
                *row = *row | Domain::single(first);
            }
        }
        [[0, 1], [1, 0]].map(|[source, target]| {
            let conflicts = |value| (domains[source] - rows[target][usize::from(value)]).len();
            let bites_at = domains[target].into_iter().map(conflicts).max().unwrap_or(0);
            Self { rows: rows[source].as_slice().into(), bites_at }
        })
    }

    /// The target's values that go with any of these.
    #[inline]
    pub(super) fn supported_by(&self, source: Domain) -> Domain {
        source.into_iter().fold(Domain::EMPTY, |values, value| values | self.rows[usize::from(value)])
    }
}
