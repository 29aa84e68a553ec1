//! The steps of a solution for a person to read: all of them, or those up to the next digit.

use super::board::Board;
use super::geometry::{LARGE, SMALL};
use super::{Deduction, chains, ladder};
use crate::sudoku::work::Work;
use crate::sudoku::{Budget, Grid};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub deductions: Vec<Deduction>,
    /// False if the techniques or the budget ran out before the grid was full.
    pub solved: bool,
}

/// The easiest step each time, as far as the ladder, chains and the rectangles beyond the scale go.
pub fn explain(grid: &Grid, budget: Budget) -> Explanation {
    solve_until(Goal::FullGrid, grid, budget)
}

/// The next placement, after those eliminations that it needs.
/// `None` if the grid is full, or the techniques or the budget run out first.
pub fn next_placement(grid: &Grid, budget: Budget) -> Option<Vec<Deduction>> {
    let mut steps = solve_until(Goal::OnePlacement, grid, budget).deductions;
    let placement = steps.pop_if(|last| last.placement.is_some())?;
    // Going backwards, a step stays if one that stayed has read a candidate that it removes.
    let mut needed = vec![placement];
    for step in steps.into_iter().rev() {
        if needed.iter().any(|later| later.builds_on(&step, grid.shape())) {
            needed.push(step);
        }
    }
    needed.reverse();
    Some(needed)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    OnePlacement,
    FullGrid,
}

pub fn solve_until(goal: Goal, grid: &Grid, budget: Budget) -> Explanation {
    if SMALL.fits(grid.shape()) {
        take_steps(goal, Board::new(grid, &SMALL), budget)
    } else {
        take_steps(goal, Board::new(grid, &LARGE), budget)
    }
}

fn take_steps<const W: usize>(goal: Goal, mut board: Board<W>, budget: Budget) -> Explanation {
    let mut deductions = Vec::new();
    let mut work = Work::new(budget, chains::ALLOWANCE);
    while !board.is_full() {
        let Some(step) = ladder::next_for_hint(&board, &mut work) else { break };
        board.apply(&step);
        let has_placed = step.placement.is_some();
        deductions.push(step);
        if has_placed && goal == Goal::OnePlacement {
            break;
        }
    }
    Explanation { deductions, solved: board.is_full() }
}
