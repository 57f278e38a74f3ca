use gridlab::fast::{Advance, Enumerator, Problem, Solutions, check};
use gridlab::puzzle::{examples, rules};

use crate::common::{shared, shared_puzzles};

fn lines(path: &str) -> Vec<String> {
    let text = shared(path).map(|file| std::fs::read_to_string(file).unwrap()).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

#[test]
fn check_agrees_with_every_answers_file() {
    let Some(folder) = shared("published") else { return };
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<String> =
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".answers")?.to_owned())).collect();
    assert!(!names.is_empty());
    for name in names {
        let puzzles = shared_puzzles(&format!("published/{name}.txt"));
        let answers = lines(&format!("published/{name}.answers"));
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
fn enumeration_gives_the_published_counts() {
    let puzzles = shared_puzzles("published/sudoku-tdoku-tests.txt");
    for (puzzle, count) in puzzles.iter().zip(lines("published/sudoku-tdoku-tests.counts")) {
        let mut search = Enumerator::new(&Problem::from(puzzle));
        let found = std::iter::repeat_with(|| search.advance(u64::MAX));
        assert_eq!(found.take_while(|&step| step == Advance::Solution).count().to_string(), count);
    }
}

#[test]
fn the_examples_and_the_benchmark_sets_are_unique() {
    let sets =
        ["tenner-minimal.txt", "published/sudoku-17-clue.txt", "published/sudoku-forum-hardest-1106.txt"];
    let shared = sets.into_iter().flat_map(shared_puzzles).step_by(5);
    for puzzle in examples().into_iter().map(|example| example.puzzle).chain(shared) {
        let found = check(&puzzle);
        assert_eq!(found.solutions, Solutions::Unique, "{puzzle}");
        let digits: Vec<u8> = found.solution.unwrap().bytes().map(|digit| digit - b'0').collect();
        assert!(rules::is_solution(&puzzle, &digits), "{puzzle}");
    }
}
