//! A series of new puzzles, for the command line and the library alike.
//!
//! Each trial has a number, and depends only on that and the seed. So a seed gives the same
//! puzzles on any number of threads, as long as the [`Harvest`] takes the trials in order.

mod harvest;
mod request;

pub use harvest::{Harvest, Trial};
pub use request::Request;

use super::Shortfall;
use crate::sudoku::criteria::Criteria;
use crate::sudoku::generator::{Design, Disguises};
use crate::sudoku::rng::Rng;
use crate::sudoku::{Budget, Puzzle};
use harvest::Yield;

pub struct Series {
    pub design: Design,
    disguises: Disguises,
    criteria: Criteria,
    seed: u64,
}

impl Series {
    pub fn new(request: Request, seed: u64) -> Result<Self, Shortfall> {
        let design = request.design(seed)?;
        let disguises = Disguises::under(&design.rules, design.shape);
        Ok(Self { design, disguises, criteria: request.criteria, seed })
    }

    pub fn trial(&self, number: usize, budget: Budget) -> Trial {
        let attempt = self.design.attempt(&mut Rng::stream(self.seed, number as u64), budget);
        let Some(grid) = attempt.grid else {
            return Trial { outcome: Yield::Nothing, effort: attempt.effort };
        };
        let puzzle = Puzzle::from(grid).with_rules(self.design.rules.clone());
        let outcome = if self.criteria.are_met_by(&puzzle) {
            Yield::Made { representative: self.disguises.representative(puzzle.grid()), puzzle }
        } else {
            Yield::Unwanted
        };
        Trial { outcome, effort: attempt.effort }
    }
}
