//! Pays for the solver's steps.
//!
//! A quick budget should last as long here as for a classic grid, but a full one longer, since
//! published variant puzzles are far harder than any classic one. So steps get cheaper once the
//! search has gone further without a solution than a quick budget could. The price doesn't depend
//! on the budget, so a smaller one gives the same answer or none.

use crate::sudoku::Shape;
use crate::sudoku::solver::ALLOWANCE;
use crate::sudoku::work::{OutOfWork, Work};

/// How many steps of a long search go for the price of one.
const BULK_RATE: u64 = 16;
const CELLS_WRITTEN_PER_STEP: u64 = 2;

pub struct Meter<'w, 'b> {
    work: &'w mut Work<'b>,
    /// The steps that are still to be paid in full.
    at_full_price: u64,
    /// Cheap steps that don't add up to a whole one yet.
    owed: u64,
}

impl<'w, 'b> Meter<'w, 'b> {
    pub fn new(work: &'w mut Work<'b>) -> Self {
        Self { work, at_full_price: ALLOWANCE.quick, owed: 0 }
    }

    #[inline]
    pub fn pay(&mut self, steps: u64) -> Result<(), OutOfWork> {
        let dear = steps.min(self.at_full_price);
        self.at_full_price -= dear;
        let cheap = self.owed + steps - dear;
        self.owed = cheap % BULK_RATE;
        self.work.spend(dear + cheap / BULK_RATE)
    }

    /// Pays for writing a solution out, and hands over the budget, which the solution may add to.
    /// What it adds is spent at the full price.
    pub fn at_solution(&mut self, shape: Shape) -> Result<&mut Work<'b>, OutOfWork> {
        self.pay(shape.cell_count() as u64 / CELLS_WRITTEN_PER_STEP)?;
        self.at_full_price = ALLOWANCE.quick;
        Ok(self.work)
    }
}
