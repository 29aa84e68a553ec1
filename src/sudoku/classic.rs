//! The only ways into the code that holds for the classic rules alone.
//!
//! Canonical forms, ratings and the solver's batches take a bare grid, and would ignore any other
//! rule without a word. So they are private to this layer, and are reached through a [`Classic`],
//! which only [`Puzzle::classic`] makes, or through a [`ClassicLine`], which has no room for
//! another rule.

use super::equivalence::{self, Comparison};
use super::techniques::{self, Rated, Rating, Start};
use super::{Budget, Grid, Puzzle, Shape, Transformation, canonical, solver};

/// A puzzle that has the classic rules and no others.
#[derive(Clone, Copy)]
pub struct Classic<'a>(&'a Puzzle);

impl Puzzle {
    #[inline]
    pub fn classic(&self) -> Option<Classic<'_>> {
        self.rules().is_classic().then_some(Classic(self))
    }
}

impl<'a> Classic<'a> {
    #[inline]
    pub(super) fn grid(self) -> &'a Grid {
        self.0.grid()
    }

    /// Marks count only if the puzzle needs them as clues, so that its rating stays as they are
    /// worked off.
    fn start_of_rating(self) -> Start<'a> {
        let start = self.0.start(Budget::FULL);
        if start.marks_are_clues { start } else { start.grid.into() }
    }

    /// For a puzzle with one solution, as are the next two.
    pub fn rate(self) -> Rated {
        techniques::rate(self.start_of_rating())
    }

    /// Goes on above 6.2, where [`Self::rate`] stops.
    pub fn rate_fully(self, budget: Budget) -> Rated {
        self.rate_up_to(Rating::TOP, budget)
    }

    /// The same, but it may stop with a `+` once the puzzle is known to rate above `highest`.
    pub fn rate_up_to(self, highest: Rating, budget: Budget) -> Rated {
        techniques::rate_up_to(self.start_of_rating(), highest, budget)
    }

    /// What takes it to the smallest equivalent grid. `None` above 9×9.
    pub fn to_canonical(self) -> Option<Transformation> {
        canonical::find(self.grid()).map(|(_, transformation)| transformation)
    }

    /// An equivalent grid that its disguises share: all of them up to 9×9, and nearly all above.
    pub fn representative(self) -> Grid {
        canonical::form(self.grid()).unwrap_or_else(|| equivalence::representative(self.grid()))
    }

    /// Looks for a plain transformation from this grid to the other.
    pub fn compare(self, other: Classic, budget: Budget) -> Comparison {
        equivalence::compare(self.grid(), other.grid(), budget)
    }

    /// How many symmetries take the grid to a renaming of itself; `None` if that is unknown.
    pub fn symmetry_count(self, budget: Budget) -> Option<u64> {
        equivalence::symmetry_count(self.grid(), budget)
    }
}

/// A classic 9×9 puzzle without marks, as a line of a collection holds it: the value of each
/// cell, or 0. Collections are too large to build a [`Puzzle`] for each.
#[derive(Clone, Copy)]
pub struct ClassicLine(pub [u8; 81]);

impl ClassicLine {
    /// Appends a line for each puzzle: its solution, `none`, `many` or `unknown`. Says whether each
    /// has exactly one solution.
    pub fn solve_all(
        lines: impl ExactSizeIterator<Item = Self> + Clone,
        out: &mut Vec<u8>,
    ) -> bool {
        solver::solve_lines(lines.map(|line| line.0), out)
    }

    pub fn clue_count(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// The smallest equivalent grid.
    #[inline]
    pub fn canonical(&self) -> Self {
        Self(canonical::form_of_9x9(&self.0))
    }
}

impl From<ClassicLine> for Puzzle {
    fn from(line: ClassicLine) -> Self {
        Grid::from_values(Shape::CLASSIC, line.0).into()
    }
}
