//! Exports for programs: every run, unrounded.

use serde::Serialize;

use crate::compare::payload::VERSION;
use crate::compare::{Comparison, Report};
use crate::format::escape;
use crate::solve::{Run, Status};

const CSV_HEAD: [&str; 17] = [
    "group",
    "number",
    "name",
    "puzzle",
    "rows",
    "givens",
    "algorithm",
    "model",
    "status",
    "assignments",
    "checks",
    "pruned",
    "backtracks",
    "ms",
    "lower_bound",
    "solution",
    "reason",
];

pub(in crate::compare) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("reports are plain data") + "\n"
}

pub(super) fn json(comparison: &Comparison) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Export<'a> {
        version: u64,
        seed: Option<u64>,
        #[serde(flatten)]
        report: Report,
        runs: Vec<&'a Run>,
        gridlab_experiment: String,
    }
    to_json(&Export {
        version: VERSION,
        seed: comparison.experiment().seed,
        report: comparison.report(),
        runs: comparison.runs().collect(),
        gridlab_experiment: comparison.experiment().to_payload(),
    })
}

pub(super) fn csv(comparison: &Comparison) -> String {
    let mut text = CSV_HEAD.join(",") + "\n";
    let groups = &comparison.experiment().groups;
    let cases = groups.iter().flat_map(|group| group.cases.iter().map(move |case| (group, case)));
    for (number, (group, case)) in cases.enumerate() {
        for run in
            (0..comparison.contenders().len()).filter_map(|contender| comparison.run(contender, number))
        {
            let status = match run.status {
                Status::Solved => "solved",
                Status::Unsolvable => "unsolvable",
                Status::Stopped => "stopped",
            };
            let cells: [String; CSV_HEAD.len()] = [
                quoted(&escape::spreadsheet(&group.label)),
                (number + 1).to_string(),
                quoted(&escape::spreadsheet(case.name.as_deref().unwrap_or_default())),
                quoted(&run.puzzle.to_string()),
                run.puzzle.shape().rows().to_string(),
                run.puzzle.given_count().to_string(),
                run.algorithm.to_string(),
                run.model.to_string(),
                status.to_owned(),
                run.assignments.to_string(),
                run.checks.map(|checks| checks.to_string()).unwrap_or_default(),
                run.pruned.to_string(),
                run.backtracks.to_string(),
                format!("{:.6}", run.ms),
                (run.status == Status::Stopped).to_string(),
                run.solution.clone().unwrap_or_default(),
                quoted(run.reason.as_deref().unwrap_or_default()),
            ];
            text += &(cells.join(",") + "\n");
        }
    }
    text
}

/// As RFC 4180 has it. The `csv` crate's writer would cost every first visit more than this line.
fn quoted(cell: &str) -> String {
    if cell.contains([',', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.to_owned() }
}
