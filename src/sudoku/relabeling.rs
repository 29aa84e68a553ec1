//! Renamings of the digits: making, chaining and undoing them.

use super::{Digit, DigitSet, Grid, MAX_SIZE};

/// A permutation of the digits: the new value for each old one, with 0 (empty) staying 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Relabeling([u8; MAX_SIZE + 1]);

impl Relabeling {
    pub fn identity() -> Self {
        Self(std::array::from_fn(|value| value as u8))
    }

    /// Renames the first digit of each pair to the second, unless an earlier pair took either.
    /// Digits that no pair renames keep their names where those are free.
    pub fn from_pairs(pairs: impl IntoIterator<Item = (Digit, Digit)>) -> Self {
        let mut relabeling = Self::identity();
        let (mut renamed, mut taken) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for (old, new) in pairs {
            if !renamed.contains(old) && !taken.contains(new) {
                relabeling.0[usize::from(old.value())] = new.value();
                renamed.insert(old);
                taken.insert(new);
            }
        }
        // A digit whose name went to another gets one of the names that were given up.
        for (displaced, freed) in (taken - renamed).iter().zip((renamed - taken).iter()) {
            relabeling.0[usize::from(displaced.value())] = freed.value();
        }
        relabeling
    }

    /// Gives 1, 2, 3, … the listed names.
    pub fn from_names(names: impl IntoIterator<Item = Digit>) -> Self {
        Self::from_pairs((0..).map(Digit::from_index).zip(names))
    }

    pub fn swap(a: Digit, b: Digit) -> Self {
        Self::from_pairs([(a, b), (b, a)])
    }

    /// Makes the digits first appear in the order 1, 2, 3, …
    pub fn by_first_appearance(grid: &Grid) -> Self {
        let mut seen = DigitSet::EMPTY;
        let mut in_order = Vec::with_capacity(grid.shape().size());
        for (_, digit) in grid.clues() {
            if !seen.contains(digit) {
                seen.insert(digit);
                in_order.push(digit);
            }
        }
        Self::from_pairs(in_order.into_iter().zip(grid.shape().digits()))
    }

    pub fn rename(&self, digit: Digit) -> Digit {
        Digit::new(self.0[usize::from(digit.value())]).unwrap_or(digit)
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        let values: Box<[u8]> = grid.values().iter().map(|&old| self.0[usize::from(old)]).collect();
        Grid::from_values(grid.shape(), values)
    }

    /// This renaming, followed by `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.map(|value| next.0[usize::from(value)]))
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (old, &new) in self.0.iter().enumerate() {
            inverse.0[usize::from(new)] = old as u8;
        }
        inverse
    }
}
