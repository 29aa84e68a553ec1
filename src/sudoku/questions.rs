//! What can be asked of a puzzle under any rules. The classic rules are the only ones, so each
//! answer goes through [`Puzzle::classic`].

use super::clues::{self, Suspects};
use super::faults::{self, Fault, UnitDigits};
use super::forced::{self, Contradiction, FillRule, Placement};
use super::solver::{self, Verdict};
use super::{Budget, Cell, DigitSet, Grid, Marks, Puzzle};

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
        faults::find(self.classic().0)
    }

    pub fn conflicts(&self) -> Vec<Fault> {
        faults::conflicts(self.classic().0)
    }

    /// For each empty cell, the digits that conflict with no other.
    pub fn candidates(&self) -> Marks {
        let grid = self.classic().0;
        let used = UnitDigits::of(grid);
        let at =
            |cell| if grid.get(cell).is_none() { used.candidates(cell) } else { DigitSet::EMPTY };
        Marks::from_fn(grid.shape(), at)
    }

    /// The digits that would fit in a cell if it were empty.
    pub fn fitting(&self, cell: Cell) -> DigitSet {
        faults::fitting(self.classic().0, cell)
    }

    /// What a fill rule puts in this cell, unless the puzzle has a fault before or after.
    pub fn forced_at(&self, cell: Cell) -> Option<Placement> {
        forced::at(self.classic().0, cell)
    }

    /// Applies the fill rules until nothing changes.
    pub fn fill(&self, rules: &[FillRule]) -> Result<Filled, Contradiction> {
        let (grid, placements) = forced::fill(self.classic().0, rules)?;
        Ok(Filled { puzzle: self.with_grid(grid), placements })
    }
}

/// By search. `None` means that the budget ran out.
impl Puzzle {
    /// A smaller budget gives the same verdict as a larger one, or `Unknown`.
    pub fn solve(&self, budget: Budget) -> Verdict {
        solver::solve(self.classic().0, budget)
    }

    /// What `solve` says of each, sooner. Each has the whole budget.
    pub fn solve_all<'a>(puzzles: impl Iterator<Item = &'a Self>, budget: Budget) -> Vec<Verdict> {
        let grids: Vec<&Grid> = puzzles.map(|puzzle| puzzle.classic().0).collect();
        solver::solve_all(&grids, budget)
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: u64, budget: Budget) -> Option<u64> {
        solver::count(self.classic().0, limit, budget)
    }

    /// For a puzzle without a solution: the digits whose removal alone leaves exactly one; failing
    /// those, the digits whose removal leaves several.
    pub fn suspects(&self, is_given: impl Fn(Cell) -> bool, budget: Budget) -> Option<Suspects> {
        clues::suspects(self.classic().0, is_given, budget)
    }

    /// For a puzzle with one solution: the clues of which any one can go.
    pub fn redundant_clues(&self, budget: Budget) -> Option<Vec<Cell>> {
        clues::redundant(self.classic().0, budget)
    }

    /// For a puzzle with one solution: removes clues, in reading order, while one remains.
    pub fn minimize(&self, budget: Budget) -> Option<Self> {
        Some(self.with_grid(clues::minimize(self.classic().0, budget)?))
    }
}
