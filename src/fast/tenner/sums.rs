//! The rule of a column: its digits reach the sum, and those that touch differ.

use super::{ALL_COLUMNS, ALL_DIGITS};

/// The sums that a search must meet.
#[derive(Clone, Default)]
pub(super) struct Sums {
    pub(super) targets: [u16; 10],
    /// The columns that have one, as a bit set.
    pub(super) columns: u32,
}

impl Sums {
    /// Uses what the sums must add up to: `None` if they cannot, and a lone missing sum is filled in.
    pub(super) fn new(given: &[Option<u16>; 10], rows: usize) -> Option<Self> {
        let mut sums = Self::default();
        let mut unclaimed = 45 * rows as u16;
        for (column, sum) in given.iter().enumerate() {
            if let Some(sum) = *sum {
                unclaimed = unclaimed.checked_sub(sum)?;
                sums.targets[column] = sum;
                sums.columns |= 1 << column;
            }
        }
        match sums.columns.count_ones() {
            10 if unclaimed > 0 => return None,
            9 => {
                sums.targets[sums.columns.trailing_ones() as usize] = unclaimed;
                sums.columns = ALL_COLUMNS;
            }
            _ => {}
        }
        Some(sums)
    }

    #[inline(always)]
    pub(super) fn of(&self, column: usize) -> Option<u16> {
        (self.columns >> column & 1 == 1).then_some(self.targets[column])
    }
}

/// The digit of a cell with one candidate; 0 for any other cell.
static SETTLED_DIGIT: [u8; 1024] = {
    let mut table = [0; 1024];
    let mut digit = 0;
    while digit < 10 {
        table[1 << digit] = digit as u8;
        digit += 1;
    }
    table
};

/// What each digit adds to a total.
const WORTH: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0];
const WORTH_FROM_NINE: [u8; 16] = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0];

/// The totals of the cells so far, one bit each.
#[derive(Clone, Copy)]
struct Totals {
    /// Reached with some digit.
    any: u64,
    /// Reached with two digits or more, and so open to whatever comes next.
    several: u64,
}

impl Totals {
    const NONE: Self = Self { any: 0, several: 0 };

    #[inline(always)]
    fn add(&mut self, totals: u64) {
        self.several |= self.any & totals;
        self.any |= totals;
    }

    /// The totals that can be reached without a digit, given those reached with it.
    #[inline(always)]
    fn without(self, with_digit: u64) -> u64 {
        self.several | self.any & !with_digit
    }
}

/// Room for `revise` to work in: sets of totals, by open cell and digit.
///
/// Clearing it would cost as much as using it, so only the entries of a cell's candidates mean anything.
pub(super) struct Scratch([[u64; 16]; 16]);

impl Scratch {
    pub(super) fn new() -> Self {
        Self([[0; 16]; 16])
    }

    /// The totals of a neighbour that holds `digit`, if that is one of the digits they compete for.
    #[inline(always)]
    fn rival(&self, index: usize, digit: usize, contested: u32) -> u64 {
        self.0[index % 16][digit] & u64::from(contested >> digit & 1).wrapping_neg()
    }
}

/// Keeps just the candidates that are part of some way to fill the column. Returns whether any went,
/// or `None` if there is no way.
///
/// Settled cells only count towards the sum: the sweep takes their digits from their neighbours.
#[inline(always)]
pub(super) fn revise(
    cells: &mut [u16; 16],
    rows: usize,
    open: u32,
    sum: u16,
    scratch: &mut Scratch,
) -> Option<bool> {
    let mut rest = i32::from(sum);
    for &cell in &cells[..rows] {
        rest -= i32::from(SETTLED_DIGIT[usize::from(cell & ALL_DIGITS)]);
    }
    // Twelve digits make at most 108, so counted up from 0 or down from 9 the target fits a word.
    let mut worth = &WORTH;
    if rest >= 64 {
        (rest, worth) = (9 * open.count_ones() as i32 - rest, &WORTH_FROM_NINE);
    }
    if rest < 0 {
        return None;
    }

    // Downwards: entry [i][d] has the totals of the first i open cells, the last of which holds d.
    let mut totals = Totals { any: 1, several: 0 };
    let (mut index, mut unvisited) = (0, open);
    while unvisited != 0 {
        let row = unvisited.trailing_zeros() as usize % 16;
        unvisited &= unvisited - 1;
        let above = std::mem::replace(&mut totals, Totals::NONE);
        let contested = open_candidates(cells, open, (row + 15) % 16);
        let mut digits = u32::from(cells[row]);
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize % 16;
            digits &= digits - 1;
            let reached = above.without(scratch.rival(index, digit, contested)) << worth[digit];
            scratch.0[(index + 1) % 16][digit] = reached;
            totals.add(reached);
        }
        index += 1;
    }
    if totals.any >> rest & 1 == 0 {
        return None;
    }

    // Upwards: each entry gives way to the totals before its cell from which the target is reached.
    totals = Totals { any: 1 << rest, several: 0 };
    let mut lost = 0;
    unvisited = open;
    while unvisited != 0 {
        let row = unvisited.ilog2() as usize % 16;
        unvisited ^= 1 << row;
        let below = std::mem::replace(&mut totals, Totals::NONE);
        let contested = open_candidates(cells, open, (row + 1) % 16);
        let (mut digits, mut kept) = (u32::from(cells[row]), 0);
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize % 16;
            digits &= digits - 1;
            let wanted = below.without(scratch.rival(index + 1, digit, contested));
            let useful = (wanted & scratch.0[index % 16][digit]) >> worth[digit];
            scratch.0[index % 16][digit] = useful;
            totals.add(useful);
            kept |= u32::from(useful != 0) << digit;
        }
        lost |= cells[row] ^ kept as u16;
        cells[row] = kept as u16;
        index -= 1;
    }
    Some(lost != 0)
}

/// The candidates of a row if it is open, and none otherwise.
#[inline(always)]
fn open_candidates(cells: &[u16; 16], open: u32, row: usize) -> u32 {
    u32::from(cells[row]) & (open >> row & 1).wrapping_neg()
}
