use std::process::Command;

use gridlab::compare::{Case, Comparison, Format, Group};
use gridlab::puzzle::Model;
use gridlab::search::Algorithm;

use crate::{common, experiment, run_all, settings};

const AWKWARD: &str = "=1+1, \"a\" | <b> \\input{x} 5% & $_#^~ 数\nend";

/// Enough groups for several pages, with stopped runs, `fast` and awkward names.
fn awkward() -> Comparison {
    let case = |name| Case::new(common::example(name), Some(AWKWARD.into()));
    let group = Group::new(AWKWARD, vec![case("tenner-3-rows"), case("sudoku-2")]);
    run_all(experiment(&settings(|it| {
        (it.title, it.groups, it.max_checks) = (AWKWARD.into(), vec![group; 4], "20000".into());
        (it.algorithms, it.models) = (Algorithm::ALL.to_vec(), Model::ALL.to_vec());
    })))
}

#[test]
fn csv_has_every_run_and_no_formula() {
    let comparison = awkward();
    let text = comparison.export(Format::Csv);
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 8 * 13);
    for (row, run) in rows.iter().zip(comparison.runs()) {
        assert_eq!(row["puzzle"], run.puzzle.to_string());
        assert_eq!(row["checks"].parse().ok(), run.checks);
        assert_eq!(row["status"], serde_json::to_value(run.status).unwrap());
        assert_eq!(row["name"], format!("'{}", AWKWARD.replace('\n', " ")));
    }
}

#[test]
fn markdown_tables_keep_their_columns() {
    let text = awkward().export(Format::Markdown);
    let bars = text
        .lines()
        .filter(|line| line.starts_with('|'))
        .map(|line| line.replace("\\|", "").matches('|').count());
    assert_eq!(bars.collect::<Vec<_>>(), [vec![10; 2 + 5 * 13], vec![9; 2 + 5 * 13]].concat());
    assert!(text.contains("≥ ") && !text.contains("<b>"));
}

#[test]
fn latex_compiles() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("report.tex"), awkward().export(Format::Latex)).unwrap();
    let arguments = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "report.tex"];
    match Command::new("pdflatex").args(arguments).current_dir(folder).output() {
        Ok(output) => {
            let log = String::from_utf8_lossy(&output.stdout);
            assert!(output.status.success() && !log.contains("Overfull \\vbox"), "{log}");
        }
        Err(_) => eprintln!("skipped: pdflatex is not installed"),
    }
}
