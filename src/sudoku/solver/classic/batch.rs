//! Many puzzles at once, each searched for two solutions.

use super::search::{Ending, Jobs};
use super::{Board, Kernel, PATIENCE};
use crate::sudoku::Budget;
use std::borrow::Borrow;

/// A `Verdict` that allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchVerdict {
    None,
    One(Board),
    Many(Board, Board),
    /// Trapped, or cancelled.
    Undecided,
}

/// A verdict for each puzzle. Of the budget, only its cancellation counts.
pub fn solve_batch(
    kernel: Kernel,
    puzzles: impl ExactSizeIterator<Item: Borrow<[u8; 81]>>,
    budget: Budget,
) -> Vec<BatchVerdict> {
    let count = puzzles.len();
    let mut batch = Batch { puzzles, verdicts: Vec::with_capacity(count), budget };
    kernel.run(&mut batch);
    batch.verdicts.resize(count, BatchVerdict::Undecided);
    batch.verdicts
}

struct Batch<'a, I> {
    puzzles: I,
    /// For each puzzle that has started, what it has shown so far.
    verdicts: Vec<BatchVerdict>,
    budget: Budget<'a>,
}

impl<I: Iterator<Item: Borrow<[u8; 81]>>> Jobs for Batch<'_, I> {
    fn patience(&self) -> u64 {
        PATIENCE
    }

    fn board(&mut self, _job: usize) -> Option<Board> {
        if self.budget.is_cancelled() {
            return None;
        }
        let puzzle = self.puzzles.next()?;
        self.verdicts.push(BatchVerdict::None);
        Some(Board::new(puzzle.borrow()))
    }

    fn found(&mut self, job: usize, solution: &Board, _sweeps: u64) -> bool {
        let verdict = &mut self.verdicts[job];
        if let BatchVerdict::One(first) = *verdict {
            *verdict = BatchVerdict::Many(first, *solution);
            return false;
        }
        *verdict = BatchVerdict::One(*solution);
        true
    }

    fn ended(&mut self, job: usize, ending: Ending, _sweeps: u64) {
        if ending == Ending::Trapped {
            self.verdicts[job] = BatchVerdict::Undecided;
        }
    }
}
