//! Pencil marks: a set of digits for each cell.

use super::{Cell, Digit, DigitSet, Shape, Transformation};

/// Most puzzles have none, and then this holds no memory. Equal marks compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    /// In reading order; or no sets at all, in place of all empty ones.
    sets: Box<[DigitSet]>,
}

impl Marks {
    pub fn from_fn(shape: Shape, marks_at: impl FnMut(Cell) -> DigitSet) -> Self {
        let sets: Box<[DigitSet]> = shape.cells().map(marks_at).collect();
        if sets.iter().all(|set| set.is_empty()) { Self::default() } else { Self { sets } }
    }

    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        let size = self.sets.len().isqrt();
        self.sets.get(cell.row() * size + cell.column()).copied().unwrap_or_default()
    }

    /// Each mark with its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let size = self.sets.len().isqrt();
        self.sets.iter().enumerate().flat_map(move |(index, set)| {
            set.iter().map(move |digit| (Cell::new(index / size, index % size), digit))
        })
    }

    pub(super) fn transformed(&self, shape: Shape, by: &Transformation) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        Self::from_fn(shape, |cell| {
            let arriving = self.at(by.symmetry.source(cell));
            arriving.iter().map(|mark| by.relabeling.rename(mark)).collect()
        })
    }
}
