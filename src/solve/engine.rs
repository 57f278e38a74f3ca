//! The textbook search and the tuned solver behind one face, with no clock.

use crate::csp::Value;
use crate::puzzle::Puzzle;
use crate::search::{Algorithm, Budget, Counters, Detailed, Outcome, Search};

use super::SolveOptions;

/// Why an engine has no more to do.
#[derive(Clone, Debug)]
pub(super) enum End {
    Solved,
    Unsolvable,
    /// It would need one check more than it may make.
    OutOfChecks,
}

#[derive(Clone)]
pub(super) enum Engine {
    Textbook { search: Search, max_checks: u64 },
}

impl Engine {
    pub(super) fn new(puzzle: &Puzzle, options: &SolveOptions) -> Self {
        let strategy =
            options.algorithm.strategy().or(Algorithm::GacMrv.strategy()).expect("it is a textbook one");
        let search = Search::new(options.model.state(puzzle), strategy);
        Self::Textbook { search, max_checks: options.max_checks.unwrap_or(u64::MAX) }
    }

    /// Visits about this many more nodes.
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
        }
    }

    pub(super) fn counters(&self) -> Counters {
        match self {
            Self::Textbook { search, .. } => search.moment().counters(),
        }
    }

    /// The counters just before the first check over the limit. A search pauses only between nodes,
    /// so this replays the last node check by check, from an `earlier` copy of this engine.
    pub(super) fn counters_at_limit(&self, earlier: Self) -> Counters {
        let Self::Textbook { mut search, max_checks } = earlier;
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
        }
    }
}
