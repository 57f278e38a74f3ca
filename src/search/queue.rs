//! GAC's queue of constraints.

use crate::csp::ConstraintId;

/// First in, first out, without duplicates.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// Its length is a power of two, so that positions wrap with a mask.
    ring: Vec<u16>,
    /// For each constraint, 1 if it is not in the queue, and otherwise 0.
    absent: Vec<u8>,
    /// How many constraints have ever been popped.
    head: u64,
    tail: u64,
}

impl Queue {
    pub(super) fn new(constraints: usize) -> Self {
        let ring = vec![0; (constraints + 1).next_power_of_two()];
        Self { ring, absent: vec![1; constraints], head: 0, tail: 0 }
    }

    /// Adds each of the constraints that is not waiting already, and says whether there was one.
    #[inline(always)]
    pub(super) fn extend(&mut self, constraints: impl IntoIterator<Item = ConstraintId>) -> bool {
        let (ring, absent, mut tail) = (&mut self.ring[..], &mut self.absent[..], self.tail);
        let Some(mask) = ring.len().checked_sub(1) else { return false };
        for constraint in constraints {
            // Writing either way is faster than a branch that cannot be predicted.
            ring[tail as usize & mask] = constraint as u16;
            tail += u64::from(std::mem::replace(&mut absent[constraint], 0));
        }
        std::mem::replace(&mut self.tail, tail) != tail
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<ConstraintId> {
        if self.head == self.tail {
            return None;
        }
        let constraint = self.at(self.head);
        self.head += 1;
        self.absent[constraint] = 1;
        Some(constraint)
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        if self.head != self.tail {
            self.absent.fill(1);
            self.tail = self.head;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = ConstraintId> {
        (self.head..self.tail).map(|position| self.at(position))
    }

    pub(super) fn popped(&self) -> u64 {
        self.head
    }

    #[inline(always)]
    fn at(&self, position: u64) -> ConstraintId {
        self.ring[position as usize & (self.ring.len() - 1)].into()
    }
}
