//! How hard a puzzle is for a person.

use super::{Error, Puzzle};
use crate::sudoku::techniques::Rated;
use crate::sudoku::{Budget, Classic};
use std::fmt;

/// The hardest step of a solution that always takes the easiest, on Sudoku Explainer's scale from
/// 1.0 to about 12. Its text is the number, with a `+` if the puzzle is harder than that.
///
/// ```
/// # use sudoku_ls::Puzzle;
/// let puzzle: Puzzle =
///     "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5".parse()?;
/// assert_eq!(puzzle.rate()?.to_string(), "3.2");
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rating(Rated);

impl Rating {
    /// The number in tenths: 42 for 4.2, and 62 for 6.2+. A full grid has 0.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// assert_eq!("12.4..1..1..4...".parse::<Puzzle>()?.rate()?.tenths(), 12);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn tenths(self) -> u8 {
        self.0.rating.least_tenths()
    }

    /// False if rating stopped there, and the puzzle is harder.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let hard: Puzzle =
    ///     ".....26....3.......82..35..3.5..94.......6..74.7.3....1.8.9...6...2.8....3.4....5".parse()?;
    /// assert!(!hard.rate()?.is_exact());
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn is_exact(self) -> bool {
        self.0.rating.tenths().is_some()
    }

    /// The name of that step's technique, as `sudoku-ls rate` prints it.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle =
    ///     "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5".parse()?;
    /// assert_eq!(puzzle.rate()?.technique(), "X-Wing");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn technique(self) -> &'static str {
        self.0.technique
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.rating.fmt(f)
    }
}

/// Rating.
impl Puzzle {
    /// Its rating up to 6.2, which takes microseconds. Any harder puzzle is `6.2+`.
    ///
    /// # Errors
    ///
    /// [`Error::NotClassic`], or those of [`solve`](Self::solve).
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let hard: Puzzle =
    ///     ".....26....3.......82..35..3.5..94.......6..74.7.3....1.8.9...6...2.8....3.4....5".parse()?;
    /// assert_eq!(hard.rate()?.to_string(), "6.2+");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn rate(&self) -> Result<Rating, Error> {
        Ok(Rating(self.ratable()?.rate()))
    }

    /// Its rating on the whole scale, which takes milliseconds, and seconds for the hardest. If the
    /// limit of work is reached, the rating is not [exact](Rating::is_exact).
    ///
    /// # Errors
    ///
    /// As for [`rate`](Self::rate).
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let hard: Puzzle =
    ///     ".....26....3.......82..35..3.5..94.......6..74.7.3....1.8.9...6...2.8....3.4....5".parse()?;
    /// assert_eq!(hard.rate_fully()?.to_string(), "7.2");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn rate_fully(&self) -> Result<Rating, Error> {
        Ok(Rating(self.ratable()?.rate_fully(Budget::FULL)))
    }

    fn ratable(&self) -> Result<Classic<'_>, Error> {
        let classic = self.0.classic().ok_or(Error::NotClassic)?;
        self.only_solution()?;
        Ok(classic)
    }
}
