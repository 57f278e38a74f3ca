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

    /// Adds a constraint unless it is in the queue already, and says whether it did.
    pub(super) fn push(&mut self, constraint: ConstraintId) -> bool {
        let before = self.tail;
        self.push_all(&[constraint as u16], None);
        self.tail != before
    }

    /// Pushes each of the constraints but one.
    #[inline(never)]
    pub(super) fn push_all(&mut self, constraints: &[u16], except: Option<ConstraintId>) {
        let (ring, absent, mut tail) = (&mut self.ring[..], &mut self.absent[..], self.tail);
        let Some(mask) = ring.len().checked_sub(1) else { return };
        let hidden = except.map(|constraint| (constraint, std::mem::take(&mut absent[constraint])));
        // Writing either way is faster than a branch that cannot be predicted.
        let mut push = |constraint: u16| {
            ring[tail as usize & mask] = constraint;
            tail += u64::from(std::mem::take(&mut absent[usize::from(constraint)]));
        };
        let (fours, rest) = constraints.as_chunks::<4>();
        fours.iter().for_each(|four| four.iter().copied().for_each(&mut push));
        rest.iter().copied().for_each(push);
        if let Some((constraint, was_absent)) = hidden {
            absent[constraint] = was_absent;
        }
        self.tail = tail;
    }

    /// Pops constraints up to the first that is wanted, and returns that one.
    #[inline(always)]
    pub(super) fn pop_until(
        &mut self,
        mut is_wanted: impl FnMut(ConstraintId) -> bool,
    ) -> Option<ConstraintId> {
        let (ring, absent) = (&self.ring[..], &mut self.absent[..]);
        let mask = ring.len().checked_sub(1)?;
        let mut positions = self.head..self.tail;
        let wanted = positions.by_ref().map(|position| usize::from(ring[position as usize & mask])).find(
            |&constraint| {
                absent[constraint] = 1;
                is_wanted(constraint)
            },
        );
        self.head = positions.start;
        wanted
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        if self.head != self.tail {
            self.absent.fill(1);
            self.tail = self.head;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = ConstraintId> {
        (self.head..self.tail).map(|position| self.ring[position as usize & (self.ring.len() - 1)].into())
    }

    pub(super) fn popped(&self) -> u64 {
        self.head
    }
}
