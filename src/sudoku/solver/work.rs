//! Turns a `Budget` into a count of steps, each worth a few nanoseconds.

use crate::sudoku::Budget;

const QUICK_STEPS: u64 = 80_000;
const FULL_STEPS: u64 = 400_000_000;

/// The search stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfWork;

/// What is left of a budget. Several searches may draw on one.
pub struct Work<'a> {
    left: u64,
    budget: Budget<'a>,
}

impl<'a> Work<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { left: if budget.is_quick() { QUICK_STEPS } else { FULL_STEPS }, budget }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfWork> {
        self.left = self.left.saturating_sub(steps);
        if self.left == 0 || self.budget.is_cancelled() { Err(OutOfWork) } else { Ok(()) }
    }

    /// Never beyond the budget, so that a run of easy successes can't pay for an endless search.
    pub fn earn(&mut self, steps: u64) {
        self.left = (self.left + steps).min(Self::new(self.budget).left);
    }
}
