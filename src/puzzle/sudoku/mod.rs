//! Sudoku: each row, column and box holds every digit once.

mod arrays;
mod boxes;
mod generate;
mod rows;
mod sized;
mod symbols;
mod text;
mod triples;

use super::family::{Family, Sample};
use super::picture::GridPicture;
use super::square::{Boxes, Square};
use super::statement::Statement;
use super::{Model, Puzzle};

pub(super) static FAMILY: Family = Family {
    name: "sudoku",
    title: "Sudoku",
    size_name: "side",
    examples: EXAMPLES,
    generator: Some(generate::GENERATOR),
    parse: |text| {
        let is_line = text.trim().bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        if is_line {
            Some(text.parse::<Puzzle>().map(Into::into).map_err(Into::into))
        } else {
            FAMILY.body(text).map(sized::parse)
        }
    },
    layouts: &[triples::LAYOUT, boxes::LAYOUT, arrays::LAYOUT, text::LAYOUT],
};

/// The model of a 9 by 9 Sudoku, which is that of any other size.
pub(super) fn statement(puzzle: &Puzzle, model: Model) -> Statement {
    Square { givens: puzzle.givens().to_vec(), ..Boxes::CLASSIC.blank() }.statement(model)
}

pub(super) fn picture() -> GridPicture {
    Boxes::CLASSIC.blank().picture()
}

const EXAMPLES: &[Sample] = &[
    Sample {
        name: "sudoku-1",
        title: "Sudoku 1",
        about: "A 9 by 9 Sudoku from a course assignment.",
        text: "7.......6..3..2...8.134.9..2....3.8..8.....6..4.1....2..2.816.4...2..3..1.......7",
    },
    Sample {
        name: "sudoku-2",
        title: "Sudoku 2",
        about: "A 9 by 9 Sudoku with few givens.",
        text: ".86....1.7.5..8.....2.....4..4...36...85........1............818....42...2.6.3...",
    },
    Sample {
        name: "sudoku-3",
        title: "Sudoku 3",
        about: "A third 9 by 9 Sudoku from a course.",
        text: "29.......4..9..7.3.....5.1..21..3.....87....5......62...2..65.4...3...9...4..1...",
    },
    Sample {
        name: "sudoku-4x4",
        title: "Sudoku, 4 by 4",
        about: "Small enough to search by hand.",
        text: "sudoku:2x2:0200301000200030",
    },
    Sample {
        name: "sudoku-6x6",
        title: "Sudoku, 6 by 6",
        about: "Its boxes are 2 rows by 3 columns.",
        text: "sudoku:2x3:100000053020000260500340430000000430",
    },
];
