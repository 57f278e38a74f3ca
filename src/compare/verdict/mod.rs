//! The verdict: sentences computed from the runs. It claims no order that the bounds leave open.

mod best;
mod doubts;
mod finding;
mod lessons;
mod ranking;
mod score;

pub use self::finding::{Finding, Topic};
use self::ranking::Ranking;
use super::{Comparison, Measure};

pub(super) fn findings(comparison: &Comparison) -> Vec<Finding> {
    let puzzles = comparison.measured(&comparison.all_puzzles());
    if let Some(obstacle) = obstacle(comparison, &puzzles) {
        return vec![obstacle];
    }
    let ranking = |measure| Ranking::new(comparison, &puzzles, measure);
    let best =
        |measure| best::finding(&ranking(measure), &Ranking::by_group(comparison, measure), puzzles.len());
    let [checks, assignments, time] = [Measure::Checks, Measure::Assignments, Measure::Time].map(ranking);
    let lessons_and_doubts = [
        doubts::upset(&checks),
        doubts::upset(&assignments),
        lessons::disagreement(&checks, &assignments),
        lessons::cost(&checks, &time),
        lessons::groups(comparison),
        lessons::growth(comparison),
        lessons::models(&checks),
        doubts::missing(comparison),
        doubts::stopped(comparison, &puzzles, &checks),
        doubts::chance([&checks, &assignments], &score::by_solution(comparison, &puzzles)),
    ];
    Measure::ALL.map(best).into_iter().chain(lessons_and_doubts).flatten().collect()
}

/// The claim that answers the experiment's own question.
pub(super) fn headline(findings: &[Finding], focus: Measure) -> String {
    let finding = findings.iter().find(|finding| finding.topic == focus.into()).or(findings.first());
    finding.map(|finding| finding.claim.clone()).unwrap_or_default()
}

/// Why there is nothing to judge.
fn obstacle(comparison: &Comparison, puzzles: &[usize]) -> Option<Finding> {
    let judged = comparison.contenders().iter().filter(|contender| contender.is_judged());
    let (claim, evidence) = if judged.count() < 2 {
        ("There is nothing to compare.", "A verdict needs two textbook algorithms, or two models.")
    } else if comparison.has_whole_puzzle() && !puzzles.is_empty() {
        return None;
    } else if comparison.unfinished_count() > 0 {
        ("There is no verdict yet.", "No puzzle has been searched by every algorithm.")
    } else {
        ("There is no solution, and no search was needed.", comparison.refusal(0).unwrap_or_default())
    };
    Some(Finding::new(Topic::Doubt, claim, evidence))
}
