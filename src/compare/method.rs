//! What was done, in words: the settings and the method of a report.

use super::{Experiment, Limits};
use crate::puzzle::Model;
use crate::search::Algorithm;
use crate::text::{counted, listed, thousands};

/// How runs are timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// CPU time, one run after another.
    Cpu,
    /// Elapsed time in a browser.
    Elapsed {
        /// How many runs are made at once.
        workers: usize,
        /// The logical cores that the browser reports.
        cores: usize,
    },
}

pub(super) fn settings(experiment: &Experiment) -> Vec<(&'static str, String)> {
    let algorithms = experiment.algorithms.iter().map(|&algorithm| {
        let meaning = match algorithm {
            Algorithm::Bt => "backtracking",
            Algorithm::BtMrv => "backtracking, minimum remaining values",
            Algorithm::Fc => "forward checking",
            Algorithm::FcMrv => "forward checking, minimum remaining values",
            Algorithm::Gac => "generalised arc consistency",
            Algorithm::GacMrv => "generalised arc consistency, minimum remaining values",
            Algorithm::Fast => "the tuned solver, which counts no checks and is not judged",
        };
        format!("{} ({meaning})", algorithm.label())
    });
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

pub(super) fn method(timing: Timing) -> Vec<(&'static str, String)> {
    let time = match timing {
        Timing::Cpu => "CPU time, one run after another.".to_owned(),
        Timing::Elapsed { workers, cores } => format!(
            "Elapsed time in the browser, with {} on a machine with {}. A worker warms up first, and \
             makes one run at a time. A solve too short for the browser's timer is repeated, and the total \
             divided. One that ends within 100 ms is timed two or three times, and the least counts.",
            counted(workers as u64, "worker"),
            counted(cores as u64, "logical core"),
        ),
    };
    let paragraphs = [
        (
            "Runs",
            "The algorithms are deterministic, so each run is another puzzle, and every algorithm gets the \
             same ones. A search starts from the givens, tries values in ascending order, breaks ties towards \
             the first cell, and ends at its first solution.",
        ),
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
    ];
    let mut method: Vec<_> = paragraphs.into_iter().map(|(name, text)| (name, text.to_owned())).collect();
    method.push(("Time", time + " Only the search is timed: not generating, building the model or drawing."));
    method
}
