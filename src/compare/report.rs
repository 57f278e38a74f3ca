//! Everything that is shown of a comparison.

use serde::Serialize;

use super::summary::summarise;
use super::{Comparison, Finding, Summary, Trend, method, trend, verdict};

/// The table's rows for one group of puzzles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Section {
    /// Such as `5 rows`.
    pub label: String,
    /// How many puzzles it has.
    pub puzzles: usize,
    /// A row for each contender.
    pub summary: Vec<Summary>,
}

/// The results of the runs made so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CompareReport"))]
#[non_exhaustive]
pub struct Report {
    /// The experiment's title.
    pub title: String,
    /// Its settings: a name and a sentence each.
    pub settings: Vec<(&'static str, String)>,
    /// How runs are counted, summarised and timed: a name and a paragraph each.
    pub method: Vec<(&'static str, String)>,
    /// A row for each contender, over all the puzzles.
    pub summary: Vec<Summary>,
    /// The same rows for each group.
    pub groups: Vec<Section>,
    /// What the runs show.
    pub verdict: Vec<Finding>,
    /// Medians against rows and against givens, where those vary.
    pub trends: Vec<Trend>,
}

impl Comparison {
    /// Summarises the runs made so far.
    pub fn report(&self) -> Report {
        let groups = self.experiment().groups.iter().zip(self.puzzles_by_group());
        let groups = groups.map(|(group, puzzles)| Section {
            label: group.label.clone(),
            puzzles: puzzles.len(),
            summary: summarise(self, &puzzles),
        });
        Report {
            title: self.experiment().title.clone(),
            settings: method::settings(self.experiment()),
            method: method::method(self.timing()),
            summary: summarise(self, &self.puzzles_by_group().concat()),
            groups: groups.collect(),
            verdict: verdict::findings(self),
            trends: trend::trends(self),
        }
    }
}
