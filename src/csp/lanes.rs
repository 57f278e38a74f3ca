//! Sixteen numbers side by side, which the processor handles in one or two instructions.

use wide::i16x16;

use super::Domain;

/// One number for each value, or for each variable of a constraint.
pub(super) type Lanes = i16x16;

/// 1 in the lane of each value of the set, and 0 in the others.
#[inline(always)]
pub(super) fn ones_at(values: Domain) -> Lanes {
    const BITS: Lanes =
        Lanes::from_array([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, i16::MIN]);
    (splat(values) & BITS).simd_eq(BITS) & Lanes::splat(1)
}

/// The values whose lanes hold 0.
#[inline(always)]
pub(super) fn zeros_of(lanes: Lanes) -> Domain {
    Domain::from_bits(is_zero(lanes).to_bitmask() as u16)
}

/// All bits set in the lanes that hold 0, and none in the others.
#[inline(always)]
pub(super) fn is_zero(lanes: Lanes) -> Lanes {
    lanes.simd_eq(Lanes::splat(0))
}

/// The same set in every lane.
#[inline(always)]
pub(super) fn splat(values: Domain) -> Lanes {
    Lanes::splat(values.bits() as i16)
}

/// One set in each lane.
#[inline(always)]
pub(super) fn pack(domains: [Domain; 16]) -> Lanes {
    Lanes::from_array(domains.map(|domain| domain.bits() as i16))
}

/// The inverse of [`pack`].
#[inline(always)]
pub(super) fn unpack(lanes: Lanes) -> [Domain; 16] {
    lanes.to_array().map(|bits| Domain::from_bits(bits as u16))
}
