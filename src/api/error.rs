//! What the library can fail with, and the sentence for each.

use crate::sudoku::MAX_CANONICAL_SIZE;
use crate::syntax::{Code, Position};
use std::fmt::Display;

/// Why something can't be done.
///
/// ```
/// # use sudoku_ls::{Error, Puzzle, Shape};
/// let empty = Puzzle::empty(Shape::CLASSIC);
/// assert_eq!(empty.solve(), Err(Error::ManySolutions));
/// assert_eq!(Error::ManySolutions.to_string(), "the puzzle has more than one solution");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text can't be read.
    #[error(transparent)]
    Parse(#[from] ParseError),

    /// No grid has this size.
    #[error("there is no grid of size {size}; the sizes are 4, 6, 9, 12, 16 and 25")]
    #[non_exhaustive]
    Size {
        /// The size that was asked for.
        size: usize,
    },
    /// No grid has such sections.
    #[error("sections of {height}x{width} cells make no grid of size 4, 6, 9, 12, 16 or 25")]
    #[non_exhaustive]
    Sections {
        /// The rows of a section.
        height: usize,
        /// The columns of a section.
        width: usize,
    },
    /// A cell lies outside the grid.
    #[error("row {row}, column {column} is outside the grid: both run from 0 to {}", size - 1)]
    #[non_exhaustive]
    CellOutOfRange {
        /// Counted from 0.
        row: usize,
        /// Counted from 0.
        column: usize,
        /// That of the grid, or of the largest grid.
        size: usize,
    },
    /// A number is none of the grid's digits.
    #[error("{digit} is not one of the digits 1 to {size}")]
    #[non_exhaustive]
    DigitOutOfRange {
        /// The number.
        digit: u8,
        /// That of the grid.
        size: usize,
    },
    /// There are too many or too few digits for the grid.
    #[error("the grid has {expected} cells, not {found}")]
    #[non_exhaustive]
    CellCount {
        /// How many cells the grid has.
        expected: usize,
        /// How many digits were given.
        found: usize,
    },
    /// A cell that holds a digit can have no pencil marks.
    #[error("a cell that holds a digit can have no marks")]
    FilledCell,

    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has several solutions.
    #[error("the puzzle has more than one solution")]
    ManySolutions,
    /// A search reached its limit of work. Trying again gives the same.
    #[error("the search reached its limit, so the answer is unknown")]
    OutOfWork,
    /// Every empty cell has pencil marks, and those of one lack its digit of the solution.
    #[error("the marks of r{}c{} lack its digit", row + 1, column + 1)]
    #[non_exhaustive]
    MissingMark {
        /// Counted from 0.
        row: usize,
        /// Counted from 0.
        column: usize,
    },
    /// Ratings and equivalence are for puzzles without variant rules.
    #[error("this is for classic puzzles, and the puzzle has variant rules")]
    NotClassic,
    /// Grids above 9×9 have no canonical form.
    #[error("canonical forms are found up to {MAX_CANONICAL_SIZE}×{MAX_CANONICAL_SIZE}")]
    TooLarge,

    /// A step can't be done on this puzzle.
    #[error("{message}")]
    #[non_exhaustive]
    Step {
        /// Its place among the steps, from 0.
        index: usize,
        /// The step, and what is in its way.
        message: String,
    },
    /// A layout can't hold all of the puzzle.
    #[error("{message}")]
    #[non_exhaustive]
    Unwritable {
        /// What would be lost.
        message: String,
    },
    /// No puzzle can be as a generator was asked, or it has found all that it can.
    #[error("{message}")]
    #[non_exhaustive]
    Generate {
        /// The reason.
        message: String,
    },
}

/// Why a text can't be read, and where.
///
/// ```
/// # use sudoku_ls::{ParseError, Puzzle};
/// let error: ParseError = "1 2 3 4\n3 4 1 2\n2 1 7 3\n4 3 2 1".parse::<Puzzle>().unwrap_err();
/// assert!(error.to_string().starts_with("line 3, column 5: "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ParseError {
    line: usize,
    column: usize,
    code: Option<Code>,
    message: Box<str>,
}

impl ParseError {
    pub(super) fn new(
        Position { line, column }: Position,
        code: Code,
        message: impl Display,
    ) -> Self {
        Self { line, column, code: Some(code), message: message.to_string().into() }
    }

    /// For a text that is wrong as a whole.
    pub(super) fn of_whole(message: impl Display) -> Self {
        Self { line: 1, column: 1, code: None, message: message.to_string().into() }
    }

    /// The line, counted from 1.
    ///
    /// ```
    /// # use sudoku_ls::Steps;
    /// let error = "fill\nrotate 45".parse::<Steps>().unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    ///
    /// ```
    /// # use sudoku_ls::Steps;
    /// let error = "fill; rotate 45".parse::<Steps>().unwrap_err();
    /// assert_eq!(error.column(), 7);
    /// ```
    pub fn column(&self) -> usize {
        self.column
    }

    /// The code that `sudoku-ls check` gives the same mistake, if it is one that a file can have.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let error = "@thermo r1c1 r9c9\n1....2....3....4".parse::<Puzzle>().unwrap_err();
    /// assert_eq!(error.code(), Some("bad-rule"));
    /// ```
    pub fn code(&self) -> Option<&'static str> {
        self.code.map(Code::name)
    }
}
