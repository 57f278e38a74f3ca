//! A second problem, on which the solvers that match a number print different ones.

use itertools::Itertools;

use super::counts::Count;
use super::method::Method;
use super::trial::{Starts, Trial};
use crate::generate::generate_problem;
use crate::puzzle::Problem;
use crate::solve::Clock;

/// A problem on which one of the searches takes longer is not offered: a student's would take minutes.
const SEARCH_MS: f64 = 100.0;
const SEEDS: u32 = 6;
/// Below this, a number confirms little.
const TELLING: u64 = 200;

/// Goes through problems of the same family, and keeps the best.
pub(super) struct Hunt {
    first: Problem,
    suspects: Vec<(Method, Count)>,
    /// How many problems have been looked at.
    looked_at: usize,
    /// With each suspect's number on it.
    pub(super) best: Option<(Problem, Vec<u64>)>,
}

impl Hunt {
    pub(super) fn new(first: Problem, suspects: Vec<(Method, Count)>) -> Self {
        Self { first, suspects, looked_at: 0, best: None }
    }

    /// Looks at one more problem, and returns whether the hunt is over.
    pub(super) fn advance(&mut self, clock: &dyn Clock) -> bool {
        let Some(problem) = self.candidate(self.looked_at) else { return true };
        self.looked_at += 1;
        let merit = |numbers: &[u64]| {
            (
                numbers.iter().unique().count(),
                numbers.iter().fold(TELLING, |least, &number| least.min(number)),
            )
        };
        if problem != self.first
            && let Some(numbers) = self.numbers_on(&problem, clock)
            && self.best.as_ref().is_none_or(|(_, best)| merit(&numbers) > merit(best))
        {
            self.best = Some((problem, numbers));
        }
        self.best.as_ref().is_some_and(|(_, numbers)| merit(numbers) == (numbers.len(), TELLING))
    }

    /// Those of the first problem's size come first, since many programs take no other.
    fn candidate(&self, place: usize) -> Option<Problem> {
        let (family, size) = (self.first.family(), self.first.size());
        let examples = family.examples.iter().map(|sample| sample.problem());
        let Some(generator) = family.generator else { return examples.into_iter().nth(place) };
        let (sizes, usual) = ((generator.sizes)(), generator.usual_size);
        let (size, seed) = if generator.is_seeded {
            let same_size = examples.filter(|example| example.size() == size).collect_vec();
            let Some(seed) = place.checked_sub(same_size.len()) else {
                return Some(same_size[place].clone());
            };
            // Making a large problem takes long.
            let can_keep_size = size <= usual + 1 && sizes.contains(&size);
            (if can_keep_size { size } else { usual }, Some(seed as u32 + 1).filter(|&seed| seed <= SEEDS)?)
        } else {
            (sizes.into_iter().filter(|&size| size >= usual).take(SEEDS as usize).nth(place)?, 1)
        };
        generate_problem(family, Some(size), seed).ok()
    }

    fn numbers_on(&self, problem: &Problem, clock: &dyn Clock) -> Option<Vec<u64>> {
        let mut starts = Starts::new(problem.clone());
        let number = |&(method, count): &(Method, Count)| {
            let mut trial = Trial::new(method);
            trial.advance(&mut starts, u64::MAX, clock, SEARCH_MS);
            let &(_, number) = trial.counts.iter().find(|(own, _)| *own == count)?;
            trial.is_finished().then_some(number)
        };
        self.suspects.iter().map(number).collect()
    }
}
