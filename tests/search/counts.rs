//! The counters against ones found in other ways.

use gridlab::puzzle::Model;
use gridlab::search::{Algorithm, Budget, Counters, Outcome, Search};
use gridlab::solve::{SolveOptions, Status, solve};
use proptest::prelude::*;

use crate::common::seeded;
use crate::literal::{self, Verdict};
use crate::random::{self, strategies};
use crate::solver::counters;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn all_four_counters_match_the_literal_rules_on_any_csp(state in random::state()) {
        let mut outcomes = Vec::new();
        for strategy in strategies() {
            let mut search = Search::new(state.clone(), strategy);
            let outcome = search.run(Budget::UNLIMITED, &mut ()).unwrap();
            let verdict = match outcome {
                Outcome::Solved => Verdict::Solved(search.moment().state().values().unwrap()),
                Outcome::Unsolvable => Verdict::Unsolvable,
            };
            prop_assert_eq!((verdict, search.moment().counters()), literal::search(&state, strategy, u64::MAX));
            outcomes.push(outcome);
        }
        prop_assert_eq!(&outcomes[1..], &outcomes[..5]);
    }
}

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

/// The example of docs/algorithms.md.
#[test]
fn two_blanks_counted_by_hand() {
    let puzzle = "02138479655976..8043:5,11,8,9,9,6,15,9,10,8".parse().unwrap();
    let count = |algorithm| solve(&puzzle, &SolveOptions::new(algorithm, Model::Binary), &|| 0.0);
    let by_hand = [
        (Algorithm::Bt, 9 + 12 + 10 + 8 + 13, 0),
        (Algorithm::Fc, 61 + 66 + 1, 18),
        (Algorithm::Gac, 127 + 7 + 22 + 2 + 1, 18),
    ];
    for (algorithm, checks, pruned) in by_hand {
        assert_eq!(counters(&count(algorithm)), Counters { assignments: 2, checks, pruned, backtracks: 0 });
        let row = format!("| `{algorithm}` | 2 | {checks} | {pruned} | 0 |");
        assert!(include_str!("../../docs/algorithms.md").contains(&row), "{row}");
    }
}
