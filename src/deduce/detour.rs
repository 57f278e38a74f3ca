//! Reaching a digit by contradiction, when no technique gives one directly.

use std::rc::Rc;

use super::chain;
use super::grid::Grid;
use super::plan::{Plan, by_eliminations, eliminations};
use super::proof::{Refutation, SENTENCE, Step, effort, replay};
use super::technique::Grade;
use crate::csp::{Domain, Value};
use crate::puzzle::Cell;

/// Up to this effort, a reason is good enough not to look for one with nested suppositions.
const SHORT: usize = 40 * SENTENCE;
/// Beyond this effort, a reason teaches nothing.
const TOO_LONG: usize = 120 * SENTENCE;
/// How often the search for refutations starts again, knowing those that it has found.
const WAVES: usize = 4;
/// How many of a wave's shortest refutations are tried for giving a digit on their own.
const TRIED_ALONE: usize = 24;
/// How many candidates are tried with further suppositions, and with how many each.
const NESTED_CANDIDATES: usize = 24;
const NESTED_SPLITS: u32 = 8;

/// How far contradictions lead.
pub(super) enum Detour {
    ToDigit(Plan),
    /// No digit is near, but this is the shortest refutation found.
    Partway(Rc<Refutation>),
    Nowhere,
}

/// The shortest move found that refutes candidates. Those in `solutions` cannot be refuted, and
/// are not tried.
pub(super) fn find(start: &Grid, solutions: &[Vec<Value>]) -> Detour {
    let doubtful = doubtful_candidates(start, solutions);
    let flat = flat_wave(start, &doubtful);
    let plan = in_waves(start, solutions, flat.clone());
    let plan = match plan {
        Some(plan) if plan.effort(start) <= SHORT => return Detour::ToDigit(plan.narrowed(start)),
        // Among several solutions, a choice is more use than a long proof.
        _ if solutions.len() > 1 => return Detour::Nowhere,
        _ => plan,
    };
    let refute = |&(cell, digit): &_| chain::refute(start, cell, digit, Grade::Hard, &mut { NESTED_SPLITS });
    let nested = by_length(start, doubtful.iter().take(NESTED_CANDIDATES).filter_map(refute));
    let plans = [plan, best_of_wave(start, &[], &nested), best_of_wave(start, &flat, &nested)];
    match (plans.into_iter().flatten().min_by_key(|plan| plan.effort(start)), flat.first().or(nested.first()))
    {
        (Some(plan), _) if plan.effort(start) <= TOO_LONG => Detour::ToDigit(plan.narrowed(start)),
        (_, Some(Step::Refute(shortest))) if effort(start, &shortest.chain) <= TOO_LONG => {
            Detour::Partway(Rc::new(shortest.tidied(start)))
        }
        _ => Detour::Nowhere,
    }
}

/// Refutes whatever a single supposition can, again and again, until a digit follows.
fn in_waves(start: &Grid, solutions: &[Vec<Value>], mut wave: Vec<Step>) -> Option<Plan> {
    let (mut grid, mut known) = (start.clone(), Vec::new());
    for _ in 1..WAVES {
        let plan = best_of_wave(start, &known, &wave);
        if plan.is_some() || wave.is_empty() {
            return plan;
        }
        replay(&mut grid, &wave);
        known.append(&mut wave);
        wave = flat_wave(&grid, &doubtful_candidates(&grid, solutions));
    }
    best_of_wave(start, &known, &wave)
}

/// The refutations of `candidates` that suppose nothing further, shortest first.
fn flat_wave(grid: &Grid, candidates: &[(Cell, Value)]) -> Vec<Step> {
    by_length(grid, candidates.iter().filter_map(|&(cell, digit)| chain::shortest(grid, cell, digit)))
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
