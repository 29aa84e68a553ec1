//! A grid of digits and empty cells. It may break the rules: finding that out is the point.

use super::{Cell, Digit, DigitSet, Shape};
use std::fmt;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    values: Box<[u8]>,
}

impl Grid {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, values: vec![0; shape.cell_count()].into() }
    }

    /// Takes one value a cell in reading order, each from 0 (empty) to the size.
    pub fn from_values(shape: Shape, values: impl Into<Box<[u8]>>) -> Self {
        let values = values.into();
        assert_eq!(values.len(), shape.cell_count());
        debug_assert!(values.iter().all(|&value| usize::from(value) <= shape.size()));
        Self { shape, values }
    }

    pub fn from_fn(shape: Shape, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(shape);
        for cell in shape.cells() {
            grid.set(cell, digit_at(cell));
        }
        grid
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// One value a cell in reading order, 0 for an empty one.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The values of a 9×9 grid, for code that is tuned to that size.
    pub(super) fn as_9x9(&self) -> Option<&[u8; 81]> {
        self.values().try_into().ok()
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[self.shape.index(cell)])
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[self.shape.index(cell)] = digit.map_or(0, Digit::value);
    }

    /// A copy that differs in one cell.
    pub fn with(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let mut copy = self.clone();
        copy.set(cell, digit);
        copy
    }

    /// The filled cells in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.get(cell).is_none())
    }

    pub fn filled_among(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.get(cell).is_some()).collect()
    }

    /// Each digit that stands in several of these cells, with those cells.
    pub fn repeats(&self, cells: &[Cell]) -> Vec<(Digit, Vec<Cell>)> {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in cells.iter().filter_map(|&cell| self.get(cell)) {
            repeated = repeated | (seen & DigitSet::only(digit));
            seen.insert(digit);
        }
        let holding =
            |digit| cells.iter().copied().filter(move |&cell| self.get(cell) == Some(digit));
        repeated.iter().map(|digit| (digit, holding(digit).collect())).collect()
    }

    pub fn clue_count(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    pub fn empty_count(&self) -> usize {
        self.values.len() - self.clue_count()
    }

    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }

    /// The cells in which two grids of one shape differ.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(move |&cell| self.get(cell) != other.get(cell))
    }
}

/// One character a cell: `.`, `1` to `9`, then `a` to `p`.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &value in &self.values {
            match char::from_digit(value.into(), 36) {
                Some('0') | None => f.write_str(".")?,
                Some(symbol) => write!(f, "{symbol}")?,
            }
        }
        Ok(())
    }
}
