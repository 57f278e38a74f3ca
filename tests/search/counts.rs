//! Counts that were found elsewhere: by another implementation, and by hand.

use gridlab::solve::{SolveOptions, Status, solve};

#[test]
fn every_row_of_the_table_of_counts_is_reproduced() {
    let rows: Vec<_> = include_str!("../fixtures/counts.tsv").lines().skip(1).collect();
    assert!(rows.len() > 100);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let [name, puzzle, model, algorithm, assignments, checks, solution] = fields[..] else {
            panic!("{row}");
        };
        let options = SolveOptions::new(algorithm.parse().unwrap(), model.parse().unwrap());
        let run = solve(&puzzle.parse().unwrap(), &options, &|| 0.0);
        assert_ne!(run.status, Status::Stopped);
        assert_eq!(
            (run.assignments, run.checks, run.solution.as_deref().unwrap_or("none")),
            (assignments.parse().unwrap(), checks.parse().ok(), solution),
            "{name}, {model}, {algorithm}"
        );
    }
}
