//! Bit sets: of cells, and of the digits or places of one unit.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of digit indexes, or of places within a unit.
pub type Mask = u32;

/// In ascending order.
pub fn members(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let member = lowest(mask);
        mask &= mask - 1;
        Some(member)
    })
}

pub fn lowest(mask: Mask) -> usize {
    mask.trailing_zeros() as usize
}

pub fn count(mask: Mask) -> usize {
    mask.count_ones() as usize
}

pub fn contains(mask: Mask, member: usize) -> bool {
    mask >> member & 1 == 1
}

pub fn mask_of(members: impl IntoIterator<Item = usize>) -> Mask {
    members.into_iter().fold(0, |mask, member| mask | 1 << member)
}

/// A set of cell indexes in `W` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<const W: usize>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(cell: usize) -> Self {
        Self::EMPTY.with(cell)
    }

    pub fn with(mut self, cell: usize) -> Self {
        self.insert(cell);
        self
    }

    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the two share a cell.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        self.into_iter().next()
    }

    /// The cell of a set that has exactly one.
    pub fn single(self) -> Option<usize> {
        let mut cells = self.into_iter();
        let first = cells.next()?;
        if cells.next().is_none() { Some(first) } else { None }
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<const W: usize> BitAnd for CellSet<W> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for CellSet<W> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const W: usize> Sub for CellSet<W> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const W: usize> FromIterator<usize> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const W: usize> IntoIterator for CellSet<W> {
    type Item = usize;
    type IntoIter = CellIter<W>;
    fn into_iter(self) -> CellIter<W> {
        CellIter { words: self.0, word: 0, left: self.0[0] }
    }
}

/// The cells of a set in reading order.
#[derive(Clone)]
pub struct CellIter<const W: usize> {
    words: [u64; W],
    word: usize,
    /// The bits of that word that are still to come.
    left: u64,
}

impl<const W: usize> Iterator for CellIter<W> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            self.left = *self.words.get(self.word + 1)?;
            self.word += 1;
        }
        let cell = self.word * 64 + self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(cell)
    }
}
