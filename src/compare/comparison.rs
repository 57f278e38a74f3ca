//! An experiment in progress: the plan of its runs, and those made so far.

use serde::Serialize;

use super::{Contender, Experiment, Timing};
use crate::puzzle::Puzzle;
use crate::solve::{Run, SolveOptions, Status};

/// One run to be made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CompareJob"))]
#[non_exhaustive]
pub struct Job {
    /// The puzzle's number times the number of contenders, plus the contender's, all from 0.
    pub index: usize,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The contender and its limits.
    pub options: SolveOptions,
}

/// An experiment with its runs.
#[derive(Clone, Debug)]
pub struct Comparison {
    experiment: Experiment,
    contenders: Vec<Contender>,
    timing: Timing,
    /// By [`Job::index`].
    runs: Vec<Option<Run>>,
}

impl Comparison {
    /// No run has been made yet. `timing` is how they will be timed, for the report's method.
    pub fn new(experiment: Experiment, timing: Timing) -> Self {
        let contenders = experiment.contenders();
        let runs = vec![None; experiment.cases().count() * contenders.len()];
        Self { experiment, contenders, timing, runs }
    }

    /// What is being run.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// The runs that are missing or were stopped, in the order in which to make them.
    ///
    /// That is puzzle by puzzle, so that whenever the experiment is interrupted, the contenders have
    /// had the same puzzles. On each, the likely quickest goes first.
    pub fn unfinished(&self) -> Vec<Job> {
        let mut order = Vec::new();
        for hopeless in [false, true] {
            let strongest_first = (0..self.contenders.len()).rev();
            order.extend(strongest_first.filter(|&index| self.contenders[index].is_hopeless() == hopeless));
        }
        let mut jobs = Vec::new();
        for (number, case) in self.experiment.cases().enumerate() {
            for &contender in &order {
                let index = number * self.contenders.len() + contender;
                if self.runs[index].as_ref().is_none_or(|run| run.status == Status::Stopped) {
                    let options = self.experiment.options(self.contenders[contender]);
                    jobs.push(Job { index, puzzle: case.puzzle.clone(), options });
                }
            }
        }
        jobs
    }

    /// Keeps the run of a job, unless an earlier attempt got further. Says whether it was kept.
    pub fn record(&mut self, index: usize, run: Run) -> bool {
        let Some(slot) = self.runs.get_mut(index) else { return false };
        let progress = |run: &Run| (run.status != Status::Stopped, run.checks, run.assignments);
        let is_better = slot.as_ref().is_none_or(|earlier| progress(earlier) <= progress(&run));
        if is_better {
            *slot = Some(run);
        }
        is_better
    }

    /// Makes every limit ten times as long, for another try at what is [unfinished](Self::unfinished).
    pub fn raise_limits(&mut self) {
        self.experiment.raise_limits();
    }

    /// The runs made, in the order of their jobs' indices.
    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().flatten()
    }

    pub(super) fn timing(&self) -> Timing {
        self.timing
    }

    pub(super) fn contenders(&self) -> &[Contender] {
        &self.contenders
    }

    pub(super) fn puzzle_count(&self) -> usize {
        self.runs.len() / self.contenders.len()
    }

    /// The numbers of each group's puzzles.
    pub(super) fn puzzles_by_group(&self) -> Vec<Vec<usize>> {
        let mut numbers = 0..;
        self.experiment
            .groups
            .iter()
            .map(|group| numbers.by_ref().take(group.cases.len()).collect())
            .collect()
    }

    pub(super) fn run(&self, contender: usize, puzzle: usize) -> Option<&Run> {
        self.runs[puzzle * self.contenders.len() + contender].as_ref()
    }

    pub(super) fn runs_of(&self, contender: usize, puzzles: &[usize]) -> Vec<&Run> {
        puzzles.iter().filter_map(|&puzzle| self.run(contender, puzzle)).collect()
    }
}
