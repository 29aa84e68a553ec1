//! New puzzles: a random complete grid, thinned until no clue can go.
//!
//! A complete grid has one solution, and clues go only while that stays so. Users note seeds down,
//! so the order of the random draws and of the solver's search are both part of the result.

mod disguises;
mod pattern;
mod solutions;
#[cfg(test)]
mod tests;

pub use disguises::Disguises;
pub use pattern::interchangeable_lines;

use super::rng::Rng;
use super::work::{OutOfWork, Work};
use super::{Budget, Cell, ClueSymmetry, Grid, Rules, Shape, clues, solver};

/// What a new puzzle is to be like.
#[derive(Clone)]
pub struct Design {
    pub shape: Shape,
    /// They must have a solution.
    pub rules: Rules,
    pub clues: Clues,
}

#[derive(Clone)]
pub enum Clues {
    /// None can go together with its partners, unless fewer than `fewest` would be left.
    Thinned { symmetry: ClueSymmetry, fewest: usize },
    /// In exactly these cells.
    Pattern(Vec<Cell>),
}

/// One try at a puzzle.
pub struct Attempt {
    /// It has one solution. `None` if the try failed, or ran out of budget.
    pub grid: Option<Grid>,
    /// The solver's steps.
    pub effort: u64,
}

impl Design {
    /// The outcome depends on `rng` alone.
    pub fn attempt(&self, rng: &mut Rng, budget: Budget) -> Attempt {
        let mut work = Work::new(budget, solver::ALLOWANCE);
        let grid = self.grid(rng, &mut work).ok().flatten();
        Attempt { grid, effort: work.spent() }
    }

    fn grid(&self, rng: &mut Rng, work: &mut Work) -> Result<Option<Grid>, OutOfWork> {
        let (shape, rules) = (self.shape, &self.rules);
        let Some(solution) = solutions::random(shape, rules, rng, work)? else { return Ok(None) };
        match &self.clues {
            &Clues::Thinned { symmetry, fewest } => {
                let mut leaders: Vec<Cell> = symmetry.leaders(shape).collect();
                rng.shuffle(&mut leaders);
                let orbits = leaders.into_iter().map(|leader| symmetry.orbit(shape, leader));
                clues::thin(solution, rules, orbits, fewest, work).map(Some)
            }
            Clues::Pattern(cells) => pattern::fill(&solution, cells, rules, rng, work),
        }
    }
}

/// A minimal classic puzzle. `None` if the budget ran out, as it does at size 25.
pub fn generate(
    shape: Shape,
    symmetry: ClueSymmetry,
    rng: &mut Rng,
    budget: Budget,
) -> Option<Grid> {
    let clues = Clues::Thinned { symmetry, fewest: 0 };
    Design { shape, rules: Rules::CLASSIC, clues }.attempt(rng, budget).grid
}

/// No classic puzzle with one solution has fewer clues. The figures for 4×4, 6×6 and 9×9 are proven
/// to be the least. At any size, two digits that are both missing could be swapped.
pub fn fewest_possible_clues(shape: Shape) -> usize {
    match shape.size() {
        4 => 4,
        6 => 8,
        9 => 17,
        size => size - 1,
    }
}
