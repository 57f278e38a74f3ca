//! One set of digits for each of the nine boxes, in one vector.
//!
//! A lane holds a band, and the fourth lane is unused. A box takes ten bits of its band's lane: nine
//! for the digits, and a spare bit that catches carries.

use wide::u32x4;

pub(super) type Boxes = u32x4;

/// The same bits for every box.
const fn in_every_box(bits: u32) -> Boxes {
    let band = bits | bits << 10 | bits << 20;
    u32x4::from_array([band, band, band, 0])
}

pub(super) const NONE: Boxes = in_every_box(0);
pub(super) const ALL_DIGITS: Boxes = in_every_box(0x1ff);
pub(super) const SPARE_BITS: Boxes = in_every_box(0x200);

#[inline(always)]
pub(super) fn all_empty(sets: Boxes) -> bool {
    sets.simd_eq(NONE).all()
}

/// The spare bit of each set that is not empty.
#[inline(always)]
pub(super) fn flag_any(sets: Boxes) -> Boxes {
    (sets + ALL_DIGITS) & SPARE_BITS
}

/// All nine digits for each set that is not empty.
#[inline(always)]
pub(super) fn fill_any(sets: Boxes) -> Boxes {
    let flags = flag_any(sets);
    flags - (flags >> 9)
}

/// Each set less its lowest digit. Adding all digits is subtracting one, without borrowing from the next.
#[inline(always)]
pub(super) fn without_lowest(sets: Boxes) -> Boxes {
    sets & (sets + ALL_DIGITS)
}

/// For each box, the sets of the two other boxes of its band. The top two bits of a lane are junk.
#[inline(always)]
pub(super) fn others_in_band(sets: Boxes) -> [Boxes; 2] {
    [sets >> 10 | sets << 20, sets >> 20 | sets << 10]
}

/// For each box, the sets of the two other boxes of its stack.
#[inline(always)]
pub(super) fn others_in_stack(sets: Boxes) -> [Boxes; 2] {
    [sets.shuffle_consts::<1, 2, 0, 3>(), sets.shuffle_consts::<2, 0, 1, 3>()]
}
