//! What the assigned variables of an all-different or a sum amount to.

use super::{Constraint, Domain, Value};

/// A running summary of a constraint's assigned variables, so that a check need not visit them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub(super) unassigned: u8,
    size: u8,
    pub(super) is_sum: bool,
    /// For a sum, what the unassigned variables must add up to. For an all-different, the sum of
    /// 2^value over the assigned ones: the set of their values, unless a repeat has carried.
    pub(super) amount: i32,
}

impl Tally {
    pub(super) fn new(constraint: &Constraint) -> Self {
        let size = constraint.scope().len() as u8;
        let (is_sum, amount) = match *constraint {
            Constraint::Sum(_, total) => (true, total.into()),
            _ => (false, 0),
        };
        Self { unassigned: size, size, is_sum, amount }
    }

    #[inline]
    pub(super) fn share_of(self, value: Value) -> i32 {
        if self.is_sum { -i32::from(value) } else { 1 << value }
    }

    /// Whether the assigned variables break the constraint, whatever the others get.
    #[inline]
    pub(super) fn is_broken(self) -> bool {
        if self.is_sum {
            self.amount < 0 || (self.amount > 0 && self.unassigned == 0)
        } else {
            // A repeat carries, which leaves fewer bits than there are assigned variables.
            self.used().len() != usize::from(self.size - self.unassigned)
        }
    }

    /// The values of the assigned variables of an all-different that is not broken.
    #[inline]
    pub(super) fn used(self) -> Domain {
        Domain::from_bits(self.amount as u16)
    }

    /// The values with which the last unassigned variable satisfies the constraint.
    #[inline]
    pub(super) fn allowed(self) -> Domain {
        match (self.is_sum, self.amount) {
            (true, missing @ 0..=15) => Domain::single(missing as Value),
            (false, _) if !self.is_broken() => Domain::FULL - self.used(),
            _ => Domain::EMPTY,
        }
    }
}
