//! The queue of GAC's constraints, or of AC-3's arcs, by their numbers.

/// First in, first out, without duplicates.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// Its length is a power of two, so that places wrap round with a mask.
    ring: Vec<u32>,
    is_waiting: Vec<bool>,
    /// How many have ever been taken off it.
    pub(super) popped: u64,
    len: usize,
}

impl Queue {
    /// Makes it ready for the numbers below `count`.
    #[inline]
    pub(super) fn fit(&mut self, count: usize) {
        if self.ring.is_empty() {
            (self.ring, self.is_waiting) = (vec![0; (count + 1).next_power_of_two()], vec![false; count]);
        }
    }

    /// Adds a number unless it is waiting already, and says whether it did.
    #[inline]
    pub(super) fn push(&mut self, number: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.is_waiting[number], true);
        // Writing either way is faster than a branch that cannot be predicted.
        let end = self.place(self.len);
        self.ring[end] = number as u32;
        self.len += usize::from(is_new);
        is_new
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let number = self.ring[self.place(0)] as usize;
        self.is_waiting[number] = false;
        self.popped += 1;
        Some(number)
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        for index in 0..std::mem::take(&mut self.len) {
            let number = self.ring[self.place(index)];
            self.is_waiting[number as usize] = false;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        (0..self.len).map(|index| self.ring[self.place(index)] as usize)
    }

    #[inline]
    fn place(&self, index: usize) -> usize {
        (self.popped as usize).wrapping_add(index) & self.ring.len().wrapping_sub(1)
    }
}
