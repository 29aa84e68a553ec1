//! Whether one puzzle is another in disguise.

use super::{Error, Puzzle};
use crate::sudoku::equivalence::Comparison;
use crate::sudoku::{Budget, ClueSymmetry, MAX_CANONICAL_SIZE};

/// Equivalence. Two grids are equivalent if one becomes the other by renaming digits, transposing,
/// and swapping bands, stacks, or lines within those. Marks have no say in it.
impl Puzzle {
    /// The equivalent grid whose line is the smallest, which all its disguises share. Marks move
    /// with their cells.
    ///
    /// # Errors
    ///
    /// [`Error::NotClassic`], or [`Error::TooLarge`] above 9×9.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// let disguised = puzzle.apply(&"transpose; swap digits 1 4".parse()?)?;
    /// assert_eq!(puzzle.canonical()?, disguised.canonical()?);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn canonical(&self) -> Result<Self, Error> {
        let classic = self.0.classic().ok_or(Error::NotClassic)?;
        if self.shape().size() > MAX_CANONICAL_SIZE {
            return Err(Error::TooLarge);
        }
        // The form alone is found sooner than the way to it.
        if self.0.marks().is_empty() {
            return Ok(Self(classic.representative().into()));
        }
        let transformation = classic.to_canonical().ok_or(Error::TooLarge)?;
        let moved = self.0.transformed(&transformation).map_err(|_| Error::NotClassic)?;
        Ok(Self(moved.with_symmetry(ClueSymmetry::None)))
    }

    /// Whether the two are equivalent, at any size.
    ///
    /// # Errors
    ///
    /// [`Error::NotClassic`], or rarely, above 9×9, [`Error::OutOfWork`].
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// assert!(puzzle.is_equivalent(&puzzle.apply(&"rotate 90".parse()?)?)?);
    /// assert!(!puzzle.is_equivalent(&puzzle.solve()?)?);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn is_equivalent(&self, other: &Self) -> Result<bool, Error> {
        let (own, other) = self.0.classic().zip(other.0.classic()).ok_or(Error::NotClassic)?;
        match own.compare(other, Budget::FULL) {
            Comparison::Equivalent(_) => Ok(true),
            Comparison::Different => Ok(false),
            Comparison::Unknown => Err(Error::OutOfWork),
        }
    }
}
