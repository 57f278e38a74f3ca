//! Which variable to guess next: one with few values, where dead ends have been.

use super::network::Links;
use super::store::Store;
use crate::csp::Variable;

/// Each dead end weighs this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0005;
const HEAVIEST: f32 = 1e20;

#[derive(Clone)]
pub(super) struct Order {
    weights: Vec<f32>,
    blame: f32,
    /// All the variables. Those that may be open come first, and the store counts them.
    variables: Vec<Variable>,
    open: usize,
}

impl Order {
    pub(super) fn new(links: &[Links], store: &mut Store) -> Self {
        let degree = |links: &Links| links.neighbours.len() + links.relations.len() + links.propagators.len();
        Self {
            weights: links.iter().map(|links| degree(links) as f32).collect(),
            blame: 1.0,
            variables: (0..links.len()).collect(),
            open: store.add_count(links.len()),
        }
    }

    /// These variables have met a dead end.
    pub(super) fn blame(&mut self, variables: &[Variable]) {
        variables.iter().for_each(|&variable| self.weights[variable] += self.blame);
        self.blame *= GROWTH;
        if self.blame > HEAVIEST {
            self.weights.iter_mut().for_each(|weight| *weight = *weight / HEAVIEST + 1e-6);
            self.blame /= HEAVIEST;
        }
    }

    /// `None` if every variable is fixed.
    pub(super) fn choose(&mut self, store: &mut Store) -> Option<Variable> {
        let mut open = store.count(self.open);
        store.work += open as u64;
        let (mut best, mut best_score) = (None, -1.0);
        for index in (0..open).rev() {
            let variable = self.variables[index];
            let size = store.domains[variable].len();
            if size == 1 {
                open -= 1;
                self.variables.swap(index, open);
                continue;
            }
            let score = self.weights[variable] / size as f32;
            if score >= best_score {
                (best, best_score) = (Some(variable), score);
            }
        }
        store.set_count(self.open, open);
        best
    }
}
