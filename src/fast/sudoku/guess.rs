//! Where to guess: at a cell with two candidates, many open peers, and many failed guesses behind it.

use super::Grid;
use super::boxes::{Boxes, NONE, all_empty, flag_any, others_in_band, others_in_stack, without_lowest};

/// A cell, as the number 32 × band + 10 × stack + its place in the box.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot(u8);

impl Spot {
    /// The cell's vector in a [`Grid`], its lane there, and the shift of its candidates in that lane.
    #[inline(always)]
    pub(super) fn address(self) -> (usize, usize, u8) {
        let in_band = self.0 % 32;
        (usize::from(in_band % 10), usize::from(self.0 / 32 % 4), in_band / 10 * 10)
    }
}

/// How often a guess at each cell has led to a dead end.
#[derive(Clone)]
pub(super) struct Blame([u16; 96]);

impl Blame {
    pub(super) fn new() -> Self {
        Self([0; 96])
    }

    pub(super) fn add(&mut self, spot: Spot) {
        let count = &mut self.0[usize::from(spot.0)];
        *count = count.saturating_add(1);
    }
}

/// What one candidate fewer is worth, in open peers.
const PER_CANDIDATE: u32 = 8;

/// `None` if no cell is open.
#[inline(always)]
pub(super) fn cell(grid: &Grid, blame: &Blame) -> Option<Spot> {
    // `open` has a 1 for each open cell. `blanks` and `pairs` have a bit for each cell of a box.
    let mut open = [NONE; 9];
    let (mut blanks, mut pairs) = (NONE, NONE);
    unrolled!(cell in [0 1 2 3 4 5 6 7 8] {
        let beyond_one = without_lowest(grid[cell]);
        open[cell] = flag_any(beyond_one) >> 9;
        blanks |= open[cell] << cell as u32;
        pairs |= (open[cell] ^ (flag_any(without_lowest(beyond_one)) >> 9)) << cell as u32;
    });
    if all_empty(blanks) {
        return None;
    }
    let peers = count_open_peers(&open);
    let no_pairs = all_empty(pairs);
    let [top, middle, bottom, _] = if no_pairs { blanks } else { pairs }.to_array();

    let mut best = 0;
    for (first, mut spots) in [(0, u64::from(top) | u64::from(middle) << 32), (64, u64::from(bottom))] {
        while spots != 0 {
            let spot = first + spots.trailing_zeros();
            spots &= spots - 1;
            let (cell, band, shift) = Spot(spot as u8).address();
            let field = |sets: &Boxes| sets.as_array()[band] >> shift & 0x1ff;
            let mut score = field(&peers[cell]) + u32::from(blame.0[spot as usize]);
            if no_pairs {
                score += PER_CANDIDATE * (9 - field(&grid[cell]).count_ones());
            }
            best = best.max(score << 8 | spot);
        }
    }
    Some(Spot(best as u8))
}

/// For each cell, the open cells of its box, row and column.
#[inline(always)]
fn count_open_peers(open: &Grid) -> Grid {
    let (mut across, mut down) = ([NONE; 3], [NONE; 3]);
    unrolled!(line in [0 1 2] {
        across[line] = open[3 * line] + open[3 * line + 1] + open[3 * line + 2];
        down[line] = open[line] + open[line + 3] + open[line + 6];
    });
    let in_the_box = across[0] + across[1] + across[2];
    unrolled!(line in [0 1 2] {
        let ([a, b], [c, d]) = (others_in_band(across[line]), others_in_stack(down[line]));
        (across[line], down[line]) = (in_the_box + a + b, c + d);
    });
    let mut peers = [NONE; 9];
    unrolled!(cell in [0 1 2 3 4 5 6 7 8] { peers[cell] = across[cell / 3] + down[cell % 3]; });
    peers
}
