//! What can be asked of a puzzle under any rules.

use super::clues::{self, Suspects};
use super::faults::{self, Fault};
use super::forced::{Contradiction, FillRule, Filling, Placement};
use super::solver::{self, Question, Verdict};
use super::techniques::{self, Deduction, Explanation, Start};
use super::{Budget, Cell, Classic, DigitSet, Grid, Puzzle};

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
        faults::find_under(self.grid(), self.rules())
    }

    pub fn conflicts(&self) -> Vec<Fault> {
        match self.classic() {
            Some(classic) => faults::conflicts(classic.grid()),
            None => faults::variant::conflicts(self.grid(), self.rules()),
        }
    }

    /// The digits that would fit in a cell if it were empty.
    pub fn fitting(&self, cell: Cell) -> DigitSet {
        faults::fitting(self.grid(), self.rules(), cell)
    }

    /// What a fill rule puts in this cell, unless the puzzle has a fault before or after.
    pub fn forced_at(&self, cell: Cell) -> Option<Placement> {
        Filling::new(self).at(cell)
    }

    /// Applies the fill rules until nothing changes.
    pub fn fill(&self, rules: &[FillRule]) -> Result<Filled, Contradiction> {
        let (grid, placements) = Filling::new(self).fill(rules)?;
        Ok(Filled { puzzle: self.with_grid(grid), placements })
    }
}

/// By search. `None` means that the budget ran out.
impl Puzzle {
    /// A smaller budget gives the same verdict as a larger one, or `Unknown`. Where the digits of
    /// a marked puzzle have several solutions, its marks count as clues too.
    pub fn solve(&self, budget: Budget) -> Verdict {
        self.within_marks(solver::solve(self.question(), budget), budget)
    }

    /// What `solve` says of each, sooner. Each has the whole budget.
    pub fn solve_all<'a>(
        puzzles: impl Iterator<Item = &'a Self> + Clone,
        budget: Budget,
    ) -> Vec<Verdict> {
        let classic: Vec<&Grid> =
            puzzles.clone().filter_map(Self::classic).map(Classic::grid).collect();
        let mut of_classic = solver::solve_all(&classic, budget).into_iter();
        let verdict = |puzzle: &Self| match puzzle.classic().and_then(|_| of_classic.next()) {
            Some(of_digits) => puzzle.within_marks(of_digits, budget),
            None => puzzle.solve(budget),
        };
        puzzles.map(verdict).collect()
    }

    /// Its digits and rules, without its marks.
    fn question(&self) -> Question<'_> {
        Question { rules: self.rules(), ..self.grid().into() }
    }

    fn within_marks(&self, of_digits: Verdict, budget: Budget) -> Verdict {
        match (&of_digits, self.marks_as_clues()) {
            (Verdict::Many(..), Some(question)) => solver::solve(question, budget),
            _ => of_digits,
        }
    }

    fn marks_as_clues(&self) -> Option<Question<'_>> {
        Some(Question { marks: Some(self.believed_marks()?), ..self.question() })
    }

    /// With its marks if they count as clues.
    pub(super) fn question_in_force(&self, budget: Budget) -> Option<Question<'_>> {
        match self.marks_as_clues() {
            Some(question) if solver::count(self.question(), 2, budget)? > 1 => Some(question),
            _ => Some(self.question()),
        }
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: u64, budget: Budget) -> Option<u64> {
        solver::count(self.question_in_force(budget)?, limit, budget)
    }

    /// Shows each solution once, until `wants_more` says no.
    pub fn list_solutions(
        &self,
        budget: Budget,
        wants_more: impl FnMut(&Grid) -> bool,
    ) -> Option<()> {
        solver::list(self.question_in_force(budget)?, budget, wants_more).ok()
    }

    /// For a puzzle without a solution: the digits whose removal alone leaves exactly one; failing
    /// those, the digits whose removal leaves several.
    pub fn suspects(&self, is_given: impl Fn(Cell) -> bool, budget: Budget) -> Option<Suspects> {
        clues::suspects(self.grid(), self.rules(), is_given, budget)
    }

    /// For a puzzle with one solution: the clues of which any one can go.
    pub fn redundant_clues(&self, budget: Budget) -> Option<Vec<Cell>> {
        clues::redundant(self.grid(), self.rules(), budget)
    }

    /// For a puzzle with one solution: removes clues, in reading order, while one remains. They go
    /// together with their partners under its symmetry.
    pub fn minimize(&self, budget: Budget) -> Option<Self> {
        Some(self.with_grid(clues::minimize(self.grid(), self.rules(), self.symmetry(), budget)?))
    }
}

/// As a person would, for a puzzle with one solution.
impl Puzzle {
    /// The easiest step each time, until the grid is full or the techniques or the budget run out.
    pub fn explain(&self, budget: Budget) -> Explanation {
        techniques::explain(self.start(budget), budget)
    }

    /// The next placement, after those eliminations that it needs.
    /// `None` if the grid is full, or the techniques or the budget run out first.
    pub fn next_placement(&self, budget: Budget) -> Option<Vec<Deduction>> {
        techniques::next_placement(self.start(budget), budget)
    }

    /// The easiest deduction, or `None` as above.
    pub fn next_deduction(&self, budget: Budget) -> Option<Deduction> {
        techniques::next_deduction(self.start(budget), budget)
    }

    pub(super) fn start(&self, budget: Budget) -> Start<'_> {
        let marks = self.believed_marks();
        // Only the techniques that assume one solution ask, and those are for the classic rules.
        let marks_are_clues = marks.is_some()
            && self.rules().is_classic()
            && solver::count(self.question(), 2, budget) != Some(1);
        Start { grid: self.grid(), rules: self.rules(), marks, marks_are_clues }
    }
}
