//! The place of a cell.

use super::{Error, ParseError};
use crate::sudoku::{self, MAX_SIZE};
use crate::syntax::quoted;
use crate::syntax::steps::CellName;
use std::fmt;
use std::str::FromStr;

/// A row and a column. They count from 0 in code and from 1 in text, so `r1c1` is `(0, 0)`.
///
/// ```
/// # use sudoku_ls::Cell;
/// let cell: Cell = "r4c7".parse()?;
/// assert_eq!(cell, Cell::new(3, 6)?);
/// assert_eq!(cell.to_string(), "r4c7");
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) sudoku::Cell);

impl Cell {
    /// The cell in a row and a column, both counted from 0.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutOfRange`] if not even the largest grid has it.
    ///
    /// ```
    /// # use sudoku_ls::Cell;
    /// assert_eq!(Cell::new(0, 8)?.to_string(), "r1c9");
    /// assert!(Cell::new(0, 256).is_err());
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn new(row: usize, column: usize) -> Result<Self, Error> {
        if row >= MAX_SIZE || column >= MAX_SIZE {
            return Err(Error::CellOutOfRange { row, column, size: MAX_SIZE });
        }
        Ok(Self(sudoku::Cell::new(row, column)))
    }

    /// Counted from 0.
    ///
    /// ```
    /// # use sudoku_ls::Cell;
    /// assert_eq!("r4c7".parse::<Cell>()?.row(), 3);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn row(self) -> usize {
        self.0.row()
    }

    /// Counted from 0.
    ///
    /// ```
    /// # use sudoku_ls::Cell;
    /// assert_eq!("r4c7".parse::<Cell>()?.column(), 6);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn column(self) -> usize {
        self.0.column()
    }

    pub(super) fn within(self, shape: sudoku::Shape) -> Result<sudoku::Cell, Error> {
        if shape.contains(self.0) {
            return Ok(self.0);
        }
        Err(Error::CellOutOfRange { row: self.row(), column: self.column(), size: shape.size() })
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let as_cell =
            |CellName { row, column }| Self::new(row.checked_sub(1)?, column.checked_sub(1)?).ok();
        CellName::parse(text).and_then(as_cell).ok_or_else(|| {
            ParseError::of_whole(format!(
                "{} is no cell from r1c1 to r{MAX_SIZE}c{MAX_SIZE}",
                quoted(text)
            ))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
