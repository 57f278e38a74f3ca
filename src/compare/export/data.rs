//! Exports for programs: every run, unrounded.

use serde::Serialize;

use crate::compare::{Comparison, Report};
use crate::format::escape;
use crate::puzzle::Model;
use crate::search::Algorithm;
use crate::solve::{Run, Status};

const JSON_VERSION: u64 = 1;

pub(super) fn json(comparison: &Comparison) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Export<'a> {
        version: u64,
        /// Near the start, so that the file can be reopened without reading all its runs.
        gridlab_experiment: String,
        seed: Option<u64>,
        #[serde(flatten)]
        report: Report,
        runs: Vec<&'a Run>,
    }
    let export = Export {
        version: JSON_VERSION,
        gridlab_experiment: comparison.experiment().to_payload(),
        seed: comparison.experiment().seed,
        report: comparison.report(),
        runs: comparison.runs().collect(),
    };
    serde_json::to_string(&export).expect("reports are plain data") + "\n"
}

#[derive(Serialize)]
struct Line<'a> {
    group: String,
    number: usize,
    name: String,
    puzzle: String,
    rows: usize,
    givens: usize,
    algorithm: Algorithm,
    model: Model,
    status: Status,
    assignments: u64,
    checks: Option<u64>,
    pruned: u64,
    backtracks: u64,
    ms: String,
    lower_bound: bool,
    solution: Option<String>,
    reason: Option<&'a str>,
    in_medians: bool,
    partial: bool,
}

pub(super) fn csv(comparison: &Comparison) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let measured = comparison.measured(&comparison.all_puzzles());
    let partial = comparison.unfinished_count() > 0;
    let groups = &comparison.experiment().groups;
    let cases = groups.iter().flat_map(|group| group.cases.iter().map(move |case| (group, case)));
    for (number, (group, case)) in cases.enumerate() {
        let rows = case.puzzle.shape().rows();
        for run in comparison.runs_on(number) {
            let line = Line {
                group: escape::spreadsheet(&group.label),
                number: number + 1,
                name: escape::spreadsheet(case.name.as_deref().unwrap_or_default()),
                puzzle: run.puzzle.to_string(),
                rows,
                givens: run.puzzle.given_count(),
                algorithm: run.algorithm,
                model: run.model,
                status: run.status,
                assignments: run.assignments,
                checks: run.checks,
                pruned: run.pruned,
                backtracks: run.backtracks,
                ms: format!("{:.6}", run.ms),
                lower_bound: run.status == Status::Stopped,
                solution: run.solution.as_deref().map(|digits| by_rows(digits, rows)),
                reason: run.reason.as_deref(),
                in_medians: measured.binary_search(&number).is_ok(),
                partial,
            };
            writer.serialize(line).expect("a line is plain data");
        }
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("every cell is text")
}

/// With a slash between the rows. A spreadsheet would take the bare digits for a number, and round it.
fn by_rows(digits: &str, rows: usize) -> String {
    let rows = digits.as_bytes().chunks(digits.len().div_ceil(rows)).map(String::from_utf8_lossy);
    rows.collect::<Vec<_>>().join("/")
}
