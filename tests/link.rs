//! Links open whole, or are refused with the cause.

mod common;

use gridlab::format::link::{Link, MAX_LENGTH};
use gridlab::puzzle::Puzzle;
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;

#[test]
fn version_1_links_open() {
    for row in include_str!("fixtures/links-v1.tsv").lines().skip(1) {
        let (address, expected) = row.split_once('\t').unwrap();
        let Link { puzzle, view, algorithm, model, step, .. } = address.parse().unwrap();
        let (puzzle, view, algorithm) = (puzzle.unwrap(), view.unwrap(), algorithm.unwrap());
        assert_eq!(format!("{puzzle}\t{view}\t{algorithm}\t{}\t{}", model.unwrap(), step.unwrap()), expected);
    }
}

#[test]
fn everything_is_optional() {
    assert_eq!("#".parse(), Ok(Link::default()));
    assert_eq!("#p=&v=1".parse(), Ok(Link::default()));
}

#[test]
fn damage_is_named() {
    for (address, cause) in [
        ("#p=7g6b3", "this has 12"),
        ("#p=a620c857a0178c9b4b2a37a8-13-10-8", "10 sums, but this has 3"),
        ("#algorithm=dfs", "no algorithm called “dfs”"),
        ("#view=pla", "Choose play, solve, step or compare"),
        ("#step=-4", "step, “-4”"),
        ("#p=new-form&v=2", "version 2"),
        (&format!("#p={}", "z".repeat(MAX_LENGTH)), "100,000 characters"),
    ] {
        let message = address.parse::<Link>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let sudoku = vec(weighted(0.1, 1..=9u8), 81).prop_map(|cells| Puzzle::sudoku(cells).unwrap());
    let cells = (2..=12usize).prop_flat_map(|rows| vec(weighted(0.3, 0..=9u8), rows * 10));
    let tenner = (cells, prop::array::uniform10(0..110u16));
    prop_oneof![sudoku, tenner.prop_map(|(cells, sums)| Puzzle::tenner(cells, sums).unwrap())]
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn written_links_read_back_and_hold_nothing_a_chat_app_alters(puzzle in puzzles(), step in 0..1u64 << 53) {
        let mut link = Link::default();
        (link.puzzle, link.step) = (Some(puzzle), Some(step));
        link.extra.insert("versus".into(), "gac".into());
        let fragment = link.to_string();
        prop_assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || "-=&".contains(c)));
        prop_assert!(fragment.ends_with("&v=1"));
        prop_assert_eq!(fragment.parse(), Ok(link));
    }
}
