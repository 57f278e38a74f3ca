//! Sudoku's rules, applied to all nine boxes at once and without a branch.
//!
//! Singles are only looked for within boxes. Rows and columns are handled through triads, the three cells
//! where a line crosses a box; that also covers their hidden singles, pointing and claiming.

use super::Grid;
use super::boxes::{
    ALL_DIGITS, Boxes, NONE, SPARE_BITS, all_empty, fill_any, others_in_band, others_in_stack, without_lowest,
};

/// The candidates of a box's three horizontal, or three vertical, triads.
type Triads = [Boxes; 3];

/// Applies the rules until nothing changes. False at a dead end.
#[inline(always)]
pub(super) fn propagate(grid: &mut Grid) -> bool {
    loop {
        let mut cells = *grid;
        let repeated = place_naked_singles(&mut cells);

        let mut across = [NONE; 3];
        unrolled!(row in [0 1 2] { across[row] = cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2]; });
        claim_naked_triples(&mut across);
        let others = [others_in_band(across[0]), others_in_band(across[1]), others_in_band(across[2])];
        match_with_other_boxes(&mut across, &others);
        unrolled!(cell in [0 1 2 3 4 5 6 7 8] { cells[cell] &= across[cell / 3]; });

        let mut down = [NONE; 3];
        unrolled!(column in [0 1 2] {
            down[column] = cells[column] | cells[column + 3] | cells[column + 6];
        });
        claim_naked_triples(&mut down);
        let others = [others_in_stack(down[0]), others_in_stack(down[1]), others_in_stack(down[2])];
        match_with_other_boxes(&mut down, &others);

        // A digit with one triad in each direction has one cell.
        let hidden = close_hidden_triples(&mut across) & close_hidden_triples(&mut down);
        let (mut changed, mut filled) = (NONE, SPARE_BITS);
        unrolled!(cell in [0 1 2 3 4 5 6 7 8] {
            let digits = cells[cell] & across[cell / 3] & down[cell % 3];
            let digits = digits & (hidden | !fill_any(digits & hidden));
            filled &= digits + ALL_DIGITS;
            changed |= digits ^ grid[cell];
            grid[cell] = digits;
        });

        let homeless = (down[0] | down[1] | down[2]) ^ ALL_DIGITS;
        if !all_empty((filled ^ SPARE_BITS) | homeless | repeated) {
            return false;
        }
        if all_empty(changed) {
            // No cell may be the only place for two digits. That is rare, so it is tested last.
            let mut crowded = NONE;
            unrolled!(cell in [0 1 2 3 4 5 6 7 8] { crowded |= without_lowest(grid[cell] & hidden); });
            return all_empty(crowded);
        }
    }
}

/// Returns the digits that a box holds twice.
#[inline(always)]
fn place_naked_singles(cells: &mut Grid) -> Boxes {
    let mut singles = [NONE; 9];
    let (mut placed, mut repeated) = (NONE, NONE);
    unrolled!(cell in [0 1 2 3 4 5 6 7 8] {
        singles[cell] = cells[cell] & !fill_any(without_lowest(cells[cell]));
        repeated |= placed & singles[cell];
        placed |= singles[cell];
    });
    unrolled!(cell in [0 1 2 3 4 5 6 7 8] { cells[cell] = cells[cell] & !placed | singles[cell]; });
    repeated
}

/// A triad with only three candidates takes them from the rest of its box.
#[inline(always)]
fn claim_naked_triples(triads: &mut Triads) {
    let mut claimed = [NONE; 3];
    unrolled!(line in [0 1 2] {
        let beyond_three = without_lowest(without_lowest(without_lowest(triads[line])));
        claimed[line] = triads[line] & !fill_any(beyond_three);
    });
    unrolled!(line in [0 1 2] { triads[line] &= !(claimed[(line + 1) % 3] | claimed[(line + 2) % 3]); });
}

/// Three lines cross three boxes, and a digit takes one triad of each line and each box. So it stays in
/// a triad only if it can pair the two other lines with the two other boxes.
#[inline(always)]
fn match_with_other_boxes(triads: &mut Triads, others: &[[Boxes; 2]; 3]) {
    unrolled!(line in [0 1 2] {
        let (second, third) = (others[(line + 1) % 3], others[(line + 2) % 3]);
        triads[line] &= second[0] & third[1] | second[1] & third[0];
    });
}

/// A triad that is the only place for three digits has room for no other. Returns the digits that have
/// at most one triad.
#[inline(always)]
fn close_hidden_triples(triads: &mut Triads) -> Boxes {
    let [a, b, c] = *triads;
    let confined = !(a & b | (a | b) & c);
    unrolled!(line in [0 1 2] {
        let beyond_two = without_lowest(without_lowest(triads[line] & confined));
        triads[line] &= confined | !fill_any(beyond_two);
    });
    confined
}
