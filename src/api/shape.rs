//! The size of a grid, and that of its sections.

use super::{Cell, Error, ParseError};
use crate::sudoku;
use crate::syntax::{DeclarationError, Declarations};
use std::fmt;
use std::str::FromStr;

/// The height and width of a grid's sections, whose product is its size. Its text is that of an
/// `@sections` line.
///
/// ```
/// # use sudoku_ls::Shape;
/// let shape: Shape = "2x3".parse()?;
/// assert_eq!(shape.size(), 6);
/// assert_eq!(Shape::CLASSIC.to_string(), "3x3");
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(pub(super) sudoku::Shape);

impl Shape {
    /// The 9×9 grid.
    ///
    /// ```
    /// # use sudoku_ls::Shape;
    /// assert_eq!(Shape::CLASSIC, Shape::new(3, 3)?);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub const CLASSIC: Self = Self(sudoku::Shape::CLASSIC);

    /// The grid whose sections have so many rows and columns.
    ///
    /// # Errors
    ///
    /// [`Error::Sections`] unless both are at least 2, and the size is 4, 6, 9, 12, 16 or 25.
    ///
    /// ```
    /// # use sudoku_ls::Shape;
    /// assert_eq!(Shape::new(2, 6)?.size(), 12);
    /// assert!(Shape::new(1, 9).is_err());
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn new(height: usize, width: usize) -> Result<Self, Error> {
        sudoku::Shape::new(height, width).map(Self).ok_or(Error::Sections { height, width })
    }

    /// The usual grid of a size: its sections are as square as they can be, and wider than high.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] unless that is 4, 6, 9, 12, 16 or 25.
    ///
    /// ```
    /// # use sudoku_ls::Shape;
    /// assert_eq!(Shape::of_size(12)?, Shape::new(3, 4)?);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn of_size(size: usize) -> Result<Self, Error> {
        sudoku::Shape::of_size(size).map(Self).ok_or(Error::Size { size })
    }

    /// How many rows, columns, sections and digits the grid has.
    ///
    /// ```
    /// # use sudoku_ls::Shape;
    /// assert_eq!(Shape::CLASSIC.size(), 9);
    /// ```
    pub fn size(self) -> usize {
        self.0.size()
    }

    /// The rows of a section.
    ///
    /// ```
    /// # use sudoku_ls::Shape;
    /// assert_eq!(Shape::of_size(6)?.section_height(), 2);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn section_height(self) -> usize {
        self.0.height()
    }

    /// The columns of a section.
    ///
    /// ```
    /// # use sudoku_ls::Shape;
    /// assert_eq!(Shape::of_size(6)?.section_width(), 3);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn section_width(self) -> usize {
        self.0.width()
    }

    /// All cells, row by row.
    ///
    /// ```
    /// # use sudoku_ls::{Cell, Shape};
    /// assert_eq!(Shape::CLASSIC.cells().nth(9), Some(Cell::new(1, 0)?));
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.0.cells().map(Cell)
    }

    /// The line that a text needs before a grid of this shape, unless that is the usual one.
    pub(super) fn declaration(self) -> String {
        if Self::of_size(self.size()) == Ok(self) {
            String::new()
        } else {
            format!("@sections {self}\n")
        }
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let sections = Declarations::of_sections(text).ok().and_then(|declared| declared.sections);
        sections
            .map(Self)
            .ok_or_else(|| ParseError::of_whole(DeclarationError::Sections(text.into())))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.section_height(), self.section_width()))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
