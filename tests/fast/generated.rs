use gridlab::fast::{Solutions, check};
use gridlab::generate::{GenerateOptions, generate};
use gridlab::puzzle::Kind;

fn options(kind: Kind, rows: Option<usize>, givens: Option<usize>, seed: u32) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    (options.kind, options.rows, options.givens, options.seed) = (kind, rows, givens, Some(seed));
    options
}

#[test]
fn every_size_has_one_solution() {
    let sizes = (2..=12).map(|rows| (Kind::Tenner, Some(rows))).chain([(Kind::Sudoku, None)]);
    for (kind, rows) in sizes {
        let made = generate(&options(kind, rows, None, 1)).unwrap();
        let found = check(&made.puzzle);
        assert_eq!((found.solutions, found.solution), (Solutions::Unique, Some(made.solution)));
    }
}
