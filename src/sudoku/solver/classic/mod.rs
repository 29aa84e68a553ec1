//! The 9×9 solver: bit-parallel within a puzzle, and one puzzle in each lane of a vector.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod guess;
mod lanes;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

use super::Question;
use super::work::{OutOfWork, Work};
use crate::sudoku::{Budget, Grid, Shape};
pub use board::Board;
use board::Place;
use search::{Ending, Jobs};

/// More sweeps than the hardest known puzzles take. A search that goes so long without a solution
/// is trapped, and better left to the solver that learns.
const PATIENCE: u64 = 6000;
const STEPS_PER_SWEEP: u64 = 25;

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    /// One lane, for one puzzle.
    Scalar,
    /// Four lanes, on any processor.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    /// The fastest that this processor has, for many puzzles.
    pub fn widest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    fn run(self, jobs: &mut dyn Jobs) {
        match self {
            Self::Scalar => search::run::<[u32; 1]>(jobs),
            Self::Portable => search::run::<[u32; 4]>(jobs),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.run(jobs),
        }
    }
}

impl Board {
    /// `None` for other sizes.
    pub(super) fn of(question: Question) -> Option<Self> {
        let mut board = Self::new(question.grid.classic()?);
        if let Some((cell, digit)) = question.banned {
            board.remove(Place::of(Shape::CLASSIC.index(cell)), 1 << digit.index());
        }
        Some(board)
    }

    /// For a solved board.
    pub fn to_grid(self) -> Grid {
        Grid::from_values(Shape::CLASSIC, self.digits(1))
    }
}

/// Shows the solutions to `wants_more` until it returns false or none is left.
/// Returns false if the search was trapped before that.
pub fn for_each_solution(
    board: Board,
    work: &mut Work,
    wants_more: impl FnMut(&Board, &mut Work) -> bool,
) -> Result<bool, OutOfWork> {
    // A search that is cut short for lack of work fails to pay, so never counts as trapped.
    let patience = PATIENCE.min(work.left() / STEPS_PER_SWEEP);
    let mut single = Single { board, patience, work, wants_more, result: Ok(true) };
    Kernel::Scalar.run(&mut single);
    single.result
}

struct Single<'a, 'b, F> {
    board: Board,
    patience: u64,
    work: &'a mut Work<'b>,
    wants_more: F,
    result: Result<bool, OutOfWork>,
}

impl<F: FnMut(&Board, &mut Work) -> bool> Jobs for Single<'_, '_, F> {
    fn patience(&self) -> u64 {
        self.patience
    }

    fn board(&mut self, job: usize) -> Option<Board> {
        (job == 0).then_some(self.board)
    }

    fn found(&mut self, _: usize, solution: &Board, sweeps: u64) -> bool {
        self.result = self.work.spend(sweeps * STEPS_PER_SWEEP).map(|()| true);
        self.result.is_ok() && (self.wants_more)(solution, self.work)
    }

    fn ended(&mut self, _: usize, ending: Ending, sweeps: u64) {
        self.result = self.work.spend(sweeps * STEPS_PER_SWEEP).map(|()| ending != Ending::Trapped);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    None,
    One(Board),
    Many(Board, Board),
    /// Trapped, or cancelled.
    Undecided,
}

/// Searches each puzzle for two solutions. Of the budget, only its cancellation counts.
pub fn solve_batch<'a>(
    kernel: Kernel,
    puzzles: impl ExactSizeIterator<Item = &'a [u8; 81]>,
    budget: Budget,
) -> Vec<Outcome> {
    let count = puzzles.len();
    let mut batch = Batch { puzzles, outcomes: Vec::with_capacity(count), budget };
    kernel.run(&mut batch);
    batch.outcomes.resize(count, Outcome::Undecided);
    batch.outcomes
}

struct Batch<'a, I> {
    puzzles: I,
    outcomes: Vec<Outcome>,
    budget: Budget<'a>,
}

impl<'a, I: Iterator<Item = &'a [u8; 81]>> Jobs for Batch<'_, I> {
    fn patience(&self) -> u64 {
        PATIENCE
    }

    fn board(&mut self, _: usize) -> Option<Board> {
        if self.budget.is_cancelled() {
            return None;
        }
        let puzzle = self.puzzles.next()?;
        self.outcomes.push(Outcome::None);
        Some(Board::new(puzzle))
    }

    fn found(&mut self, job: usize, solution: &Board, _: u64) -> bool {
        let outcome = &mut self.outcomes[job];
        *outcome = match *outcome {
            Outcome::One(first) => Outcome::Many(first, *solution),
            _ => Outcome::One(*solution),
        };
        matches!(outcome, Outcome::One(_))
    }

    fn ended(&mut self, job: usize, ending: Ending, _: u64) {
        if ending == Ending::Trapped {
            self.outcomes[job] = Outcome::Undecided;
        }
    }
}
