//! Who is ahead by one measure, as far as the bounds tell.

use std::slice;

use crate::compare::figure::{Bounds, Sample};
use crate::compare::{Comparison, Contender, Measure};

/// Times within this factor of each other are too close to call.
const TIME_NOISE: f64 = 1.1;

/// One contender's figures.
pub(super) struct Entry {
    pub(super) contender: Contender,
    pub(super) label: String,
    pub(super) median: Bounds,
    by_puzzle: Vec<Bounds>,
}

/// The textbook contenders on the same puzzles.
pub(super) struct Ranking {
    pub(super) measure: Measure,
    /// Those whose median is, or could be, the least.
    pub(super) leaders: Vec<Entry>,
    /// Those surely behind, by ascending lower bound.
    pub(super) others: Vec<Entry>,
}

/// How one side did against another, puzzle by puzzle.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) won: usize,
    pub(super) tied: usize,
    pub(super) lost: usize,
    pub(super) open: usize,
}

impl Ranking {
    /// Every textbook contender must have run every one of the puzzles.
    pub(super) fn new(comparison: &Comparison, puzzles: &[usize], measure: Measure) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for (index, &contender) in comparison.contenders().iter().enumerate() {
            let runs = comparison.runs_of(index, puzzles);
            let (Some(_), Some(sample)) = (contender.inference(), Sample::new(&runs, measure)) else {
                continue;
            };
            let entry = Entry {
                contender,
                label: comparison.experiment().label(contender),
                median: sample.median(),
                by_puzzle: runs.iter().filter_map(|run| measure.of(run)).collect(),
            };
            entries.insert(entries.partition_point(|other| other.median.low <= entry.median.low), entry);
        }
        let noise = if measure == Measure::Time { TIME_NOISE } else { 1.0 };
        let ceiling = noise * entries.iter().map(|entry| entry.median.high).fold(f64::INFINITY, f64::min);
        let others = entries.split_off(entries.partition_point(|entry| entry.median.low <= ceiling));
        Self { measure, leaders: entries, others }
    }

    /// The first leader against each of the others; nothing while the lead is open.
    pub(super) fn duels(&self) -> Vec<(&Entry, Tally)> {
        let rivals = if self.is_settled() { &self.others[..] } else { &[] };
        rivals.iter().map(|rival| (rival, Tally::new(&self.leaders[..1], slice::from_ref(rival)))).collect()
    }

    /// Whether the leaders would stay the leaders however the stopped runs ended.
    pub(super) fn is_settled(&self) -> bool {
        self.leaders.len() == 1 || self.leaders.iter().all(|entry| entry.median.is_exact())
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.leaders.iter().chain(&self.others)
    }

    pub(super) fn median_of(&self, contender: Contender) -> Option<Bounds> {
        self.entries().find(|entry| entry.contender == contender).map(|entry| entry.median)
    }

    pub(super) fn is_led_by(&self, contender: Contender) -> bool {
        self.leaders.iter().any(|entry| entry.contender == contender)
    }
}

impl Tally {
    /// The worst of `ours` against the best of `theirs`. Neither may be empty.
    pub(super) fn new(ours: &[Entry], theirs: &[Entry]) -> Self {
        let mut tally = Self::default();
        for puzzle in 0..ours[0].by_puzzle.len() {
            let figure = |entry: &Entry| entry.by_puzzle[puzzle];
            let worst = ours.iter().map(figure).fold(figure(&ours[0]), Bounds::max);
            let best = theirs.iter().map(figure).fold(figure(&theirs[0]), Bounds::min);
            *if worst.is_surely_below(best) {
                &mut tally.won
            } else if best.is_surely_below(worst) {
                &mut tally.lost
            } else if worst.is_exact() && best.is_exact() {
                &mut tally.tied
            } else {
                &mut tally.open
            } += 1;
        }
        tally
    }

    /// Whether the other side won more puzzles, however the open ones would end.
    pub(super) fn is_upset(&self) -> bool {
        self.lost > self.won + self.open
    }

    /// The one-sided sign test at 5%: would a fair coin win this often less than one time in twenty?
    /// Ties are left out, and open puzzles count against. Five wins out of five just pass.
    pub(super) fn is_convincing(&self) -> bool {
        let tosses = self.won + self.lost + self.open;
        // Binomial terms relative to the middle one, since 2^-tosses itself can underflow.
        let (mut term, mut tail, mut total) = (1.0, 0.0, 0.0);
        for heads in tosses.div_ceil(2)..=tosses {
            total += if 2 * heads == tosses { term } else { 2.0 * term };
            tail += if heads >= self.won { term } else { 0.0 };
            term *= (tosses - heads) as f64 / (heads + 1) as f64;
        }
        tail < 0.05 * total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_test_has_the_tabulated_critical_values() {
        let fewest_wins = |tosses: usize| {
            (0..=tosses).find(|&won| Tally { won, lost: tosses - won, ..Tally::default() }.is_convincing())
        };
        assert_eq!([0, 1, 4].map(fewest_wins), [None; 3]);
        assert_eq!([5, 8, 10, 20, 100, 1000].map(fewest_wins), [5, 7, 9, 15, 59, 527].map(Some));
    }
}
