//! The queue of GAC's constraints, or of AC-3's arcs, by their numbers.

use std::collections::VecDeque;

/// First in, first out, without duplicates.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
    /// How many have ever been taken off it.
    pub(super) popped: u64,
}

impl Queue {
    /// Makes it ready for the numbers below `count`.
    #[inline]
    pub(super) fn fit(&mut self, count: usize) {
        self.is_waiting.resize(count, false);
        self.waiting.reserve(count);
    }

    /// Adds a number unless it is waiting already, and says whether it did.
    #[inline]
    pub(super) fn push(&mut self, number: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.is_waiting[number], true);
        if is_new {
            self.waiting.push_back(number as u32);
        }
        is_new
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let number = self.waiting.pop_front()? as usize;
        self.is_waiting[number] = false;
        self.popped += 1;
        Some(number)
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        while let Some(number) = self.waiting.pop_back() {
            self.is_waiting[number as usize] = false;
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.waiting.iter().map(|&number| number as usize)
    }
}
