//! The steps of a solution for a person to read: all of them, or those up to the next digit.

use super::board::Board;
use super::geometry::{LARGE, SMALL};
use super::{Deduction, Start, ladder};
use crate::sudoku::Budget;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub deductions: Vec<Deduction>,
    /// False if the techniques or the budget ran out before the grid was full.
    pub solved: bool,
}

/// The easiest step each time, which fills any grid with one solution unless the budget runs out.
pub fn explain<'a>(start: impl Into<Start<'a>>, budget: Budget) -> Explanation {
    solve_until(Goal::FullGrid, start.into(), budget)
}

pub fn next_deduction(start: Start, budget: Budget) -> Option<Deduction> {
    solve_until(Goal::OneDeduction, start, budget).deductions.pop()
}

/// The next placement, after those eliminations that it needs.
/// `None` if the grid is full, or the techniques or the budget run out first.
pub fn next_placement<'a>(start: impl Into<Start<'a>>, budget: Budget) -> Option<Vec<Deduction>> {
    let start = start.into();
    let mut steps = solve_until(Goal::OnePlacement, start, budget).deductions;
    let placement = steps.pop_if(|last| last.placement.is_some())?;
    // Going backwards, a step stays if one that stayed has read a candidate that it removes.
    let mut needed = vec![placement];
    for step in steps.into_iter().rev() {
        if needed.iter().any(|later| later.builds_on(&step, start.grid.shape())) {
            needed.push(step);
        }
    }
    needed.reverse();
    Some(needed)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    OneDeduction,
    OnePlacement,
    FullGrid,
}

pub fn solve_until(goal: Goal, start: Start, budget: Budget) -> Explanation {
    if !start.rules.is_classic() {
        return Explanation { deductions: Vec::new(), solved: start.grid.is_full() };
    }
    if SMALL.fits(start.grid.shape()) {
        take_steps(goal, Board::new(start, &SMALL), budget)
    } else {
        take_steps(goal, Board::new(start, &LARGE), budget)
    }
}

fn take_steps<const W: usize>(goal: Goal, mut board: Board<W>, budget: Budget) -> Explanation {
    let mut deductions = Vec::new();

    while !board.is_full() {
        let Ok(Some(step)) = ladder::next_for_hint(&board, budget) else { break };
        board.apply(&step);
        let has_placed = step.placement.is_some();
        deductions.push(step);
        if goal == Goal::OneDeduction || (has_placed && goal == Goal::OnePlacement) {
            break;
        }
    }
    Explanation { deductions, solved: board.is_full() }
}
