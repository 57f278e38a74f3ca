//! What proves a fault, and what does not.

use gridlab::audit::log::Cause;

use crate::{TENNER, fault, fixture, judge};

/// Its solutions are 2, 4, 1, 3 and 3, 1, 4, 2.
const QUEENS: &str = "queens:4";
const FIRST: &str = "assign Q1 2|assign Q2 4|assign Q3 1|assign Q4 3";
const SECOND: &str = "assign Q1 3|assign Q2 1|assign Q3 4|assign Q4 2";
const UNWIND: &str = "undo Q4|undo Q3|undo Q2|undo Q1";

#[test]
fn the_example_logs_get_their_verdicts() {
    for row in fixture("expected.tsv").lines().skip(1) {
        let [log, puzzle, verdict, cause] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let audit = serde_json::to_value(judge(puzzle, &fixture(log))).unwrap();
        assert_eq!(
            (&audit["verdict"], audit["cause"].as_str().unwrap_or("")),
            (&verdict.into(), cause),
            "{log}"
        );
    }
}

#[test]
fn a_fault_comes_with_its_board() {
    let scene = judge(TENNER, &fixture("top-value-never-tried.log")).scene;
    assert_eq!((scene.line, &scene.marked[..]), (33, &[9, 10][..]));
    assert!(scene.in_words.starts_with("0 3 6 7 5 4 2 9 1 8\n. 5 ."));
    assert!(scene.excerpt.contains(&(33, "undo r1c10".into())));
    assert_eq!(scene.solution.unwrap()[10], 9);
}

#[test]
fn a_broken_board_proves_nothing_until_it_is_called_solved() {
    let log = fixture("no-sums.log").replace("solved\n", "");
    let audit = judge(TENNER, &log);
    assert!(audit.line.is_none() && audit.notes[0].contains("ends on a full board that is no solution"));
    assert_eq!(fault(TENNER, &(log + "Solved in 0.2 s")), Some((23, Cause::MissingRule)));
}

#[test]
fn a_board_may_be_called_solved_after_it_is_unwound() {
    assert_eq!(fault(QUEENS, &format!("{FIRST}|{UNWIND}|solved")), None);
    let wrong = FIRST.replace("Q4 3", "Q4 2");
    assert_eq!(fault(QUEENS, &format!("{wrong}|{UNWIND}|solved")), Some((9, Cause::MissingRule)));
}

#[test]
fn each_wrong_ending_has_its_cause() {
    let sudoku = "sudoku:2x2:1234341221434320";
    assert_eq!(fault(sudoku, "assign r1c1 2|assign r4c4 1|solved"), Some((3, Cause::ChangedGiven)));
    assert_eq!(fault(sudoku, "assign r4c4 2|undo r4c4|assign r4c4 5|solved"), Some((4, Cause::ForeignValue)));
    assert_eq!(fault(QUEENS, "assign Q1 1|assign Q2 3|solved"), Some((3, Cause::Unfinished)));
    assert_eq!(fault("australia", "assign WA red|solved"), Some((2, Cause::Unfinished)));
    assert_eq!(fault(QUEENS, &format!("{FIRST}|{UNWIND}|no solution")), Some((9, Cause::SolutionIgnored)));
    assert_eq!(fault(QUEENS, "no solution").map(|(line, _)| line), Some(1));
    assert_eq!(fault("queens:3", "no solution"), None);
}

#[test]
fn blanks_that_the_rules_decide_may_be_left_to_propagation() {
    let audit = judge(QUEENS, "assign Q1 2|solved");
    assert!(audit.line.is_none() && audit.notes[0].contains("no value for Q2, Q3 and Q4"));
}

#[test]
fn a_search_for_all_solutions_must_not_lose_one_but_may_stop() {
    let lost = "assign Q1 3|undo Q1|assign Q1 4|assign Q2 1";
    assert_eq!(fault(QUEENS, &format!("{FIRST}|solved|{UNWIND}|{SECOND}|solved|{UNWIND}|solved")), None);
    assert_eq!(fault(QUEENS, &format!("{FIRST}|solved|{UNWIND}|{lost}")).map(|(line, _)| line), Some(11));
    assert_eq!(
        fault(QUEENS, &format!("{FIRST}|solved|{UNWIND}|assign Q1 3|undo Q1|assign Q1 4|undo Q1")),
        None
    );
}

#[test]
fn a_solver_that_meets_its_limit_may_unwind() {
    assert_eq!(fault(QUEENS, "assign Q1 2|assign Q2 4|Timed out|undo Q2|undo Q1|no solution"), None);
}

#[test]
fn only_the_first_of_several_searches_is_judged() {
    let audit = judge(TENNER, &(fixture("fc.log") + &fixture("no-sums.log")));
    assert_eq!((audit.line, &audit.notes[0][..33]), (None, "Another search starts at line 48."));
    assert_eq!(fault(TENNER, &fixture("not-restored.log").repeat(2)), Some((6, Cause::NotRestored)));
}

#[test]
fn a_log_that_has_lost_its_start_is_not_blamed() {
    for name in ["plain.log", "fc-mrv-random-ties.log"] {
        let log = fixture(name);
        let lines: Vec<&str> = log.lines().collect();
        for start in (1..lines.len() - 1).step_by(3) {
            assert_eq!(fault(TENNER, &lines[start..].join("\n")), None, "{name} from line {start}");
        }
    }
}

#[test]
fn the_log_of_another_puzzle_is_called_that() {
    let other = ".620...857.0178...9..4..2.37.8:13,10,8,7,19,16,11,19,15,17";
    let audit = judge(other, &fixture("plain.log"));
    assert!(
        audit.sentence.contains("given another problem")
            && audit.notes[0].contains("no cell of this problem"),
        "{audit:?}"
    );
}

#[test]
fn a_solver_may_branch_on_variables_of_its_own() {
    let log = "assign carry 0|assign Q1 2|undo Q1|undo carry|assign carry 1|assign Q1 3";
    assert!(judge(QUEENS, log).notes[0].contains("“carry”"));
    assert_eq!(fault(QUEENS, log), None);
}

#[test]
fn a_loss_is_found_among_more_solutions_than_can_be_listed() {
    let blank = format!("sudoku:3x3:{}", "0".repeat(81));
    let log = "assign r1c1 9|assign r1c2 9|undo r1c2|assign r1c2 7|assign r5c5 8|assign r9c9 3|undo r9c9|undo r5c5|undo r1c2|";
    assert_eq!(fault(&blank, log).map(|(line, _)| line), Some(7));
}
