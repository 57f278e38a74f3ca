use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A value of a variable, from 0 to [`Domain::MAX_VALUE`].
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Value = u8;

/// A set of values, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Domain(u16);

const BITS_IN_BYTE: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

impl Domain {
    /// The largest value that a domain can hold.
    pub const MAX_VALUE: Value = 15;
    /// The set with no values.
    pub const EMPTY: Self = Self(0);
    /// Every value from 0 to [`Domain::MAX_VALUE`].
    pub const FULL: Self = Self(u16::MAX);

    /// The set of one value, which must be at most [`Domain::MAX_VALUE`].
    #[inline]
    pub const fn single(value: Value) -> Self {
        Self(1 << value)
    }

    /// The values from `low` to `high`, both included.
    #[inline]
    pub const fn range(low: Value, high: Value) -> Self {
        Self((u16::MAX << low) & (u16::MAX >> (Self::MAX_VALUE - high)))
    }

    /// The set that holds `v` wherever bit `v` is set.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The inverse of [`Domain::from_bits`].
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The number of values.
    #[inline]
    pub const fn len(self) -> usize {
        if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) {
            // Baseline x86-64 has no instruction for this, and two look-ups beat the arithmetic.
            (BITS_IN_BYTE[self.0 as usize & 0xff] + BITS_IN_BYTE[self.0 as usize >> 8]) as usize
        } else {
            self.0.count_ones() as usize
        }
    }

    /// Whether no value is left.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `value` is in the set.
    #[inline]
    pub const fn contains(self, value: Value) -> bool {
        value <= Self::MAX_VALUE && self.0 >> value & 1 == 1
    }

    /// The set less `value`.
    #[inline]
    pub const fn without(self, value: Value) -> Self {
        Self(self.0 & !(1 << value))
    }

    /// The smallest value.
    #[inline]
    pub const fn min(self) -> Option<Value> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as Value) }
    }

    /// The largest value.
    #[inline]
    pub const fn max(self) -> Option<Value> {
        if self.is_empty() { None } else { Some(self.0.ilog2() as Value) }
    }

    /// The value, if there is exactly one.
    #[inline]
    pub const fn only(self) -> Option<Value> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.min() } else { None }
    }
}

impl BitAnd for Domain {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Domain {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Domain {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Value> for Domain {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |domain, value| domain | Self::single(value))
    }
}

impl IntoIterator for Domain {
    type Item = Value;
    type IntoIter = Values;
    #[inline]
    fn into_iter(self) -> Values {
        Values(self)
    }
}

/// The values of a [`Domain`], ascending.
#[derive(Clone, Debug)]
pub struct Values(Domain);

impl Iterator for Values {
    type Item = Value;
    #[inline]
    fn next(&mut self) -> Option<Value> {
        let value = self.0.min()?;
        self.0.0 &= self.0.0 - 1;
        Some(value)
    }
}

impl fmt::Debug for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
