//! Hints and grades.

#[path = "../common/mod.rs"]
mod common;
mod grades;
mod mistakes;
mod playing;
mod techniques;

use gridlab::deduce::Grade;
use gridlab::fast::{Advance, Enumerator, Problem};
use gridlab::generate::{GenerateOptions, Generated, generate};
use gridlab::puzzle::{Kind, Puzzle, rules};

/// Players of another app reported this puzzle, which has more than one solution.
const AMBIGUOUS: &str = "7....4..6.6.......4..510..4697:21,13,9,5,16,6,15,14,19,17";

/// A Tenner Grid with `rows`, or else a Sudoku.
fn graded(rows: Option<usize>, grade: Grade, seed: u32) -> Generated {
    let mut options = GenerateOptions::default();
    options.kind = if rows.is_some() { Kind::Tenner } else { Kind::Sudoku };
    (options.rows, options.difficulty, options.seed) = (rows, Some(grade), Some(seed));
    generate(&options).unwrap()
}

/// Up to `most` solutions, each passed by the rule checker.
fn solutions(puzzle: &Puzzle, most: usize) -> Vec<Vec<u8>> {
    let mut search = Enumerator::new(&Problem::from(puzzle));
    let next = || (search.advance(u64::MAX) == Advance::Solution).then(|| search.solution());
    std::iter::from_fn(next)
        .take(most)
        .inspect(|digits| assert!(rules::is_solution(puzzle, digits)))
        .collect()
}

fn blanked(puzzle: &Puzzle, cells: &[usize]) -> Puzzle {
    let mut givens = puzzle.givens().to_vec();
    cells.iter().for_each(|cell| givens[cell % puzzle.shape().cells()] = None);
    puzzle.with_givens(givens).unwrap()
}
