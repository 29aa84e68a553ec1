//! Solving as a person does: ratings, hints and explanations. See `docs/techniques.md`.
//!
//! Some techniques assume that the puzzle has exactly one solution. On any other grid the
//! functions here still end, but their answers mean nothing.

mod bits;
mod board;
mod deduction;
mod geometry;
mod ladder;
mod links;
mod loops;
mod scale;
mod words;

mod aligned_pair;
mod bug;
mod chains;
mod fish;
mod hidden_sets;
mod intersections;
mod large_wings;
mod naked_sets;
mod rectangles;
mod singles;
mod strong_links;
mod unique_loops;
mod xy_wings;

#[cfg(test)]
mod tests;

pub use deduction::Deduction;
pub use scale::{Rating, Technique};

use super::work::Work;
use super::{Budget, Grid};
use board::Board;
use geometry::{LARGE, SMALL};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub deductions: Vec<Deduction>,
    /// False if the techniques or the budget ran out before the grid was full.
    pub solved: bool,
}

/// The rating and name of the hardest step, when the easiest is always taken first.
pub fn rate(grid: &Grid) -> (Rating, &'static str) {
    if SMALL.fits(grid.shape()) {
        hardest_step(Board::new(grid, &SMALL))
    } else {
        hardest_step(Board::new(grid, &LARGE))
    }
}

/// The next placement, after those eliminations that it needs.
/// `None` if the grid is full, or the techniques or the budget run out first.
pub fn next_placement(grid: &Grid, budget: Budget) -> Option<Vec<Deduction>> {
    let mut steps = solve_until(grid, budget, |step| step.placement.is_some()).deductions;
    let mut needed = vec![steps.pop().filter(|last| last.placement.is_some())?];
    for step in steps.into_iter().rev() {
        if needed.iter().any(|later| later.builds_on(&step, grid.shape())) {
            needed.push(step);
        }
    }
    needed.reverse();
    Some(needed)
}

/// Every step that `rate` takes, and then chains.
pub fn explain(grid: &Grid, budget: Budget) -> Explanation {
    solve_until(grid, budget, |_| false)
}

fn hardest_step<const W: usize>(mut board: Board<W>) -> (Rating, &'static str) {
    let mut hardest = (0, "none");
    while !board.is_full() {
        // The steps up to a naked single reach the same grid in any order. So once none of them
        // can raise the rating, the cheapest to find goes first.
        let naked = singles::first_naked(&board).filter(|naked| hardest.0 >= naked.tenths);
        let (tenths, technique) = match naked.or_else(|| singles::easiest_hidden(&board)) {
            Some(single) => {
                board.place(single.cell, single.digit);
                (single.tenths, single.technique)
            }
            None => {
                let Some(step) = ladder::easiest(&board, hardest.0) else {
                    return (Rating::BEYOND, "chains or harder");
                };
                board.apply(&step);
                (step.order.0.into(), step.technique)
            }
        };
        if tenths > hardest.0 {
            hardest = (tenths, technique.name());
        }
    }
    (Rating::from_tenths(hardest.0 as u8), hardest.1)
}

fn solve_until(grid: &Grid, budget: Budget, is_last: fn(&Deduction) -> bool) -> Explanation {
    if SMALL.fits(grid.shape()) {
        walk(Board::new(grid, &SMALL), budget, is_last)
    } else {
        walk(Board::new(grid, &LARGE), budget, is_last)
    }
}

fn walk<const W: usize>(
    mut board: Board<W>,
    budget: Budget,
    is_last: fn(&Deduction) -> bool,
) -> Explanation {
    let mut deductions = Vec::new();
    let mut work = Work::new(budget, chains::ALLOWANCE);
    while !board.is_full() && !deductions.last().is_some_and(is_last) && !budget.is_cancelled() {
        let Some(step) = ladder::next(&board, &mut work) else { break };
        board.apply(&step);
        deductions.push(step);
    }
    Explanation { deductions, solved: board.is_full() }
}
