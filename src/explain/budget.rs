//! Searches that share an allowance of nodes.

use crate::csp::Value;
use crate::fast::{Advance, Enumerator, Problem, Solutions};

/// Nodes that any search may visit, even when the allowance is spent. Propagation alone settles much.
const FREE_NODES: u64 = 4;
/// Nodes are paid for in lots, as a search that ends does not say how many it visited.
const LOT: u64 = 4;

pub(super) struct Budget {
    nodes: u64,
}

/// What a search found.
pub(super) struct Found {
    pub solutions: Vec<Vec<Value>>,
    /// Whether there are no others.
    pub is_all: bool,
}

impl Budget {
    pub(super) fn new(nodes: u64) -> Self {
        Self { nodes }
    }

    pub(super) fn left(&self) -> u64 {
        self.nodes
    }

    /// Looks for `wanted` solutions, within `most_nodes` and what is left.
    pub(super) fn search(&mut self, problem: &Problem, wanted: usize, most_nodes: u64) -> Found {
        let mut search = Enumerator::new(problem);
        let mut found = Found { solutions: Vec::new(), is_all: false };
        for _ in 0..most_nodes.min(self.nodes).max(FREE_NODES).div_ceil(LOT) {
            self.nodes = self.nodes.saturating_sub(LOT);
            match search.advance(LOT) {
                Advance::Solution => found.solutions.push(search.solution()),
                Advance::Exhausted => found.is_all = true,
                Advance::Paused => {}
            }
            if found.is_all || found.solutions.len() == wanted {
                break;
            }
        }
        found
    }
}

impl Found {
    pub(super) fn verdict(&self) -> Option<Solutions> {
        match (self.solutions.len(), self.is_all) {
            (0, true) => Some(Solutions::None),
            (1, true) => Some(Solutions::Unique),
            (0 | 1, false) => None,
            _ => Some(Solutions::Multiple),
        }
    }

    /// Whether there is a solution, if that is known.
    pub(super) fn is_solvable(&self) -> Option<bool> {
        if self.solutions.is_empty() { self.is_all.then_some(false) } else { Some(true) }
    }
}
