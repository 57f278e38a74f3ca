//! The verdict: sentences computed from the runs. It claims no order that the bounds leave open.

mod best;
mod doubts;
mod lessons;
mod ranking;

use serde::Serialize;

use self::ranking::{Entry, Ranking};
use super::{Comparison, Measure};
use crate::solve::Status;
use crate::text::listed;

/// What a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Topic {
    /// Who needs the fewest checks.
    Checks,
    /// Who makes the fewest assignments.
    Assignments,
    /// Who is fastest.
    Time,
    /// The contender with the best median of a count loses most puzzles to another.
    Upset,
    /// Checks and assignments favour different contenders.
    Disagreement,
    /// The clock disagrees with the checks. Only this and [`Topic::Time`] depend on the machine.
    Cost,
    /// Who leads in each group of puzzles.
    Groups,
    /// How the work grows with the rows.
    Growth,
    /// What the choice of model does.
    Models,
    /// Stopped, missing or too few runs.
    Doubt,
}

/// A paragraph of the verdict.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// What it is about.
    pub topic: Topic,
    /// One short sentence.
    pub claim: String,
    /// The figures or the reasons behind it.
    pub evidence: String,
}

impl Finding {
    fn new(topic: Topic, claim: impl Into<String>, evidence: impl Into<String>) -> Self {
        Self { topic, claim: claim.into(), evidence: evidence.into() }
    }
}

pub(super) fn findings(comparison: &Comparison) -> Vec<Finding> {
    let puzzles = shared(comparison, &comparison.puzzles_by_group().concat());
    if let Some(obstacle) = obstacle(comparison, &puzzles) {
        return vec![obstacle];
    }
    let [checks, assignments, time] = Measure::ALL.map(|measure| Ranking::new(comparison, &puzzles, measure));
    let is_pooled = comparison.experiment().groups.len() > 1;
    let findings = [
        Some(best::finding(&checks, puzzles.len(), is_pooled)),
        Some(best::finding(&assignments, puzzles.len(), is_pooled)),
        Some(best::finding(&time, puzzles.len(), is_pooled)),
        doubts::upset(&checks),
        doubts::upset(&assignments),
        lessons::disagreement(&checks, &assignments),
        lessons::cost(&checks, &time),
        lessons::groups(comparison),
        lessons::growth(comparison),
        lessons::models(&checks),
        doubts::missing(comparison, puzzles.len()),
        doubts::stopped(comparison, &checks),
        doubts::chance([&checks, &assignments], puzzles.len()),
    ];
    findings.into_iter().flatten().collect()
}

/// Those of the puzzles that every textbook contender has run: only they compare fairly.
fn shared(comparison: &Comparison, puzzles: &[usize]) -> Vec<usize> {
    let is_shared = |&puzzle: &usize| {
        let mut contenders = comparison.contenders().iter().enumerate();
        contenders.all(|(index, it)| it.inference().is_none() || comparison.run(index, puzzle).is_some())
    };
    puzzles.iter().copied().filter(is_shared).collect()
}

/// Why there is nothing to judge.
fn obstacle(comparison: &Comparison, puzzles: &[usize]) -> Option<Finding> {
    let judged = comparison.contenders().iter().filter(|contender| contender.inference().is_some());
    let refusal = |run: &crate::solve::Run| run.reason.clone().filter(|_| run.status == Status::Unsolvable);
    let (claim, evidence) = if judged.count() < 2 {
        ("There is nothing to compare.", "A verdict needs two textbook algorithms, or two models.".to_owned())
    } else if puzzles.is_empty() {
        ("There is no verdict yet.", "No puzzle has been run by every algorithm.".to_owned())
    } else if comparison.runs().all(|run| refusal(run).is_some()) {
        ("There is no solution, and no search was needed.", comparison.runs().find_map(refusal)?)
    } else {
        return None;
    };
    Some(Finding::new(Topic::Doubt, claim, evidence))
}

fn names(entries: &[Entry], conjunction: &str) -> String {
    listed(entries.iter().map(|entry| &entry.label), conjunction)
}
