//! Digits and sets of them.

use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// A value from 1 to the grid's size, whatever symbol a file writes for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// `None` for 0, which stands for an empty cell.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).map(Self)
    }

    /// The digit with this zero-based index.
    pub fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub fn value(self) -> u8 {
        self.0.get()
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// A set of digits, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// Every digit of a grid of this size.
    pub fn all(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Bit `i` stands for the digit with index `i`.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    pub fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    pub fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.index());
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digit of a set that has exactly one.
    pub fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The lowest digit.
    pub fn first(self) -> Option<Digit> {
        if self.is_empty() {
            None
        } else {
            Some(Digit::from_index(self.0.trailing_zeros() as usize))
        }
    }

    /// The highest digit.
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut left = self;
        std::iter::from_fn(move || {
            let digit = left.first()?;
            // Clears the lowest bit.
            left.0 &= left.0 - 1;
            Some(digit)
        })
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |bits, digit| bits | 1 << digit.index()))
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
