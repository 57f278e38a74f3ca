//! The choices behind an experiment, as a person types them, and their ranges.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::experiment::{MAX_CHECKS, MAX_RUNS, MAX_SECONDS, tidy_name};
use super::{Contender, Experiment, Group, Limits, Measure};
use crate::puzzle::{Kind, Model, Shape};
use crate::search::Algorithm;
use crate::text::thousands;

/// What to compare. Start from the default or from a [`Preset`](super::Preset), and set fields.
///
/// Numbers are text, so that a form and a command line refuse them in the same words. An empty one
/// takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CompareSettings"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    /// The heading of the report.
    pub title: String,
    /// The measure that charts open on.
    pub focus: Measure,
    /// The puzzles. If there are none, they are generated.
    pub groups: Vec<Group>,
    /// What to generate.
    pub kind: Kind,
    /// A number, a list or a range, such as `5`, `3,5,8` or `3-6`. Each makes a group.
    pub rows: String,
    /// The same, in cells or as shares such as `40%,50%`.
    pub givens: String,
    /// Puzzle *i* of each group comes from this seed plus *i*. Random by default.
    pub seed: String,
    /// Puzzles in each group: by default 5 generated ones, or all that are given.
    pub runs: String,
    /// The six textbook algorithms by default.
    pub algorithms: Vec<Algorithm>,
    /// `binary` by default.
    pub models: Vec<Model>,
    /// Seconds a run; 10 by default.
    pub time_limit: String,
    /// Checks a run. With neither limit set, [hopeless](Contender::is_hopeless) runs get short ones.
    pub max_checks: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            focus: Measure::Checks,
            groups: Vec::new(),
            kind: Kind::Tenner,
            rows: String::new(),
            givens: String::new(),
            seed: String::new(),
            runs: String::new(),
            algorithms: Algorithm::CLASSIC.to_vec(),
            models: vec![Model::Binary],
            time_limit: String::new(),
            max_checks: String::new(),
        }
    }
}

impl Experiment {
    /// Settings with these very puzzles, from which to vary the rest.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings {
            title: self.title.clone(),
            focus: self.focus,
            groups: self.groups.clone(),
            algorithms: self.algorithms.clone(),
            models: self.models.clone(),
            ..Settings::default()
        };
        if self.limits != Limits::DEFAULT {
            settings.time_limit = self.limits.time_limit.to_string();
            settings.max_checks = self.limits.max_checks.map(thousands).unwrap_or_default();
        }
        settings
    }
}

/// A field of [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are the fields' names")]
pub enum Setting {
    Groups,
    Rows,
    Givens,
    Seed,
    Runs,
    Algorithms,
    Models,
    TimeLimit,
    MaxChecks,
}

/// A setting that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("{message}")]
#[non_exhaustive]
pub struct SettingsError {
    /// Which one.
    pub setting: Setting,
    /// A sentence that gives its range.
    pub message: String,
}

impl Setting {
    pub(super) fn error(self, message: impl Into<String>) -> SettingsError {
        SettingsError { setting: self, message: message.into() }
    }

    fn refuse(self, rule: &str, text: &str) -> SettingsError {
        self.error(format!("{rule}, not “{}”.", tidy_name(text)))
    }
}

/// One value of [`Settings::givens`].
pub(super) struct Givens {
    pub(super) cells: usize,
    pub(super) label: String,
}

impl Settings {
    /// The experiment without its puzzles.
    pub(super) fn frame(&self) -> Result<Experiment, SettingsError> {
        let time_limit = self.seconds()?;
        let max_checks = whole(Setting::MaxChecks, "The limit on checks", &self.max_checks, 1..=MAX_CHECKS)?;
        let mut experiment = Experiment {
            title: tidy_name(&self.title),
            focus: self.focus,
            seed: None,
            algorithms: distinct(&self.algorithms)
                .ok_or(Setting::Algorithms.error("Choose an algorithm."))?,
            models: distinct(&self.models).ok_or(Setting::Models.error("Choose a model."))?,
            limits: Limits { time_limit: time_limit.unwrap_or(Limits::DEFAULT.time_limit), max_checks },
            short_limits: None,
            groups: Vec::new(),
        };
        let has_hopeless = experiment.contenders().into_iter().any(Contender::is_hopeless);
        if has_hopeless && time_limit.is_none() && max_checks.is_none() {
            experiment.short_limits = Some(Limits::SHORT);
        }
        Ok(experiment)
    }

    pub(super) fn run_count(&self) -> Result<Option<usize>, SettingsError> {
        Ok(whole(Setting::Runs, "The number of runs", &self.runs, 1..=MAX_RUNS as u64)?
            .map(|runs| runs as usize))
    }

    pub(super) fn first_seed(&self) -> Result<Option<u32>, SettingsError> {
        Ok(whole(Setting::Seed, "The seed", &self.seed, 0..=u32::MAX.into())?.map(|seed| seed as u32))
    }

    pub(super) fn shapes(&self) -> Result<Vec<Shape>, SettingsError> {
        let text = self.rows.trim();
        match (self.kind, text) {
            (Kind::Sudoku, "" | "9") => Ok(vec![Shape::SUDOKU]),
            (Kind::Sudoku, _) => Err(Setting::Rows.refuse("A Sudoku always has 9 rows", text)),
            (Kind::Tenner, _) => {
                let rule =
                    "A Tenner Grid has 2 to 12 rows (a number, a list such as 3,5 or a range such as 3-6)";
                let rows = numbers(if text.is_empty() { "5" } else { text }, 12);
                let shapes =
                    rows.and_then(|rows| rows.into_iter().map(|rows| Shape::tenner(rows).ok()).collect());
                shapes.ok_or_else(|| Setting::Rows.refuse(rule, text))
            }
        }
    }

    /// None for the generator's default.
    pub(super) fn givens_for(&self, shape: Shape) -> Result<Vec<Givens>, SettingsError> {
        let (text, cells) = (self.givens.trim(), shape.cells());
        let is_share = text.ends_with('%');
        let amounts = match is_share {
            _ if text.is_empty() => Some(Vec::new()),
            true => numbers(&text.replace('%', ""), 100),
            false => numbers(text, cells),
        };
        let refusal = || {
            let grid = if shape == Shape::SUDOKU {
                "Sudoku".into()
            } else {
                format!("grid of {} rows", shape.rows())
            };
            Setting::Givens.refuse(&format!("A {grid} has 0 to {cells} givens, or 0% to 100%"), text)
        };
        let givens = |amount: usize| match is_share {
            true => Givens { cells: (amount * cells + 50) / 100, label: format!("{amount}% givens") },
            false => Givens { cells: amount, label: crate::text::counted(amount as u64, "given") },
        };
        let mut all: Vec<Givens> = amounts.ok_or_else(refusal)?.into_iter().map(givens).collect();
        // Shares that round alike would run the same puzzles twice.
        all.dedup_by_key(|givens| givens.cells);
        Ok(all)
    }

    fn seconds(&self) -> Result<Option<f64>, SettingsError> {
        let text = self.time_limit.trim();
        let seconds = decimal(text).filter(|&seconds| seconds > 0.0 && seconds <= MAX_SECONDS);
        if seconds.is_none() && !text.is_empty() {
            let rule = "The time limit must be above 0 and at most 86,400 seconds";
            return Err(Setting::TimeLimit.refuse(rule, text));
        }
        Ok(seconds)
    }
}

/// A number in its range, or `None` for an empty field.
fn whole(
    setting: Setting,
    what: &str,
    text: &str,
    range: RangeInclusive<u64>,
) -> Result<Option<u64>, SettingsError> {
    let number = grouped(text.trim()).filter(|number| range.contains(number));
    if number.is_none() && !text.trim().is_empty() {
        let (least, most) = (range.start(), thousands(*range.end()));
        return Err(setting.refuse(&format!("{what} must be a whole number from {least} to {most}"), text));
    }
    Ok(number)
}

/// `1000` or `1,000`, but not `1,5`, which may be a list or a decimal comma.
fn grouped(text: &str) -> Option<u64> {
    let groups_are_threes = text.split([',', '_', ' ']).skip(1).all(|group| group.len() == 3);
    text.replace([',', '_', ' '], "").parse().ok().filter(|_| groups_are_threes)
}

/// `2`, `0.5` or `.5`. The standard parser would add its tables to every first visit.
fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let scale = 10u64.checked_pow(fraction.len() as u32)?;
    Some(grouped(&format!("{whole}{fraction}"))? as f64 / scale as f64)
}

/// The distinct numbers of a list such as `3, 5-7`, ascending. `None` if one is above `most`.
fn numbers(text: &str, most: usize) -> Option<Vec<usize>> {
    let mut is_listed = vec![false; most + 1];
    let text = text.replace("..=", "-").replace("..", "-").replace("to", "-").replace('–', "-");
    for item in text.split(',') {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let (first, last): (usize, usize) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        is_listed.get_mut(first.min(last)..=first.max(last))?.fill(true);
    }
    Some((0..=most).filter(|&number| is_listed[number]).collect())
}

/// Each once, in the order given; `None` if there are none.
fn distinct<T: Copy + PartialEq>(items: &[T]) -> Option<Vec<T>> {
    let firsts = items.iter().enumerate().filter(|&(index, item)| !items[..index].contains(item));
    (!items.is_empty()).then(|| firsts.map(|(_, &item)| item).collect())
}
