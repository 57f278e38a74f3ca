//! GAC's queue of constraints.

use crate::csp::ConstraintId;

/// First in, first out, without duplicates.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// Its length is a power of two, so that positions wrap with a mask.
    ring: Vec<u16>,
    waiting: Vec<bool>,
    head: usize,
    tail: usize,
    popped: u64,
}

impl Queue {
    pub(super) fn new(constraints: usize) -> Self {
        let ring = vec![0; (constraints + 1).next_power_of_two()];
        Self { ring, waiting: vec![false; constraints], ..Self::default() }
    }

    /// Adds a constraint unless it is waiting already, and says whether it did.
    #[inline(always)]
    pub(super) fn push(&mut self, constraint: ConstraintId) -> bool {
        let is_new = !std::mem::replace(&mut self.waiting[constraint], true);
        // Writing either way is faster than a branch that cannot be predicted.
        self.ring[self.tail] = constraint as u16;
        self.tail = (self.tail + usize::from(is_new)) & (self.ring.len() - 1);
        is_new
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<ConstraintId> {
        if self.head == self.tail {
            return None;
        }
        let constraint = usize::from(self.ring[self.head]);
        self.head = (self.head + 1) & (self.ring.len() - 1);
        self.waiting[constraint] = false;
        self.popped += 1;
        Some(constraint)
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        if self.head != self.tail {
            self.waiting.fill(false);
            self.head = self.tail;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = ConstraintId> {
        let mask = self.ring.len().wrapping_sub(1);
        let length = self.tail.wrapping_sub(self.head) & mask;
        (self.head..self.head + length).map(move |position| self.ring[position & mask].into())
    }

    pub(super) fn popped(&self) -> u64 {
        self.popped
    }
}
