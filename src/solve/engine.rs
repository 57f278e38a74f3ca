//! The textbook search and the tuned solver behind one face, with no clock.

use super::SolveOptions;
use crate::csp::Value;
use crate::fast::{Advance, Enumerator, Problem};
use crate::puzzle::Puzzle;
use crate::search::{Budget, Counters, Detailed, Outcome, Search};

/// Why an engine has no more to do.
pub(super) enum End {
    Solved,
    Unsolvable,
    /// It has made more checks than it may.
    OutOfChecks,
}

#[derive(Clone)]
pub(super) enum Engine {
    Textbook { search: Box<Search>, max_checks: u64 },
    Fast(Box<Enumerator>),
}

impl Engine {
    pub(super) fn new(puzzle: &Puzzle, options: &SolveOptions) -> Self {
        match options.algorithm.strategy() {
            Some(strategy) => Self::Textbook {
                search: Box::new(Search::new(options.model.state(puzzle), strategy)),
                max_checks: options.max_checks.unwrap_or(u64::MAX),
            },
            None => Self::Fast(Box::new(Enumerator::new(&Problem::from(puzzle)))),
        }
    }

    /// Visits about this many more nodes.
    #[inline(never)] // scripts/count-instructions measures this function.
    pub(super) fn advance(&mut self, nodes: u64) -> Option<End> {
        match self {
            Self::Textbook { search, max_checks } => {
                let mut budget = Budget::checks(max_checks.saturating_add(1));
                budget.assignments = search.moment().counters().assignments.saturating_add(nodes);
                match search.run(budget, &mut ()) {
                    _ if search.moment().counters().checks > *max_checks => Some(End::OutOfChecks),
                    Some(Outcome::Solved) => Some(End::Solved),
                    Some(Outcome::Unsolvable) => Some(End::Unsolvable),
                    None => None,
                }
            }
            Self::Fast(enumerator) => match enumerator.advance(nodes) {
                Advance::Solution => Some(End::Solved),
                Advance::Exhausted => Some(End::Unsolvable),
                Advance::Paused => None,
            },
        }
    }

    pub(super) fn counters(&self) -> Counters {
        match self {
            Self::Textbook { search, .. } => search.moment().counters(),
            Self::Fast(enumerator) => Counters {
                assignments: enumerator.assignments(),
                backtracks: enumerator.backtracks(),
                ..Counters::default()
            },
        }
    }

    /// The counters just before the first check over the limit. A search pauses only between nodes,
    /// so this replays the last node check by check, from an `earlier` copy of this engine.
    pub(super) fn counters_at_limit(&self, earlier: Self) -> Counters {
        let Self::Textbook { mut search, max_checks } = earlier else { return self.counters() };
        if let Some(previous_node) = self.counters().assignments.checked_sub(1)
            && (previous_node > search.moment().counters().assignments || !search.has_started())
        {
            search.run(Budget::assignments(previous_node), &mut ());
        }
        let mut within_limit = search.moment().counters();
        search.run(
            Budget::ONE_NODE,
            &mut Detailed(&mut |_, moment| {
                if moment.counters().checks <= max_checks {
                    within_limit = moment.counters();
                }
            }),
        );
        within_limit
    }

    pub(super) fn solution(&self) -> Option<Vec<Value>> {
        match self {
            Self::Textbook { search, .. } => search.moment().state().values(),
            Self::Fast(enumerator) => Some(enumerator.solution()),
        }
    }
}
