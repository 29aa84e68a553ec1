//! Solutions: the only one, those of many puzzles, or their number.

use super::{Error, Puzzle};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{self, Budget, Grid};

/// So many puzzles keep the solver's lanes full, and its results in the cache.
const BATCH: usize = 1024;

/// Solving. Where the digits alone have several solutions and every empty cell has
/// [marks](Self::marks), those count as clues too.
impl Puzzle {
    /// The one solution, under the same rules.
    ///
    /// # Errors
    ///
    /// [`Error::NoSolution`], [`Error::ManySolutions`] or [`Error::OutOfWork`].
    ///
    /// ```
    /// # use sudoku_ls::{Error, Puzzle};
    /// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// assert_eq!(puzzle.solve()?.to_string(), "1234341221434321");
    /// assert_eq!("11..............".parse::<Puzzle>()?.solve(), Err(Error::NoSolution));
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Self, Error> {
        Ok(self.filled_with(self.only_solution()?))
    }

    /// What [`solve`](Self::solve) gives for each puzzle. Classic 9×9 puzzles are solved several at
    /// once, which is much faster. For more threads, give each a part of the slice.
    ///
    /// ```
    /// # use sudoku_ls::{Error, Puzzle, Shape};
    /// let puzzles = ["12.4..1..1..4...".parse()?, Puzzle::empty(Shape::CLASSIC)];
    /// let solutions = Puzzle::solve_all(&puzzles);
    /// assert!(solutions[0].is_ok());
    /// assert_eq!(solutions[1], Err(Error::ManySolutions));
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn solve_all(puzzles: &[Self]) -> Vec<Result<Self, Error>> {
        let mut solutions = Vec::with_capacity(puzzles.len());
        for batch in puzzles.chunks(BATCH) {
            let verdicts =
                sudoku::Puzzle::solve_all(batch.iter().map(|puzzle| &puzzle.0), Budget::FULL);
            let solved = |(puzzle, verdict): (&Self, _)| Ok(puzzle.filled_with(only(verdict)?));
            solutions.extend(batch.iter().zip(verdicts).map(solved));
        }
        solutions
    }

    /// The number of solutions, or `limit` if there are more. The time grows with that number.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfWork`] if the search for a next solution reached its limit.
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Shape};
    /// let empty = Puzzle::empty(Shape::of_size(4)?);
    /// assert_eq!(empty.count_solutions(1000)?, 288);
    /// assert_eq!(empty.count_solutions(10)?, 10);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> Result<u64, Error> {
        self.0.count_solutions(limit, Budget::FULL).ok_or(Error::OutOfWork)
    }

    /// Up to `limit` solutions, the same ones on every machine.
    ///
    /// # Errors
    ///
    /// As for [`count_solutions`](Self::count_solutions).
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Shape};
    /// let two = Puzzle::empty(Shape::CLASSIC).solutions(2)?;
    /// assert_ne!(two[0], two[1]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn solutions(&self, limit: usize) -> Result<Vec<Self>, Error> {
        let mut found = Vec::new();
        if limit > 0 {
            let wants_more = |solution: &Grid| {
                found.push(self.filled_with(solution.clone()));
                found.len() < limit
            };
            self.0.list_solutions(Budget::FULL, wants_more).ok_or(Error::OutOfWork)?;
        }
        Ok(found)
    }

    pub(super) fn only_solution(&self) -> Result<Grid, Error> {
        only(self.0.solve(Budget::FULL))
    }

    fn filled_with(&self, solution: Grid) -> Self {
        Self(sudoku::Puzzle::from(solution).with_rules(self.0.rules().clone()))
    }
}

fn only(verdict: Verdict) -> Result<Grid, Error> {
    match verdict {
        Verdict::One(solution) => Ok(solution),
        Verdict::None => Err(Error::NoSolution),
        Verdict::Many(..) => Err(Error::ManySolutions),
        Verdict::Unknown => Err(Error::OutOfWork),
    }
}
