//! Where to guess, and what.

use super::rows::open_rows;
use super::sums::Sums;
use super::{ALL_DIGITS, Grid};

/// How often each row and column has been the cause of a dead end.
#[derive(Clone)]
pub(super) struct Blame {
    rows: [f32; 16],
    columns: [f32; 10],
    /// Scatters the scores, so that runs do not all go astray the same way. 0 leaves them alone.
    seed: u32,
}

impl Blame {
    /// The head start keeps the first few dead ends from deciding everything.
    pub(super) fn new() -> Self {
        Self { rows: [3.0; 16], columns: [3.0; 10], seed: 0 }
    }

    pub(super) fn row(&mut self, row: usize) {
        self.rows[row] += 1.0;
    }

    pub(super) fn column(&mut self, column: usize) {
        self.columns[column] += 1.0;
    }

    pub(super) fn reseed(&mut self, seed: u32) {
        self.seed = seed;
    }

    /// The blame of a cell's row and column, scattered by a factor from 1 to 5.
    #[inline(always)]
    fn of_cell(&self, row: usize, column: usize) -> f32 {
        const GOLDEN: u32 = 0x9e37_79b1;
        let blame = self.rows[row] + self.columns[column];
        if self.seed == 0 {
            return blame;
        }
        let key = self.seed << 8 | (row << 4 | column) as u32;
        let noise = key.wrapping_mul(GOLDEN).rotate_left(13).wrapping_mul(GOLDEN) >> 24;
        blame * (1.0 + noise as f32 / 64.0)
    }
}

/// How much a guess at a cell promises, by its candidates: few is best, and far apart tells the sum most.
static PROMISE: [u8; 1024] = {
    let mut table = [0; 1024];
    let mut digits: u32 = 1;
    while digits < 1024 {
        let (count, span) = (digits.count_ones(), digits.ilog2() - digits.trailing_zeros());
        table[digits as usize] = (120 * (span + 2) / (count * (2 * count - 1))) as u8;
        digits += 1;
    }
    table
};

/// The row and column of the open cell that is likeliest to lead to a quick dead end or none.
pub(super) fn cell(grid: &Grid, sums: &Sums, blame: &Blame) -> Option<(usize, usize)> {
    // The bits of positive floats sort as the floats do, so the place can ride along in the low bits.
    let mut best = 0u64;
    for column in 0..10 {
        let mut open = open_rows(&grid.columns[column]);
        if open == 0 {
            continue;
        }
        let (above_least, below_most) = slack(grid, sums, column);
        let tightness = 1.0 / (above_least.min(below_most) + 1) as f32;
        while open != 0 {
            let row = open.trailing_zeros() as usize % 16;
            open &= open - 1;
            let promise = f32::from(PROMISE[usize::from(grid.column(column)[row] & ALL_DIGITS)]);
            let score = blame.of_cell(row, column) * tightness * promise;
            best = best.max(u64::from(score.to_bits()) << 8 | (row << 4 | column) as u64);
        }
    }
    (best != 0).then_some((best as usize >> 4 & 15, best as usize & 15))
}

/// The lower or the upper candidates of a cell, whichever its column's sum leans to.
pub(super) fn likelier_half(grid: &Grid, sums: &Sums, row: usize, column: usize) -> u16 {
    let digits = grid.column(column)[row];
    let middle = (digits.ilog2() + digits.trailing_zeros()) / 2;
    let lower = digits & ((2 << middle) - 1);
    let (above_least, below_most) = slack(grid, sums, column);
    if above_least > below_most { digits ^ lower } else { lower }
}

/// How far a column's sum is from the least and from the most that its candidates make.
#[inline(always)]
fn slack(grid: &Grid, sums: &Sums, column: usize) -> (i32, i32) {
    const WITHOUT_A_SUM: (i32, i32) = (50, 50);
    let Some(sum) = sums.of(column) else { return WITHOUT_A_SUM };
    let (mut least, mut most) = (0, 0);
    for &digits in &grid.column(column)[..grid.rows] {
        least += digits.trailing_zeros() as i32;
        most += (digits | 1).ilog2() as i32;
    }
    (i32::from(sum) - least, most - i32::from(sum))
}
