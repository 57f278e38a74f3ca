//! What is run: the puzzles themselves, the algorithms, the models and the limits.

use serde::{Deserialize, Serialize};

use super::Measure;
use crate::format::Reading;
use crate::puzzle::{Model, Puzzle};
use crate::search::{Algorithm, Inference};
use crate::solve::SolveOptions;

/// The most puzzles in one group.
pub(super) const MAX_RUNS: usize = 1000;
/// The most groups in one experiment.
pub(super) const MAX_GROUPS: usize = 100;
/// The most puzzles in one experiment: enough for 1,000 of every size.
pub(super) const MAX_PUZZLES: usize = 12_000;
/// The longest title, label or name, in characters.
pub(super) const MAX_NAME: usize = 100;
pub(super) const MAX_SECONDS: f64 = 86_400.0;
pub(super) const MAX_CHECKS: u64 = 1_000_000_000_000_000;

/// A puzzle of an experiment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Case {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its own name, if it has one.
    pub name: Option<String>,
}

impl Case {
    /// A puzzle with its own name, if it has one.
    pub fn new(puzzle: Puzzle, name: Option<String>) -> Self {
        Self { puzzle, name }
    }
}

/// Puzzles over which medians are taken, such as the five of one size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Group {
    /// Such as `5 rows`.
    pub label: String,
    /// One run of each contender is made on each.
    pub cases: Vec<Case>,
    /// How many more entries of its list could not be read. A draft turns this into a note.
    #[serde(default)]
    pub unread: usize,
}

impl Group {
    /// Puzzles under a label.
    pub fn new(label: impl Into<String>, cases: Vec<Case>) -> Self {
        Self { label: label.into(), cases, unread: 0 }
    }

    /// The puzzles of a file.
    pub fn from_reading(label: impl Into<String>, reading: &Reading) -> Self {
        let cases = reading.entries.iter().map(|entry| Case::new(entry.puzzle.clone(), entry.title.clone()));
        Self { unread: reading.problems.len(), ..Self::new(label, cases.collect()) }
    }
}

/// An algorithm under a model: one row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The model.
    pub model: Model,
}

impl Contender {
    /// Without GAC, an all-different notices a repeated digit only when its row is all but full, so
    /// these seldom finish an ordinary puzzle.
    pub fn is_hopeless(self) -> bool {
        self.model == Model::Alldiff && self.inference().is_some_and(|inference| inference != Inference::Gac)
    }

    /// `fast` is tuned and uses no model, so it takes no part in ratios or verdicts.
    pub(super) fn is_judged(self) -> bool {
        self.algorithm != Algorithm::Fast
    }

    /// `None` for an algorithm that is not made of the textbook's parts.
    pub(super) fn inference(self) -> Option<Inference> {
        self.algorithm.parts().map(|parts| parts.inference)
    }
}

/// When a run is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limits {
    /// Seconds.
    pub(super) time_limit: f64,
    pub(super) max_checks: Option<u64>,
}

impl Limits {
    pub(super) const DEFAULT: Self = Self { time_limit: 10.0, max_checks: None };
    /// The checks nearly always run out first, so a link reproduces these bounds too.
    pub(super) const SHORT: Self = Self { time_limit: 2.0, max_checks: Some(20_000_000) };

    fn tenfold(self) -> Self {
        Self {
            time_limit: (self.time_limit * 10.0).min(MAX_SECONDS),
            max_checks: self.max_checks.map(|checks| (checks * 10).min(MAX_CHECKS)),
        }
    }
}

/// Everything that fixes the counts. It holds the puzzles themselves, not a recipe for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub(super) title: String,
    /// The measure that charts open on.
    pub(super) focus: Measure,
    /// Where generated puzzles came from; only told, never used again.
    pub(super) seed: Option<u64>,
    pub(super) algorithms: Vec<Algorithm>,
    pub(super) models: Vec<Model>,
    pub(super) limits: Limits,
    /// For hopeless contenders, unless the user chose the limits.
    pub(super) short_limits: Option<Limits>,
    pub(super) groups: Vec<Group>,
}

impl Experiment {
    /// The puzzles, group by group.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Every algorithm under every model. `fast` uses no model, so it appears once.
    pub fn contenders(&self) -> Vec<Contender> {
        let mut contenders = Vec::new();
        for &model in &self.models {
            let all = self.algorithms.iter().map(|&algorithm| Contender { algorithm, model });
            contenders.extend(all.filter(|contender| contender.is_judged()));
        }
        if self.algorithms.contains(&Algorithm::Fast) {
            contenders.push(Contender { algorithm: Algorithm::Fast, model: self.models[0] });
        }
        contenders
    }

    /// The options of a contender's runs.
    pub fn options(&self, contender: Contender) -> SolveOptions {
        let limits = self.short_limits.filter(|_| contender.is_hopeless()).unwrap_or(self.limits);
        let mut options = SolveOptions::new(contender.algorithm, contender.model);
        (options.time_limit, options.max_checks) = (limits.time_limit, limits.max_checks);
        options
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.groups.iter().flat_map(|group| &group.cases)
    }

    /// `FC`, or `FC (alldiff)` when there is another model to tell it from.
    pub(super) fn label(&self, contender: Contender) -> String {
        let name = contender.algorithm.label();
        if self.models.len() > 1 && contender.is_judged() {
            format!("{name} ({})", contender.model)
        } else {
            name.to_string()
        }
    }

    pub(super) fn raise_limits(&mut self) {
        self.limits = self.limits.tenfold();
        self.short_limits = self.short_limits.map(Limits::tenfold);
    }
}

/// Users' text as one short line.
pub(super) fn tidy_name(text: &str) -> String {
    let line: String = text.chars().take(MAX_NAME).map(|c| if c.is_control() { ' ' } else { c }).collect();
    line.trim().to_owned()
}
