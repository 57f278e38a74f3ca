//! What correct solvers count, from the least to the most.

use itertools::Itertools;
use serde::Serialize;

use super::counts::Heading;
use super::trial::Trial;
use crate::search::Algorithm;
use crate::text::thousands;

/// One algorithm's counts up to the first solution, over every habit and way of counting.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct RangeRow {
    pub algorithm: Algorithm,
    pub nodes: CountRange,
    pub checks: CountRange,
    pub backtracks: CountRange,
}

/// The least and the most.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct CountRange {
    pub least: u64,
    pub most: u64,
    /// Such as `70 to 2,753`, or `over 9,000` for a search that did not finish.
    pub words: String,
}

impl CountRange {
    fn of(trials: &[&Trial], heading: Heading) -> Self {
        let counts = trials.iter().flat_map(|trial| {
            let counts = trial.counts.iter().filter(|(count, _)| count.headings().contains(&heading));
            counts.map(|&(_, number)| (number, trial.is_finished()))
        });
        let finished = counts.clone().filter_map(|(number, is_final)| is_final.then_some(number)).min();
        let (lowest, most) = counts.map(|(number, _)| number).minmax().into_option().unwrap_or_default();
        let least = finished.unwrap_or(lowest);
        let words = match finished {
            None => format!("{} or more", thousands(least)),
            _ if !trials.iter().all(|trial| trial.is_finished()) => {
                format!("{} to over {}", thousands(least), thousands(most))
            }
            _ if least == most => thousands(least),
            _ => format!("{} to {}", thousands(least), thousands(most)),
        };
        Self { least, most, words }
    }
}

/// A row for each algorithm among the trials that have run.
pub(super) fn rows<'a>(trials: impl Iterator<Item = &'a Trial>) -> Vec<RangeRow> {
    let trials = trials.filter(|trial| !trial.counts.is_empty()).collect_vec();
    let row = |algorithm| {
        let own =
            trials.iter().copied().filter(|trial| trial.method.options.algorithm == algorithm).collect_vec();
        let [nodes, checks, backtracks] = [Heading::Nodes, Heading::Checks, Heading::Backtracks]
            .map(|heading| CountRange::of(&own, heading));
        RangeRow { algorithm, nodes, checks, backtracks }
    };
    trials.iter().map(|trial| trial.method.options.algorithm).unique().map(row).collect()
}
