//! The generator's only source of choices.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::csp::{Domain, Value};
use crate::puzzle::Shape;

/// A stream of choices that depends on nothing but its seed.
///
/// It draws only raw 32-bit words: `rand` may change how it samples ranges, and puzzles must not.
#[derive(Clone, Debug)]
pub(super) struct Random(Pcg32);

impl Random {
    /// Each shape has streams of its own. Otherwise a tall grid would begin with a short one's rows.
    pub(super) fn new(seed: u32, shape: Shape) -> Self {
        // PCG's streams from neighbouring states are related, and a series uses neighbouring seeds.
        Self(rand::SeedableRng::seed_from_u64((shape.cells() as u64) << 32 | u64::from(seed)))
    }

    /// A number from 0 to `bound - 1`. Bounds are small, so the bias is below one in ten million.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// One of the values, if there are any.
    pub(super) fn pick(&mut self, values: Domain) -> Option<Value> {
        values.into_iter().nth(self.below(values.len()))
    }

    /// The numbers from 0 to `count - 1` in a random order.
    pub(super) fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}
