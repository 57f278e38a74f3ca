//! The rules of rows and of touching cells, for eight rows at once.
//!
//! A vector holds one column, with a row in each lane, so a rule about a row is plain arithmetic
//! across the ten vectors.

use wide::u16x8;

use super::{ALL_DIGITS, Columns};

const ZERO: u16x8 = u16x8::splat(0);
const ONE: u16x8 = u16x8::splat(1);

/// Room for a sweep to work in; see [`sweep_half`].
pub(super) type Claims = [[u16x8; 10]; 2];

/// Applies each rule once. Returns the columns that changed, or else the rows that failed, as bit sets.
#[inline(always)]
pub(super) fn sweep(columns: &mut Columns, rows: usize, claims: &mut Claims) -> Result<u32, u32> {
    let (mut changed, mut half) = (0, 0);
    loop {
        let (changes, failed) = sweep_half(columns, half, &mut claims[half]);
        let failed = failed << (8 * half) & ((1 << rows) - 1);
        if failed != 0 {
            return Err(failed);
        }
        changed |= changes;
        if rows <= 8 {
            return Ok(changed);
        } else if half == 1 {
            return Ok(changed | join_halves(columns, claims));
        }
        half = 1;
    }
}

/// Places naked and hidden singles, then keeps touching cells apart.
///
/// `claims[c]` receives, for each row, the digits that it must put in columns c - 1 to c + 1. The
/// cells of column c above and below touch all three, so they lose those digits.
#[inline(always)]
fn sweep_half(columns: &mut Columns, half: usize, claims: &mut [u16x8; 10]) -> (u32, u32) {
    let (mut once, mut twice, mut placed, mut clash) = (ZERO, ZERO, ZERO, ZERO);
    let mut singles = [ZERO; 10];
    unrolled!(column in [0 1 2 3 4 5 6 7 8 9] {
        let cells = columns[column][half];
        singles[column] = cells & (cells & (cells - ONE)).simd_eq(ZERO);
        clash |= placed & singles[column];
        placed |= singles[column];
        twice |= once & cells;
        once |= cells;
    });

    // Both have two spare places, so that looking two columns to a side needs no test.
    let mut narrowed = [ZERO; 12];
    let mut to_the_left = [ZERO; 12];
    let (mut seen, mut empty) = (ZERO, ZERO);
    unrolled!(column in [0 1 2 3 4 5 6 7 8 9] {
        let cells = columns[column][half] & !placed | singles[column];
        let hidden = cells & !twice;
        clash |= hidden & (hidden - ONE);
        narrowed[column] = hidden | cells & hidden.simd_eq(ZERO);
        empty |= cells.simd_eq(ZERO);
        seen |= narrowed[column];
        to_the_left[column + 2] = seen;
    });
    let sound = (clash | empty | (seen ^ u16x8::splat(ALL_DIGITS))).simd_eq(ZERO);

    let (mut to_the_right, mut changed) = (ZERO, 0);
    unrolled!(column in [9 8 7 6 5 4 3 2 1 0] {
        to_the_right |= narrowed[column + 2];
        claims[column] = seen & !(to_the_left[column] | to_the_right);
        let cells = narrowed[column] & !(one_row_down(claims[column]) | one_row_up(claims[column]));
        changed = changed * 2 + u32::from(differ(cells, columns[column][half]));
        columns[column][half] = cells;
    });
    (changed, !sound.to_bitmask() & 0xff)
}

/// Passes claims between rows 8 and 9, which lie in different vectors.
fn join_halves(columns: &mut Columns, claims: &Claims) -> u32 {
    let mut changed = 0;
    unrolled!(column in [0 1 2 3 4 5 6 7 8 9] {
        let [upper, lower] = &mut columns[column];
        let lost_above = *upper & u16x8::from_array([0, 0, 0, 0, 0, 0, 0, claims[1][column].as_array()[0]]);
        let lost_below = *lower & u16x8::from_array([claims[0][column].as_array()[7], 0, 0, 0, 0, 0, 0, 0]);
        changed |= u32::from(differ(lost_above | lost_below, ZERO)) << column;
        *upper ^= lost_above;
        *lower ^= lost_below;
    });
    changed
}

/// The rows of a column that have more than one candidate, as a bit set.
#[inline(always)]
pub(super) fn open_rows([upper, lower]: &[u16x8; 2]) -> u32 {
    let settled = |cells: u16x8| (cells & (cells - ONE)).simd_eq(ZERO).to_bitmask();
    (settled(*upper) | settled(*lower) << 8) ^ 0xffff
}

#[inline(always)]
fn differ(a: u16x8, b: u16x8) -> bool {
    !a.simd_eq(b).all()
}

#[inline(always)]
fn one_row_down(cells: u16x8) -> u16x8 {
    let [a, b, c, d, e, f, g, _] = cells.to_array();
    u16x8::from_array([0, a, b, c, d, e, f, g])
}

#[inline(always)]
fn one_row_up(cells: u16x8) -> u16x8 {
    let [_, b, c, d, e, f, g, h] = cells.to_array();
    u16x8::from_array([b, c, d, e, f, g, h, 0])
}
