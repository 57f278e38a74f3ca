//! Choosing the next digit: the one with the easiest and shortest reason.

use std::rc::Rc;

use super::cells::Cells;
use super::chain;
use super::grid::Grid;
use super::proof::{Refutation, SENTENCE, Step, effort, narrow, replay, trim};
use super::rule::{self, Rule};
use super::technique::{Grade, Technique};
use crate::csp::{Domain, Value};
use crate::puzzle::{Cell, Unit};

/// Beyond this effort, a reason teaches nothing.
const MOST_EFFORT: usize = 100 * SENTENCE;
/// How often the search for refutations starts again, knowing those that it has found.
const WAVES: usize = 4;
/// How many of a wave's shortest refutations are tried for giving a digit on their own.
const TRIED_ALONE: usize = 24;
/// How many candidates a wave tries to refute with further suppositions, and with how many.
const NESTED: (usize, u32) = (24, 8);

/// Eliminations, and the single that places a digit once they are made.
pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    pub(super) single: Rule,
}

/// The easiest move that supposes nothing.
pub(super) fn direct(grid: &Grid) -> Option<Plan> {
    let plan = easiest_single(grid, &[])
        .or_else(|| by_one_elimination(grid, Grade::Medium))
        .or_else(|| by_eliminations(grid, &[], Grade::Medium))
        .or_else(|| by_one_elimination(grid, Grade::Hard))
        .or_else(|| by_eliminations(grid, &[], Grade::Hard));
    plan.map(|plan| plan.narrowed(grid))
}

/// The shortest move found that refutes candidates. Those in `solutions` cannot be refuted, and
/// are not tried; `nested` allows suppositions within suppositions.
pub(super) fn by_contradiction(start: &Grid, solutions: &[Vec<Value>], nested: bool) -> Option<Plan> {
    let (mut grid, mut known) = (start.clone(), Vec::new());
    for _ in 0..WAVES {
        let doubtful = doubtful_candidates(&grid, solutions);
        let mut wave = by_length(
            &grid,
            doubtful.iter().filter_map(|&(cell, digit)| chain::shortest(&grid, cell, digit)),
        );
        if wave.is_empty() && nested {
            let refute =
                |&(cell, digit): &_| chain::refute(&grid, cell, digit, Grade::Hard, &mut { NESTED.1 });
            wave = by_length(&grid, doubtful.iter().take(NESTED.0).filter_map(refute));
        }
        if wave.is_empty() {
            return None;
        }
        if let Some(plan) = best_of_wave(start, &known, &wave) {
            return (plan.effort(start) <= MOST_EFFORT).then(|| plan.narrowed(start));
        }
        replay(&mut grid, &wave);
        known.extend(wave);
    }
    None
}

/// The candidates that no technique removes and no known solution uses, from the tightest cells on.
fn doubtful_candidates(grid: &Grid, solutions: &[Vec<Value>]) -> Vec<(Cell, Value)> {
    let mut grid = grid.clone();
    while chain::spread(&mut grid, eliminations(Grade::Hard), &mut Vec::new()) {}
    let mut doubtful = Vec::new();
    for count in 2..=10 {
        for cell in grid.empty().iter().filter(|&cell| grid.candidates(cell).len() == count) {
            let used: Domain = solutions.iter().map(|solution| solution[cell]).collect();
            doubtful.extend((grid.candidates(cell) - used).into_iter().map(|digit| (cell, digit)));
        }
    }
    doubtful
}

fn by_length(grid: &Grid, refutations: impl Iterator<Item = Refutation>) -> Vec<Step> {
    let mut steps: Vec<(usize, Step)> = Vec::new();
    for refutation in refutations {
        let length = effort(grid, &refutation.chain);
        let index = steps.partition_point(|&(other, _)| other <= length);
        steps.insert(index, (length, Step::Refute(Rc::new(refutation))));
    }
    steps.into_iter().map(|(_, step)| step).collect()
}

/// The best plan from one short refutation, or from several together.
fn best_of_wave(start: &Grid, known: &[Step], wave: &[Step]) -> Option<Plan> {
    let with = |more: &[Step]| by_eliminations(start, &[known, more].concat(), Grade::Hard);
    let together = with(wave)?;
    let mut best = (together.effort(start), together);
    let alone = wave.chunks(1).take(TRIED_ALONE);
    let shortest_few = (1..).map(|power| 1 << power).map_while(|count| wave.get(..count));
    for plan in alone.chain(shortest_few).filter_map(with) {
        if plan.effort(start) < best.0 {
            best = (plan.effort(start), plan);
        }
    }
    Some(best.1)
}

fn eliminations(ceiling: Grade) -> impl Iterator<Item = Technique> {
    Technique::up_to(ceiling).filter(|technique| technique.grade() > Grade::Easy)
}

fn by_one_elimination(grid: &Grid, ceiling: Grade) -> Option<Plan> {
    eliminations(ceiling).find_map(|technique| {
        let mut found = Vec::new();
        rule::find(technique, grid, &mut found);
        let plans = found.into_iter().filter_map(|rule| easiest_single(grid, &[rule.into()]));
        plans.min_by_key(|plan| plan.rank(grid))
    })
}

/// After the `known` steps, eliminates round by round until a single shows.
fn by_eliminations(start: &Grid, known: &[Step], ceiling: Grade) -> Option<Plan> {
    let (mut grid, mut log) = (start.clone(), known.to_vec());
    replay(&mut grid, known);
    while singles(&grid).is_empty() {
        if !chain::spread(&mut grid, eliminations(ceiling), &mut log) {
            return None;
        }
    }
    easiest_single(start, &log)
}

fn singles(grid: &Grid) -> Vec<Rule> {
    let mut found = Vec::new();
    Technique::up_to(Grade::Easy).for_each(|technique| rule::find(technique, grid, &mut found));
    found
}

/// Of the singles that show after `steps`, the one that needs the least of them.
fn easiest_single(start: &Grid, steps: &[Step]) -> Option<Plan> {
    let mut grid = start.clone();
    replay(&mut grid, steps);
    let plan =
        |single: Rule| Plan { steps: trim(start, steps, &|grid| single.conclusion(grid).is_some()), single };
    singles(&grid).into_iter().map(plan).min_by_key(|plan| plan.rank(start))
}

impl Plan {
    fn effort(&self, grid: &Grid) -> usize {
        effort(grid, &self.steps)
    }

    /// Less is easier. A digit's one place is easier to see in a box, and among fewer empty cells.
    fn rank(&self, grid: &Grid) -> (usize, bool, Technique, usize) {
        let (to_scan, in_box) = match self.single {
            Rule::HiddenSingle { unit, .. } => (grid.empty_in(unit), matches!(unit, Unit::Box(_))),
            _ => (Cells::NONE, true),
        };
        // After eliminations, a cell with one candidate left is the plainer ending.
        let roundabout = !self.steps.is_empty() && !to_scan.is_empty();
        (
            self.effort(grid),
            roundabout,
            self.single.technique(grid),
            to_scan.len() + if in_box { 0 } else { 10 },
        )
    }

    fn narrowed(mut self, grid: &Grid) -> Self {
        narrow(grid, &mut self.steps, &|grid| self.single.conclusion(grid).is_some());
        self
    }
}
