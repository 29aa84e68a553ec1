//! What can be asked of a puzzle under any rules. The classic rules are the only ones, so each
//! answer goes through [`Puzzle::classic`].

use super::clues::{self, Suspects};
use super::faults::{self, Fault};
use super::forced::{Contradiction, FillRule, Filling, Placement};
use super::solver::{self, Question, Verdict};
use super::{Budget, Cell, DigitSet, Grid, Puzzle};

/// What filling forced cells gives.
pub struct Filled {
    pub puzzle: Puzzle,
    /// In order.
    pub placements: Vec<Placement>,
}

/// At a glance.
impl Puzzle {
    /// Its conflicts or, if it has none, its dead ends.
    pub fn faults(&self) -> Vec<Fault> {
        faults::find(self.classic().grid())
    }

    pub fn conflicts(&self) -> Vec<Fault> {
        faults::conflicts(self.classic().grid())
    }

    /// The digits that would fit in a cell if it were empty.
    pub fn fitting(&self, cell: Cell) -> DigitSet {
        faults::fitting(self.classic().grid(), cell)
    }

    /// What a fill rule puts in this cell, unless the puzzle has a fault before or after.
    pub fn forced_at(&self, cell: Cell) -> Option<Placement> {
        self.filling().at(cell)
    }

    /// Applies the fill rules until nothing changes.
    pub fn fill(&self, rules: &[FillRule]) -> Result<Filled, Contradiction> {
        let (grid, placements) = self.filling().fill(rules)?;
        Ok(Filled { puzzle: self.with_grid(grid), placements })
    }

    fn filling(&self) -> Filling<'_> {
        Filling::new(self.classic().grid(), self.believed_marks())
    }
}

/// By search. `None` means that the budget ran out.
impl Puzzle {
    /// A smaller budget gives the same verdict as a larger one, or `Unknown`. Where the digits of
    /// a marked puzzle have several solutions, its marks count as clues too.
    pub fn solve(&self, budget: Budget) -> Verdict {
        self.within_marks(solver::solve(self.classic().grid(), budget), budget)
    }

    /// What `solve` says of each, sooner. Each has the whole budget.
    pub fn solve_all<'a>(
        puzzles: impl Iterator<Item = &'a Self> + Clone,
        budget: Budget,
    ) -> Vec<Verdict> {
        let grids: Vec<&Grid> = puzzles.clone().map(|puzzle| puzzle.classic().grid()).collect();
        let of_digits = solver::solve_all(&grids, budget).into_iter().zip(puzzles);
        of_digits.map(|(verdict, puzzle)| puzzle.within_marks(verdict, budget)).collect()
    }

    fn within_marks(&self, of_digits: Verdict, budget: Budget) -> Verdict {
        match (&of_digits, self.marks_as_clues()) {
            (Verdict::Many(..), Some(question)) => solver::solve(question, budget),
            _ => of_digits,
        }
    }

    fn marks_as_clues(&self) -> Option<Question<'_>> {
        Some(Question { marks: Some(self.believed_marks()?), ..self.classic().grid().into() })
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: u64, budget: Budget) -> Option<u64> {
        let grid = self.classic().grid();
        match self.marks_as_clues() {
            Some(question) if solver::count(grid, 2, budget)? > 1 => {
                solver::count(question, limit, budget)
            }
            _ => solver::count(grid, limit, budget),
        }
    }

    /// For a puzzle without a solution: the digits whose removal alone leaves exactly one; failing
    /// those, the digits whose removal leaves several.
    pub fn suspects(&self, is_given: impl Fn(Cell) -> bool, budget: Budget) -> Option<Suspects> {
        clues::suspects(self.classic().grid(), is_given, budget)
    }

    /// For a puzzle with one solution: the clues of which any one can go.
    pub fn redundant_clues(&self, budget: Budget) -> Option<Vec<Cell>> {
        clues::redundant(self.classic().grid(), budget)
    }

    /// For a puzzle with one solution: removes clues, in reading order, while one remains.
    pub fn minimize(&self, budget: Budget) -> Option<Self> {
        Some(self.with_grid(clues::minimize(self.classic().grid(), budget)?))
    }
}
