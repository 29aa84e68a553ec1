//! The clues that bring a puzzle nearest to one solution, and keep its symmetry.
//!
//! The candidates that leave the fewest solutions are tried. Each gets its partners under the
//! symmetry, one by one, with the digit that leaves the fewest again. Of those that finish the
//! puzzle, the hardest come first.

use super::census::{ALLOWANCE, Census, Count, MOST_SOLUTIONS};
use crate::sudoku::solver::{Question, Tally};
use crate::sudoku::techniques::Rating;
use crate::sudoku::work::Work;
use crate::sudoku::{Budget, Cell, Digit, Grid, Puzzle, Shape};
use std::cmp::Reverse;

const MOST_SUGGESTIONS: usize = 4;
/// Of the candidates whose counts are known. Any other takes a long count to try.
const MOST_TRIED: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// In reading order.
    pub clues: Vec<(Cell, Digit)>,
    pub left: Count,
    /// If it leaves a classic puzzle with one solution.
    pub rating: Option<Rating>,
}

impl Puzzle {
    /// The best few, best first.
    pub fn suggestions(&self, census: &Census, budget: Budget) -> Vec<Suggestion> {
        let Some(question) = self.question_in_force(budget) else { return Vec::new() };
        let mut work = Work::new(budget, ALLOWANCE);
        let mut found: Vec<Suggestion> = Vec::new();
        for (cell, digit) in self.promising_candidates(census) {
            let known = census.left_by(cell, digit);
            let is_cheap = matches!(known, Count::Exactly(_)) && !work.is_spent();
            if !is_cheap && found.len() >= MOST_SUGGESTIONS {
                break;
            }
            let Some((grid, left)) = self.with_partners(question, (cell, digit), known, &mut work)
            else {
                continue;
            };
            let clues: Vec<_> =
                grid.clues().filter(|&(cell, _)| self.grid().get(cell).is_none()).collect();
            if found.iter().all(|earlier| earlier.clues != clues) {
                let rating = (left == Count::ONE).then(|| self.rating_with(grid, budget)).flatten();
                found.push(Suggestion { clues, left, rating });
            }
        }
        // Counts that aren't exact don't tell which is better.
        found.sort_by_key(|suggestion| match suggestion.left {
            Count::Exactly(count) => (count, Reverse(suggestion.rating)),
            Count::Over(_) | Count::AtLeast(_) => (u32::MAX, Reverse(None)),
        });
        found.truncate(MOST_SUGGESTIONS);
        found
    }

    /// Those with the fewest solutions. Where counts don't tell, a digit of each cell with the
    /// most candidates, since that is the smallest share.
    fn promising_candidates(&self, census: &Census) -> Vec<(Cell, Digit)> {
        let (mut counted, mut others) = (Vec::new(), Vec::new());
        for cell in self.grid().empty_cells() {
            let digits = census.candidates_at(cell);
            let sure = digits.iter().filter(|&digit| census.left_by(cell, digit).is_some());
            let (exact, inexact): (Vec<Digit>, Vec<Digit>) =
                sure.partition(|&digit| matches!(census.left_by(cell, digit), Count::Exactly(_)));
            if digits.len() > 1 {
                counted.extend(exact.into_iter().map(|digit| (cell, digit)));
                others.extend(inexact.first().map(|&digit| (cell, digit)));
            }
        }
        counted.sort_by_key(|&(cell, digit)| census.left_by(cell, digit));
        others.sort_by_key(|&(cell, _)| Reverse(census.candidates_at(cell).len()));
        counted.into_iter().chain(others).take(MOST_TRIED).collect()
    }

    /// The grid with a clue that leaves `known` solutions, and with its partners; and how many
    /// solutions that has. `None` if the work isn't enough to find a partner's digit.
    fn with_partners(
        &self,
        question: Question,
        (cell, digit): (Cell, Digit),
        known: Count,
        work: &mut Work,
    ) -> Option<(Grid, Count)> {
        let (mut grid, mut left) = (self.grid().with(cell, Some(digit)), known);
        let mut tally = |grid: &Grid| {
            let tally = Tally::of(Question { grid, ..question }, MOST_SOLUTIONS + 1, work);
            if Count::of(&tally, MOST_SOLUTIONS).is_unfinished() {
                work.give_up();
            }
            tally
        };
        for partner in self.symmetry().missing_partners(&grid, cell) {
            let tally = tally(&grid);
            let seen = self.shape().digits().filter(|&digit| tally.at(partner, digit) > 0);
            let rarest = seen.min_by_key(|&digit| tally.at(partner, digit))?;
            grid.set(partner, Some(rarest));
            let count = tally.at(partner, rarest);
            left = if tally.is_complete { Count::Exactly(count) } else { Count::AtLeast(count) };
        }
        if !matches!(left, Count::Exactly(_)) {
            left = Count::of(&tally(&grid), MOST_SOLUTIONS);
        }
        Some((grid, left))
    }

    fn rating_with(&self, grid: Grid, budget: Budget) -> Option<Rating> {
        let is_too_slow = budget.is_quick() && self.shape().size() > Shape::CLASSIC.size();
        if is_too_slow || budget.is_cancelled() || grid.is_full() {
            return None;
        }
        Some(self.with_grid(grid).classic()?.rate_fully(Budget::QUICK).rating)
    }
}
