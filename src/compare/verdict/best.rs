//! Who is best by one measure, by what factor, and on how many puzzles.

use super::ranking::{Entry, Ranking, Tally};
use super::{Finding, Topic, names};
use crate::compare::Measure;
use crate::compare::figure::Bounds;
use crate::text::{listed, thousands};

/// More rivals than this are summed up as "the rest".
const RIVALS_NAMED: usize = 5;

/// `is_pooled` says that the puzzles come from several groups, each with a table of its own.
pub(super) fn finding(ranking: &Ranking, puzzles: usize, is_pooled: bool) -> Finding {
    let (topic, wins, tie) = match ranking.measure {
        Measure::Checks => {
            (Topic::Checks, "needs the fewest consistency checks", "tie for the fewest consistency checks")
        }
        Measure::Assignments => {
            (Topic::Assignments, "makes the fewest assignments", "tie for the fewest assignments")
        }
        Measure::Time => (Topic::Time, "is the fastest", "are the fastest, within 10% of each other"),
    };
    if !ranking.is_settled() {
        return Finding::new(topic, format!("Stopped runs leave open which {wins}."), candidates(ranking));
    }
    let verb = if ranking.leaders.len() == 1 { wins } else { tie };
    let scope = if is_pooled { "Overall, " } else { "" };
    let claim = format!("{scope}{} {verb}.", names(&ranking.leaders, "and"));
    let mut evidence = factors(ranking, puzzles);
    if puzzles > 1 && !ranking.others.is_empty() {
        evidence += &record(ranking, puzzles);
    }
    Finding::new(topic, claim, evidence)
}

fn amount(measure: Measure, bounds: Bounds) -> String {
    format!("{}{}", bounds.at_least(), measure.text(bounds.low))
}

fn candidates(ranking: &Ranking) -> String {
    let describe = |entry: &Entry| format!("{} with {}", entry.label, amount(ranking.measure, entry.median));
    format!("It could be {}.", listed(ranking.leaders.iter().map(describe), "or"))
}

/// `Its median is 836. FC needs 1.15 times as many and BT at least 41 times.`
fn factors(ranking: &Ranking, puzzles: usize) -> String {
    let (measure, best) = (ranking.measure, ranking.leaders[0].median);
    let is_time = measure == Measure::Time;
    let opening = match (ranking.leaders.len() == 1, puzzles == 1) {
        (true, false) => "Its median is",
        (true, true) if is_time => "It takes",
        (true, true) => "It needs",
        (false, false) if is_time => "The best median is",
        (false, true) if is_time => "The best time is",
        (false, false) => "Their median is",
        (false, true) => "Each needs",
    };
    let mut text = format!("{opening} {}.", amount(measure, best));

    let mut rivals = Vec::new();
    for (place, entry) in ranking.others.iter().enumerate().take(RIVALS_NAMED) {
        let is_rest = place + 1 == RIVALS_NAMED && ranking.others.len() > RIVALS_NAMED;
        let (label, median) = match is_rest {
            true => ("the rest", Bounds { high: f64::INFINITY, ..entry.median }),
            false => (entry.label.as_str(), entry.median),
        };
        let (verb, comparative) = match place {
            0 if is_time => (" takes", " as long"),
            0 => (" needs", " as many"),
            _ => ("", ""),
        };
        // Nothing divides by zero, and "1.00 times as many" would say nothing.
        rivals.push(match median.over(best).filter(|ratio| ratio.low >= 1.01) {
            Some(ratio) => format!("{label}{verb} {}{} times{comparative}", ratio.at_least(), ratio.factor()),
            None => format!("{label}{verb} {}", amount(measure, median)),
        });
    }
    if !rivals.is_empty() {
        text += &format!(" {}.", listed(rivals, "and"));
    }
    text
}

/// ` FC beats every other on 17 of the 20 puzzles, and ties on 2.`
fn record(ranking: &Ranking, puzzles: usize) -> String {
    let tally = Tally::new(&ranking.leaders, &ranking.others);
    let count = |number: usize| if number == 0 { "none".to_owned() } else { thousands(number as u64) };
    let (subject, ties) = match ranking.leaders.len() {
        1 => (format!("{} beats", ranking.leaders[0].label), "ties"),
        2 => ("Both leaders beat".to_owned(), "tie"),
        _ => ("All the leaders beat".to_owned(), "tie"),
    };
    let rivals = if let [only] = &ranking.others[..] { &only.label } else { "every other" };
    let share = if tally.won == puzzles { "all".to_owned() } else { count(tally.won) + " of the" };
    let mut text = format!(" {subject} {rivals} on {share} {} puzzles", count(puzzles));
    if tally.tied > 0 {
        text += &format!(", and {ties} on {}", count(tally.tied));
    }
    if tally.open > 0 {
        text += &format!("; stopped runs leave {} open", count(tally.open));
    }
    text + "."
}
