//! The state of one variable, packed so that one load or store moves all of it.

use super::{Domain, Value};

/// From the lowest bit: the domain (16 bits), the value (4), whether it is assigned (1), three
/// spare bits, and the number of open values (8).
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot(u32);

const VALUE_SHIFT: u32 = 16;
const ASSIGNED_SHIFT: u32 = 20;
const OPEN_SHIFT: u32 = 24;

impl Slot {
    #[inline]
    pub(super) fn unassigned(domain: Domain) -> Self {
        Self(u32::from(domain.bits()) | (domain.len() as u32) << OPEN_SHIFT)
    }

    #[inline]
    pub(super) fn assigned(value: Value) -> Self {
        Self(u32::from(Domain::single(value).bits()) | u32::from(value) << VALUE_SHIFT | 1 << ASSIGNED_SHIFT)
    }

    /// Just the value, once assigned.
    #[inline]
    pub(super) fn domain(self) -> Domain {
        Domain::from_bits(self.0 as u16)
    }

    /// The size of the domain while unassigned, and then 0: what checking this variable costs.
    #[inline]
    pub(super) fn open(self) -> u32 {
        self.0 >> OPEN_SHIFT
    }

    #[inline]
    pub(super) fn is_assigned(self) -> bool {
        self.0 >> ASSIGNED_SHIFT & 1 == 1
    }

    #[inline]
    pub(super) fn value(self) -> Option<Value> {
        self.is_assigned().then_some((self.0 >> VALUE_SHIFT) as Value & Domain::MAX_VALUE)
    }

    /// 16 plus the value, or 0 if there is none: an index below 32 that takes no branch to find.
    #[inline]
    pub(super) fn value_index(self) -> usize {
        (self.0 >> VALUE_SHIFT) as usize % 32
    }

    /// An unassigned variable, less a set of one value that it has.
    #[inline]
    pub(super) fn without_one(self, value: Domain) -> Self {
        Self(self.0 - (u32::from(value.bits()) | 1 << OPEN_SHIFT))
    }
}
