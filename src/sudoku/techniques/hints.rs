//! The steps of a solution for a person to read: all of them, or those up to the next digit.

use super::board::Board;
use super::geometry::{Geometries, LARGE, SMALL};
use super::{Deduction, Start, ladder, variant};
use crate::sudoku::Budget;
use crate::sudoku::work::OutOfWork;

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
    let scene = start.rules.scene(start.grid.shape());
    let mut needed = vec![placement];
    for step in steps.into_iter().rev() {
        if needed.iter().any(|later| later.builds_on(&step, scene)) {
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

/// A puzzle that is being solved step by step.
trait Solving {
    fn is_full(&self) -> bool;
    fn easiest_step(&self, budget: Budget) -> Result<Option<Deduction>, OutOfWork>;
    fn take(&mut self, step: &Deduction);
}

impl<const W: usize> Solving for Board<'_, W> {
    fn is_full(&self) -> bool {
        Board::is_full(self)
    }

    fn easiest_step(&self, budget: Budget) -> Result<Option<Deduction>, OutOfWork> {
        ladder::next_for_hint(self, budget)
    }

    fn take(&mut self, step: &Deduction) {
        self.apply(step);
    }
}

impl<const W: usize> Solving for variant::Position<'_, W> {
    fn is_full(&self) -> bool {
        self.board.is_full()
    }

    fn easiest_step(&self, budget: Budget) -> Result<Option<Deduction>, OutOfWork> {
        variant::next_for_hint(self, budget)
    }

    fn take(&mut self, step: &Deduction) {
        self.apply(step);
    }
}

pub fn solve_until(goal: Goal, start: Start, budget: Budget) -> Explanation {
    if SMALL.fits(start.grid.shape()) {
        solve_on(&SMALL, goal, start, budget)
    } else {
        solve_on(&LARGE, goal, start, budget)
    }
}

fn solve_on<const W: usize>(
    geometries: &Geometries<W>,
    goal: Goal,
    start: Start,
    budget: Budget,
) -> Explanation {
    if start.rules.is_classic() {
        return take_steps(goal, Board::new(start, geometries), budget);
    }
    match variant::Model::<W>::new(start.rules, start.grid.shape(), budget) {
        Ok(model) => take_steps(goal, variant::Position::new(&model, start, budget), budget),
        Err(OutOfWork) => Explanation { deductions: Vec::new(), solved: start.grid.is_full() },
    }
}

fn take_steps(goal: Goal, mut puzzle: impl Solving, budget: Budget) -> Explanation {
    let mut deductions = Vec::new();

    while !puzzle.is_full() {
        let Ok(Some(step)) = puzzle.easiest_step(budget) else { break };
        puzzle.take(&step);
        let has_placed = step.placement.is_some();
        deductions.push(step);
        if goal == Goal::OneDeduction || (has_placed && goal == Goal::OnePlacement) {
            break;
        }
    }
    Explanation { deductions, solved: puzzle.is_full() }
}
