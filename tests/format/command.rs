//! `gridlab check`, run as a user runs it.
#![cfg(feature = "cli")]

use serde_json::{Value, json};

use crate::common::{Ran, objects};
use crate::{SUDOKU, TENNER, common, grid, solved};

fn check(options: &[&str], input: &str) -> Ran {
    common::gridlab(&format!("check - {}", options.join(" ")), input)
}

/// One solution, several, and none.
fn three_verdicts() -> [String; 3] {
    [TENNER.to_owned(), ".".repeat(81), format!("11{}", ".".repeat(79))]
}

#[test]
fn a_list_is_answered_in_order() {
    let puzzles: Vec<String> = three_verdicts().into_iter().cycle().take(60).collect();
    let output = check(&["--json"], &puzzles.join("\n"));
    assert!(output.success);
    let answers = objects(&output);
    assert_eq!(answers.len(), 60);
    for (index, answer) in answers.iter().enumerate() {
        assert_eq!(answer["puzzle"], puzzles[index]);
        assert_eq!(answer["solutions"], ["unique", "multiple", "none"][index % 3]);
        assert_eq!(answer["solution"].is_null(), index % 3 == 2);
    }
}

#[test]
fn a_grid_is_answered_on_one_line() {
    let output = check(&[], &grid(SUDOKU, "-", " "));
    assert_eq!(output.stdout, format!("{SUDOKU}  unique  {}\n", solved(SUDOKU)));
}

#[test]
fn a_bad_entry_fails_the_command_but_not_the_others() {
    let output = check(&["--json"], &[SUDOKU, &SUDOKU[3..], TENNER].join("\n"));
    assert!(!output.success);
    assert_eq!(objects(&output).iter().map(|answer| &answer["line"]).collect::<Vec<_>>(), [1, 3]);
    assert!(output.stderr.contains("Line 2: A Sudoku has 81 cells, but this has 78."));
}

#[test]
fn a_puzzle_that_meets_the_time_limit_gets_no_verdict_but_the_others_do() {
    let output = check(&["--json", "--time-limit 0.05"], &[SUDOKU, &common::undecided(), TENNER].join("\n"));
    assert!(!output.success);
    assert_eq!(objects(&output).iter().map(|answer| &answer["line"]).collect::<Vec<_>>(), [1, 3]);
    assert!(output.stderr.contains("Line 2: The search was stopped at its limit of 0.05 s"));
    assert!(check(&["--time-limit -1"], SUDOKU).stderr.contains("above 0 and at most 86,400"));
}

#[test]
fn counts_say_whether_they_are_exact() {
    let answers = objects(&check(&["--json", "--count", "50"], &three_verdicts().join("\n")));
    let counts: Vec<Value> = answers.iter().map(|answer| json!([answer["count"], answer["exact"]])).collect();
    assert_eq!(counts, [json!([1, true]), json!([50, false]), json!([0, true])]);
}

#[test]
#[cfg_attr(not(shared), ignore = "needs ../shared")]
fn counts_agree_with_those_published() {
    let counts = common::shared("published/sudoku-tdoku-tests.counts");
    let puzzles = std::fs::read_to_string(counts.with_extension("txt")).unwrap();
    let answers = objects(&check(&["--count", "--json"], &puzzles));
    let found: Vec<String> = answers.iter().map(|answer| answer["count"].to_string()).collect();
    assert_eq!(found, std::fs::read_to_string(counts).unwrap().lines().collect::<Vec<_>>());
}

#[test]
fn explanations_are_the_same_in_words_and_in_json() {
    let input = three_verdicts().join("\n");
    let words = check(&["--explain"], &input).stdout;
    let answers = objects(&check(&["--explain", "--json"], &input));
    for sentence in answers.iter().flat_map(|answer| answer["explanation"]["sentences"].as_array().unwrap()) {
        assert!(words.contains(sentence.as_str().unwrap()));
    }
    assert!(words.contains("Row 1 holds 1 twice, in r1c1 and r1c2."));
    assert_eq!(answers[2]["explanation"]["conflict"]["cells"], json!([0, 1]));
}
