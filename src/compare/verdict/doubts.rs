//! What keeps a verdict from being the last word: missing, stopped and too few runs.

use super::ranking::{Entry, Ranking};
use super::{Finding, Topic};
use crate::compare::Comparison;
use crate::solve::Status;
use crate::text::{counted, listed, thousands};

/// Fewer wins than this in a row are common by chance alone.
const FEWEST_CONVINCING: usize = 5;

pub(super) fn missing(comparison: &Comparison, shared: usize) -> Option<Finding> {
    let all = comparison.puzzle_count();
    let evidence = format!(
        "This verdict rests on the {} that every algorithm has run, out of {}.",
        counted(shared as u64, "puzzle"),
        thousands(all as u64)
    );
    (shared < all).then(|| Finding::new(Topic::Doubt, "Some runs are missing.", evidence))
}

pub(super) fn stopped(comparison: &Comparison, checks: &Ranking) -> Option<Finding> {
    let stopped = comparison.runs().filter(|run| run.status == Status::Stopped).count();
    let claim = format!(
        "{} of the {} {} stopped.",
        thousands(stopped as u64),
        counted(comparison.runs().count() as u64, "run"),
        if stopped == 1 { "was" } else { "were" }
    );
    let could_swap = |a: &Entry, b: &Entry| {
        a.contender != b.contender
            && !a.median.is_surely_below(b.median)
            && !b.median.is_surely_below(a.median)
    };
    let is_unplaced = |a: &&Entry| !a.median.is_exact() && checks.entries().any(|b| could_swap(a, b));
    let unplaced: Vec<&str> =
        checks.entries().filter(is_unplaced).map(|entry| entry.label.as_str()).collect();
    let effect = if unplaced.is_empty() {
        "Finishing them could not change the overall order by checks.".to_owned()
    } else {
        format!("That leaves open the place of {} in the order by checks.", listed(unplaced, "and"))
    };
    let evidence = format!("A stopped run gives only lower bounds (≥). {effect}");
    (stopped > 0).then(|| Finding::new(Topic::Doubt, claim, evidence))
}

/// The best median can belong to a contender that loses most of the puzzles, above all when they differ
/// in size: a median then speaks only for those in the middle.
pub(super) fn upset(ranking: &Ranking) -> Option<Finding> {
    let (rival, tally) = ranking.duels().into_iter().find(|(_, tally)| tally.is_upset())?;
    let (leader, rival) = (&ranking.leaders[0].label, &rival.label);
    let claim = format!("Puzzle by puzzle, {rival} beats {leader} by {}.", ranking.measure.noun());
    let evidence = format!(
        "It wins {} and loses {}, although {leader} has the lower median. So the order of these two is open.",
        counted(tally.lost as u64, "puzzle"),
        thousands(tally.won as u64)
    );
    Some(Finding::new(Topic::Upset, claim, evidence))
}

/// Whether other puzzles of the same kind might well give another winner.
pub(super) fn chance(rankings: [&Ranking; 2], puzzles: usize) -> Option<Finding> {
    if puzzles < FEWEST_CONVINCING {
        let verb = if puzzles == 1 { "is" } else { "are" };
        let claim =
            format!("{} {verb} too few to settle the order in general.", counted(puzzles as u64, "puzzle"));
        let evidence = "Other puzzles may give another order. It takes at least five to rule out chance.";
        return Some(Finding::new(Topic::Doubt, claim, evidence));
    }
    let mut evidence = String::new();
    for ranking in rankings {
        // An upset has a finding of its own.
        let mut duels = ranking.duels().into_iter();
        if let Some((rival, tally)) = duels.find(|(_, tally)| !tally.is_convincing() && !tally.is_upset()) {
            evidence += &format!(
                "By {}, {} beats {} on {} and loses on {}. ",
                ranking.measure.noun(),
                ranking.leaders[0].label,
                rival.label,
                counted(tally.won as u64, "puzzle"),
                thousands(tally.lost as u64),
            );
        }
    }
    (!evidence.is_empty()).then(|| {
        evidence += "Chance could explain that (sign test at 5%), so more runs may change the order.";
        Finding::new(Topic::Doubt, "The runs are too few to settle every lead.", evidence)
    })
}
