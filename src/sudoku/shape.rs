//! The geometry of a grid: its cells and units. Indexes count from 0 and display from 1.

use super::{Digit, DigitSet};
use std::fmt;

pub const SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];
pub const MAX_SIZE: usize = 25;

/// The height and width of a section, from which all else follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    height: u8,
    width: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    Row,
    Column,
    Section,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit {
    pub kind: UnitKind,
    index: u8,
}

impl Shape {
    pub const CLASSIC: Self = Self { height: 3, width: 3 };

    /// `None` unless such sections make a grid of a supported size.
    pub fn new(height: usize, width: usize) -> Option<Self> {
        let fits = height >= 2 && width >= 2 && SIZES.contains(&height.checked_mul(width)?);
        if fits { Some(Self { height: height as u8, width: width as u8 }) } else { None }
    }

    /// The usual shape for a size: sections as square as they can be, and wider than high.
    pub fn of_size(size: usize) -> Option<Self> {
        let height = size.isqrt().max(1);
        Self::new(height, size / height).filter(|shape| shape.size() == size)
    }

    /// Rows in a section or band, which is also the number of stacks.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// Columns in a section or stack, which is also the number of bands.
    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn size(self) -> usize {
        self.height() * self.width()
    }

    pub fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    pub fn has_square_sections(self) -> bool {
        self.height == self.width
    }

    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (0..self.size()).map(Digit::from_index)
    }

    pub fn all_digits(self) -> DigitSet {
        DigitSet::all(self.size())
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.size() && cell.column() < self.size()
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is not in a {self} grid");
        cell.row() * self.size() + cell.column()
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.size(), index % self.size())
    }

    /// The cell so many rows down and columns to the right, if the grid has one there.
    pub fn step(self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = from.row().checked_add_signed(down)?;
        let column = from.column().checked_add_signed(right)?;
        (row < self.size() && column < self.size()).then(|| Cell::new(row, column))
    }

    /// All cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell::new(row, column)))
    }

    /// All rows, then all columns, then all sections.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        UnitKind::ALL.into_iter().flat_map(move |kind| self.units_of_kind(kind))
    }

    pub fn units_of_kind(self, kind: UnitKind) -> impl Iterator<Item = Unit> + Clone {
        (0..self.size()).map(move |index| Unit::new(kind, index))
    }

    #[inline]
    pub fn unit_of(self, kind: UnitKind, cell: Cell) -> Unit {
        let index = match kind {
            UnitKind::Row => cell.row,
            UnitKind::Column => cell.column,
            UnitKind::Section => cell.row / self.height * self.height + cell.column / self.width,
        };
        Unit { kind, index }
    }

    #[inline]
    pub fn units_of(self, cell: Cell) -> [Unit; 3] {
        UnitKind::ALL.map(|kind| self.unit_of(kind, cell))
    }

    /// The unit's cells in reading order.
    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let (height, width, index) = (self.height(), self.width(), unit.index());
        (0..self.size()).map(move |place| match unit.kind {
            UnitKind::Row => Cell::new(index, place),
            UnitKind::Column => Cell::new(place, index),
            UnitKind::Section => Cell::new(
                index / height * height + place / width,
                index % height * width + place % width,
            ),
        })
    }

    /// The first unit that holds both cells; `None` if they are independent.
    pub fn shared_unit(self, a: Cell, b: Cell) -> Option<Unit> {
        self.units_of(a).into_iter().find(|unit| *unit == self.unit_of(unit.kind, b))
    }
}

impl Cell {
    /// For numbers that are known to be in a grid.
    pub const fn new(row: usize, column: usize) -> Self {
        debug_assert!(row <= u8::MAX as usize && column <= u8::MAX as usize);
        Self { row: row as u8, column: column as u8 }
    }

    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn column(self) -> usize {
        self.column.into()
    }

    /// How many rows down and columns to the right the other cell is.
    pub fn offset_to(self, other: Self) -> (isize, isize) {
        let difference = |from: u8, to: u8| isize::from(to) - isize::from(from);
        (difference(self.row, other.row), difference(self.column, other.column))
    }

    /// Whether the two share a side.
    pub fn is_beside(self, other: Self) -> bool {
        let (down, right) = self.offset_to(other);
        down.abs() + right.abs() == 1
    }

    /// Whether the two share a side or a corner.
    pub fn touches(self, other: Self) -> bool {
        let (down, right) = self.offset_to(other);
        down.abs().max(right.abs()) == 1
    }

    /// The cells from this one to the last, if the two share a row, a column or a diagonal.
    pub fn run_to(self, last: Self) -> Option<Vec<Self>> {
        let (down, right) = self.offset_to(last);
        let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
        let after = |steps: isize| {
            let row = self.row().saturating_add_signed(steps * down.signum());
            Self::new(row, self.column().saturating_add_signed(steps * right.signum()))
        };
        is_straight.then(|| (0..=down.abs().max(right.abs())).map(after).collect())
    }
}

impl UnitKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Section];
}

impl Unit {
    pub const fn new(kind: UnitKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    pub fn index(self) -> usize {
        self.index.into()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size())?;
        if !self.has_square_sections() {
            write!(f, " with {}x{} sections", self.height, self.width)?;
        }
        Ok(())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Section => "section",
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index() + 1)
    }
}
