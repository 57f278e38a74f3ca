//! What was done, in words: the settings and the method of a report.

use super::{Contender, Experiment, Limits, Timing};
use crate::puzzle::Model;
use crate::text::{counted, listed, thousands};

pub(super) fn settings(experiment: &Experiment) -> Vec<(&'static str, String)> {
    let algorithms = experiment.algorithms.iter().map(|&it| format!("{} ({})", it.label(), it.title()));
    let models = experiment.models.iter().map(|model| match model {
        Model::Binary => "binary (a not-equal for each pair of cells that must differ)",
        Model::Alldiff => "alldiff (an all-different for each row, and in Sudoku each column and box)",
    });
    vec![
        ("Puzzles", puzzles(experiment)),
        ("Algorithms", listed(algorithms, "and") + "."),
        ("Models", listed(models, "and") + "."),
        ("Limits", limits(experiment)),
    ]
}

fn puzzles(experiment: &Experiment) -> String {
    let mut parts = Vec::new();
    for group in &experiment.groups {
        let shape = group.cases[0].puzzle.shape();
        let is_uniform = group.cases.iter().all(|case| case.puzzle.shape() == shape);
        let givens = group.cases.iter().map(|case| case.puzzle.given_count());
        let (fewest, most) = givens.fold((usize::MAX, 0), |(a, b), count| (a.min(count), b.max(count)));
        let from = if fewest < most { format!("{fewest} to ") } else { String::new() };
        let what = if is_uniform { shape.to_string() } else { "various puzzles".to_owned() };
        let count = match group.cases.len() {
            1 => String::new(),
            count => format!("{} × ", thousands(count as u64)),
        };
        let part = format!("{count}{what}, {from}{}", counted(most as u64, "given"));
        // The label of generated puzzles would only repeat this.
        parts.push(if experiment.seed.is_some() { part } else { format!("{} ({part})", group.label) });
    }
    let origin = match experiment.seed {
        Some(seed) => format!(" Generated at random from seed {seed}, each with exactly one solution."),
        None => String::new(),
    };
    format!("{}.{origin}", parts.join("; "))
}

fn limits(experiment: &Experiment) -> String {
    let describe = |limits: Limits| {
        let checks = limits.max_checks.map(|checks| format!(" or {}", counted(checks, "check")));
        format!("{} s{}", limits.time_limit, checks.unwrap_or_default())
    };
    let mut text = format!("{} a run.", describe(experiment.limits));
    if let Some(short) = experiment.short_limits {
        text +=
            &format!(" Under alldiff only GAC finishes as a rule, so the others get {}.", describe(short));
    }
    text
}

pub(super) fn method(experiment: &Experiment, timing: Timing) -> Vec<(&'static str, String)> {
    let mut runs =
        "Each run is another puzzle, and every algorithm gets the same ones. A backtracking search \
         is deterministic: it starts from the givens, takes cells and values in ascending order wherever no \
         heuristic chooses, and ends at its first solution."
            .to_owned();
    let is_local = |contender: &Contender| contender.is_judged() && contender.inference().is_none();
    if experiment.contenders().iter().any(is_local) {
        runs += " Local search draws from a fixed seed, and cannot prove that there is no solution.";
    }
    let paragraphs = [
        ("Runs", runs.as_str()),
        (
            "Checks",
            "A consistency check asks one constraint about one value of one variable. Backtracking makes one \
             for each constraint whose other variables are all assigned, until one fails. Forward checking \
             makes one for each value left in a constraint's last unassigned variable. GAC makes one for each \
             value left in each unassigned variable of the constraint it revises.",
        ),
        (
            "Assignments",
            "An assignment, or node visited, is the search giving a value to a variable. Givens and values \
             that a check rejects are not counted.",
        ),
        (
            "Medians",
            "With an even number of runs, the median is the mean of the middle two. A stopped run stays in \
             with the counts it reached, and a figure is marked ≥ if finishing the stopped runs could raise \
             it. A limit on checks stops at the same point on every machine; a time limit does not.",
        ),
        (
            "Chance",
            "A lead is settled if it passes a two-sided sign test at 5% against every other algorithm. Puzzles \
             that share a solution count as one, ties are left out, and puzzles left open count against.",
        ),
    ];
    let mut method: Vec<_> = paragraphs.into_iter().map(|(name, text)| (name, text.to_owned())).collect();
    method.push((
        "Time",
        timing.description() + " Only the search is timed: not generating, building the model or drawing.",
    ));
    method
}
