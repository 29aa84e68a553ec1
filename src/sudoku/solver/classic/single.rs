//! One puzzle, whose solutions are shown to the caller one by one, and paid for as they come.

use super::search::{Ending, Jobs};
use super::{Board, Kernel, PATIENCE};
use crate::sudoku::work::{OutOfWork, Work};

const STEPS_PER_SWEEP: u64 = 25;

/// Shows the solutions to `wants_more` until it returns false, none is left or the search is
/// trapped.
pub fn for_each_solution(
    board: Board,
    work: &mut Work,
    wants_more: impl FnMut(&Board, &mut Work) -> bool,
) -> Result<Ending, OutOfWork> {
    // Sweeps are paid for afterwards. Without this, each grid of a cancelled batch would be solved.
    work.check_cancelled()?;
    // A search that is cut short for lack of work fails to pay, so never counts as trapped.
    let patience = PATIENCE.min(work.left() / STEPS_PER_SWEEP);
    let mut single =
        SinglePuzzle { board, patience, work, wants_more, result: Ok(Ending::Finished) };
    Kernel::Scalar.run(&mut single);
    single.result
}

struct SinglePuzzle<'a, 'b, F> {
    board: Board,
    patience: u64,
    work: &'a mut Work<'b>,
    wants_more: F,
    result: Result<Ending, OutOfWork>,
}

impl<F: FnMut(&Board, &mut Work) -> bool> Jobs for SinglePuzzle<'_, '_, F> {
    fn patience(&self) -> u64 {
        self.patience
    }

    fn board(&mut self, job: usize) -> Option<Board> {
        if job == 0 { Some(self.board) } else { None }
    }

    fn found(&mut self, _job: usize, solution: &Board, sweeps: u64) -> bool {
        if self.work.spend(sweeps * STEPS_PER_SWEEP).is_err() {
            self.result = Err(OutOfWork);
            return false;
        }
        (self.wants_more)(solution, self.work)
    }

    fn ended(&mut self, _job: usize, ending: Ending, sweeps: u64) {
        self.result = self.work.spend(sweeps * STEPS_PER_SWEEP).map(|()| ending);
    }
}
