//! Seeded graphs, Sudokus and KenKens.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn order(&mut self, count: usize) -> Vec<usize> {
        let mut rest: Vec<usize> = (0..count).collect();
        (0..count).map(|_| rest.swap_remove(self.below(rest.len()))).collect()
    }
}

pub(crate) struct Graph {
    pub(crate) vertices: usize,
    pub(crate) edges: BTreeSet<[usize; 2]>,
}

impl Graph {
    /// It has no triangle, yet needs so many colours.
    pub(crate) fn mycielski(colours: usize) -> Self {
        if colours == 2 {
            return Self { vertices: 2, edges: [[0, 1]].into() };
        }
        let Self { vertices: n, edges } = Self::mycielski(colours - 1);
        let shadows = edges.iter().flat_map(|&[a, b]| [[a, b], [a, n + b], [b, n + a]]);
        Self { vertices: 2 * n + 1, edges: shadows.chain((n..2 * n).map(|shadow| [shadow, 2 * n])).collect() }
    }

    /// Squares of a board, joined by a queen's move.
    pub(crate) fn queen(side: usize) -> Self {
        let attacks = |&[a, b]: &[usize; 2]| {
            let (down, across) = ((a / side).abs_diff(b / side), (a % side).abs_diff(b % side));
            down == 0 || across == 0 || down == across
        };
        let pairs = (0..side * side).flat_map(|b| (0..b).map(move |a| [a, b]));
        Self { vertices: side * side, edges: pairs.filter(attacks).collect() }
    }

    pub(crate) fn random(vertices: usize, count: usize, dice: &mut Dice) -> Self {
        let mut edges = BTreeSet::new();
        while edges.len() < count {
            let (a, b) = (dice.below(vertices), dice.below(vertices));
            edges.extend((a < b).then_some([a, b]));
        }
        Self { vertices, edges }
    }
}

/// A full Sudoku whose boxes have this side: a regular one, with its digits, bands and lines shuffled.
pub(crate) fn full_sudoku(side_of_box: usize, dice: &mut Dice) -> Vec<usize> {
    let (b, side) = (side_of_box, side_of_box * side_of_box);
    let [rows, columns] = [(); 2].map(|()| -> Vec<usize> {
        dice.order(b)
            .into_iter()
            .flat_map(|band| dice.order(b).into_iter().map(move |line| band * b + line))
            .collect()
    });
    let digits = dice.order(side);
    let digit = |row: usize, column: usize| 1 + digits[(row % b * b + row / b + column) % side];
    (0..side * side).map(|cell| digit(rows[cell / side], columns[cell % side])).collect()
}

/// Blanks cells in a random order, down to so many givens, wherever the result is `acceptable`.
pub(crate) fn carve(
    mut cells: Vec<usize>,
    givens: usize,
    dice: &mut Dice,
    acceptable: impl Fn(&[usize]) -> bool,
) -> Vec<usize> {
    let mut left = cells.len();
    for cell in dice.order(cells.len()) {
        let digit = std::mem::take(&mut cells[cell]);
        if left > givens && acceptable(&cells) {
            left -= 1;
        } else {
            cells[cell] = digit;
        }
    }
    cells
}

pub(crate) struct Cage {
    pub(crate) sign: char,
    pub(crate) target: usize,
    pub(crate) cells: Vec<usize>,
}

/// A KenKen of 9 with a solution, whose cages have from 2 to `largest` cells where there is room.
pub(crate) fn cages(largest: usize, dice: &mut Dice) -> Vec<Cage> {
    let sudoku = full_sudoku(3, dice);
    let (rows, columns) = (dice.order(9), dice.order(9));
    let digit = |&cell: &usize| sudoku[rows[cell / 9] * 9 + columns[cell % 9]];
    let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
    let (mut free, mut cages) = (dice.order(81), Vec::new());
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 0..1 + dice.below(largest - 1) {
            let beside = free.iter().position(|&other| cells.iter().any(|&cell| touch(cell, other)));
            cells.extend(beside.map(|place| free.remove(place)));
        }
        cells.sort_unstable();
        let mut digits: Vec<usize> = cells.iter().map(digit).collect();
        digits.sort_unstable();
        let (sign, target) = match (&digits[..], dice.below(4)) {
            (&[low, high], 0 | 1) if high % low == 0 => ('/', high / low),
            (&[low, high], 0 | 1) => ('-', high - low),
            ([_, _, ..], 0 | 2) => ('*', digits.iter().product()),
            _ => ('+', digits.iter().sum()),
        };
        cages.push(Cage { sign, target, cells });
    }
    cages
}
