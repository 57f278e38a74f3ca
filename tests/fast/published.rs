use gridlab::fast::{Advance, Enumerator, Problem, Solutions, check};
use gridlab::puzzle::{Puzzle, examples, rules};

use crate::common::{shared, shared_lines, shared_puzzles};

#[test]
#[cfg_attr(not(shared), ignore = "needs ../shared")]
fn check_agrees_with_every_answers_file() {
    let files = std::fs::read_dir(shared("published")).unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<String> =
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".answers")?.to_owned())).collect();
    assert!(!names.is_empty());
    for name in names {
        let puzzles = shared_puzzles(&format!("published/{name}.txt"));
        let answers = shared_lines(&format!("published/{name}.answers"));
        assert_eq!(puzzles.len(), answers.len());
        for (puzzle, answer) in puzzles.iter().zip(answers) {
            let found = check(puzzle);
            let said = match found.solutions {
                Solutions::Unique => format!("unique {}", found.solution.unwrap()),
                other => other.to_string(),
            };
            assert_eq!(said, answer, "{puzzle}");
        }
    }
}

#[test]
#[cfg_attr(not(shared), ignore = "needs ../shared")]
fn enumeration_gives_the_published_counts() {
    let puzzles = shared_puzzles("published/sudoku-tdoku-tests.txt");
    for (puzzle, count) in puzzles.iter().zip(shared_lines("published/sudoku-tdoku-tests.counts")) {
        let mut search = Enumerator::new(&Problem::from(puzzle));
        let found = std::iter::repeat_with(|| search.advance(u64::MAX));
        assert_eq!(found.take_while(|&step| step == Advance::Solution).count().to_string(), count);
    }
}

#[test]
fn the_examples_are_unique() {
    assert_unique(examples().into_iter().map(|example| example.puzzle));
}

#[test]
#[cfg_attr(not(shared), ignore = "needs ../shared")]
fn the_benchmark_sets_are_unique() {
    let sets =
        ["tenner-minimal.txt", "published/sudoku-17-clue.txt", "published/sudoku-forum-hardest-1106.txt"];
    assert_unique(sets.into_iter().flat_map(shared_puzzles).step_by(5));
}

fn assert_unique(puzzles: impl Iterator<Item = Puzzle>) {
    for puzzle in puzzles {
        let found = check(&puzzle);
        assert_eq!(found.solutions, Solutions::Unique, "{puzzle}");
        let digits: Vec<u8> = found.solution.unwrap().bytes().map(|digit| digit - b'0').collect();
        assert!(rules::is_solution(&puzzle, &digits), "{puzzle}");
    }
}
