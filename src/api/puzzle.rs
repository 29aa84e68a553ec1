//! A puzzle, and its digits and marks. What else it can do is in the files beside this one.

use super::{Cell, Error, Shape};
use crate::sudoku::{self, Digit, DigitSet, Grid, Marks};
use crate::syntax::Symbols;

/// A grid of digits, with its pencil marks and its variant rules. It may break those rules.
///
/// Digits are the numbers from 1 to the size, whatever symbols a text has for them. [`parse`]
/// reads one grid in any layout that `sudoku-ls` reads, or a link. `to_string` writes a text that
/// parses to an equal puzzle: a line, or rows if there are marks. `{:#}` always writes rows.
///
/// [`parse`]: str::parse
///
/// ```
/// # use sudoku_ls::Puzzle;
/// let puzzle: Puzzle = "
///     @thermo r1c1-r1c4
///     . . | . .
///     . . | 1 .
///     ----+----
///     . 1 | . .
///     4 . | . .".parse()?;
/// assert_eq!(puzzle.to_string(), "@thermo r1c1-r1c4\n......1..1..4...");
/// assert_eq!(puzzle.solve()?.digits()[..4], [1, 2, 3, 4]);
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(super) sudoku::Puzzle);

/// Digits and marks.
impl Puzzle {
    /// A grid without digits, under the classic rules.
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Shape};
    /// assert_eq!(Puzzle::empty(Shape::of_size(4)?).to_string(), "................");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn empty(shape: Shape) -> Self {
        Self(Grid::empty(shape.0).into())
    }

    /// Takes a number for each cell, row by row, with 0 for an empty one.
    ///
    /// # Errors
    ///
    /// [`Error::CellCount`] or [`Error::DigitOutOfRange`] if they don't fit the shape.
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Shape};
    /// let digits = [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4];
    /// let puzzle = Puzzle::from_digits(Shape::of_size(4)?, &digits)?;
    /// assert_eq!(puzzle.to_string(), "1....2....3....4");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn from_digits(shape: Shape, digits: &[u8]) -> Result<Self, Error> {
        let (size, expected) = (shape.size(), shape.0.cell_count());
        if digits.len() != expected {
            return Err(Error::CellCount { expected, found: digits.len() });
        }
        match digits.iter().copied().max() {
            Some(digit) if usize::from(digit) > size => Err(Error::DigitOutOfRange { digit, size }),
            _ => Ok(Self(Grid::from_values(shape.0, digits).into())),
        }
    }

    /// Its size and its sections.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// assert_eq!("1....2....3....4".parse::<Puzzle>()?.shape().size(), 4);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn shape(&self) -> Shape {
        Shape(self.0.shape())
    }

    /// A number for each cell, row by row, with 0 for an empty one.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// assert_eq!("1....2....3....4".parse::<Puzzle>()?.digits()[..6], [1, 0, 0, 0, 0, 2]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn digits(&self) -> &[u8] {
        self.0.grid().values()
    }

    /// How many cells hold a digit.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// assert_eq!("1....2....3....4".parse::<Puzzle>()?.clue_count(), 4);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn clue_count(&self) -> usize {
        self.0.grid().clue_count()
    }

    /// The digit in a cell, or `None` if that is empty.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutOfRange`] if this grid has no such cell.
    ///
    /// ```
    /// # use sudoku_ls::{Cell, Puzzle};
    /// let puzzle: Puzzle = "1....2....3....4".parse()?;
    /// assert_eq!(puzzle.get(Cell::new(1, 1)?)?, Some(2));
    /// assert_eq!(puzzle.get(Cell::new(1, 2)?)?, None);
    /// assert!(puzzle.get(Cell::new(0, 5)?).is_err());
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn get(&self, cell: Cell) -> Result<Option<u8>, Error> {
        Ok(self.0.grid().get(cell.within(self.0.shape())?).map(Digit::value))
    }

    /// Writes a digit, even one that conflicts, or empties the cell. The pencil marks follow: a new
    /// digit leaves those of the cells that it sees.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutOfRange`] or [`Error::DigitOutOfRange`], and then nothing has changed.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let mut puzzle: Puzzle = "1....2....3....4".parse()?;
    /// puzzle.set("r1c2".parse()?, Some(3))?;
    /// puzzle.set("r4c4".parse()?, None)?;
    /// assert_eq!(puzzle.to_string(), "13...2....3.....");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) -> Result<(), Error> {
        let digit = digit.map(|digit| self.checked(digit)).transpose()?;
        self.0 = self.0.with(cell.within(self.0.shape())?, digit);
        Ok(())
    }

    /// The pencil marks of a cell, in rising order.
    ///
    /// Once every empty cell has marks, they are the puzzle's candidates, and deductions start from
    /// them. Until then they are notes, which change no answer.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutOfRange`] if this grid has no such cell.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let marked = "1....2....3....4".parse::<Puzzle>()?.apply(&"mark".parse()?)?;
    /// assert_eq!(marked.marks("r1c2".parse()?)?, [3, 4]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn marks(&self, cell: Cell) -> Result<Vec<u8>, Error> {
        Ok(numbers(self.0.marks().at(cell.within(self.0.shape())?)))
    }

    /// Replaces the pencil marks of an empty cell.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutOfRange`], [`Error::DigitOutOfRange`] or [`Error::FilledCell`], and then
    /// nothing has changed.
    ///
    /// ```
    /// # use sudoku_ls::{Cell, Puzzle, Shape};
    /// let (mut puzzle, cell) = (Puzzle::empty(Shape::CLASSIC), Cell::new(0, 0)?);
    /// puzzle.set_marks(cell, &[7, 2])?;
    /// assert_eq!(puzzle.marks(cell)?, [2, 7]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn set_marks(&mut self, cell: Cell, digits: &[u8]) -> Result<(), Error> {
        if self.get(cell)?.is_some() && !digits.is_empty() {
            return Err(Error::FilledCell);
        }
        let digits: DigitSet =
            digits.iter().map(|&digit| self.checked(digit)).collect::<Result<_, _>>()?;
        let marks_at = |each| if each == cell.0 { digits } else { self.0.marks().at(each) };
        self.0 = self.0.clone().with_marks(&Marks::from_fn(self.0.shape(), marks_at));
        Ok(())
    }

    /// The digits that an empty cell could take without a conflict, less those that the
    /// [marks](Self::marks) have eliminated. A filled cell has none.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutOfRange`] if this grid has no such cell.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "1....2....3....4".parse()?;
    /// assert_eq!(puzzle.candidates("r1c3".parse()?)?, [2, 4]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn candidates(&self, cell: Cell) -> Result<Vec<u8>, Error> {
        Ok(numbers(self.0.candidates().at(cell.within(self.0.shape())?)))
    }

    fn checked(&self, digit: u8) -> Result<Digit, Error> {
        let size = self.0.shape().size();
        match Digit::new(digit) {
            Some(checked) if usize::from(digit) <= size => Ok(checked),
            _ => Err(Error::DigitOutOfRange { digit, size }),
        }
    }

    /// What texts and messages write for its digits.
    pub(super) fn symbols(&self) -> Symbols {
        Symbols::plain(self.0.shape().size())
    }
}

fn numbers(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::value).collect()
}
