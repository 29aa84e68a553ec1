//! Goes through many solutions: to list them, or to count how often each digit is in each cell.
//!
//! The 9×9 solver may be trapped after it has given some, and the one that takes over gives those
//! again. So a tally starts afresh, and a list passes over them.

use super::classic::{self, Board, Ending};
use super::{ALLOWANCE, Question, REWARD_PER_CELL, learning, variant};
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Budget, Cell, Digit, Grid, Shape};
use std::collections::HashSet;

/// A list keeps no more of the 9×9 solver's solutions in mind, and then goes on without it.
const MOST_REMEMBERED: usize = 50_000;

/// Some solutions, added up.
#[derive(Clone)]
pub struct Tally {
    pub solution_count: u32,
    /// Whether there are no others.
    pub is_complete: bool,
    shape: Shape,
    /// For each cell and each digit: the solutions that have it there.
    counts: Vec<u32>,
}

impl Tally {
    /// Of at most `limit` solutions, or as many as the work is enough for.
    pub fn of(question: Question, limit: u32, work: &mut Work) -> Self {
        let shape = question.grid.shape();
        if let Some(board) = classic_board(question) {
            let mut tally = Self::empty(shape);
            let ending = classic::for_each_solution(board, work, |solved, _| {
                tally.add(&solved.digits(1)) < limit
            });
            if ending != Ok(Ending::Trapped) {
                tally.is_complete = ending.is_ok() && tally.solution_count < limit;
                return tally;
            }
        }
        let mut tally = Self::empty(shape);
        let ending = each_once(question, work, |solution, _| tally.add(solution.values()) < limit);
        tally.is_complete = ending.is_ok() && tally.solution_count < limit;
        tally
    }

    fn empty(shape: Shape) -> Self {
        let counts = vec![0; shape.cell_count() * shape.size()];
        Self { solution_count: 0, is_complete: false, shape, counts }
    }

    /// Gives the new number of solutions.
    fn add(&mut self, values: &[u8]) -> u32 {
        for (counts, &value) in self.counts.chunks_exact_mut(self.shape.size()).zip(values) {
            counts[usize::from(value) - 1] += 1;
        }
        self.solution_count += 1;
        self.solution_count
    }

    pub fn at(&self, cell: Cell, digit: Digit) -> u32 {
        self.counts[self.shape.index(cell) * self.shape.size() + digit.index()]
    }

    /// Takes each count of the other that is higher. The two may share solutions, so they can't
    /// be added.
    pub fn raise_to(&mut self, other: &Self) {
        self.solution_count = self.solution_count.max(other.solution_count);
        for (own, &other) in self.counts.iter_mut().zip(&other.counts) {
            *own = other.max(*own);
        }
    }
}

/// Shows each solution once, until `wants_more` says no. Each adds to the budget.
pub fn list(
    question: Question,
    budget: Budget,
    mut wants_more: impl FnMut(&Grid) -> bool,
) -> Result<(), OutOfWork> {
    let work = &mut Work::new(budget, ALLOWANCE);
    let reward = REWARD_PER_CELL * question.grid.shape().cell_count() as u64;
    let mut shown = HashSet::new();
    if let Some(board) = classic_board(question) {
        let mut has_had_enough = false;
        let ending = classic::for_each_solution(board, work, |solved, work| {
            work.earn(reward);
            let solution = solved.to_grid();
            has_had_enough = !wants_more(&solution);
            shown.insert(solution);
            !has_had_enough && shown.len() < MOST_REMEMBERED
        })?;
        if has_had_enough || (ending == Ending::Finished && shown.len() < MOST_REMEMBERED) {
            return Ok(());
        }
    }
    each_once(question, work, |solution, work| {
        work.earn(reward);
        shown.contains(solution) || wants_more(solution)
    })
}

fn classic_board(question: Question) -> Option<Board> {
    if question.rules.is_classic() { Board::of(question) } else { None }
}

/// By a solver that is never trapped.
fn each_once(
    question: Question,
    work: &mut Work,
    mut wants_more: impl FnMut(&Grid, &mut Work) -> bool,
) -> Result<(), OutOfWork> {
    if question.rules.is_classic() {
        learning::for_each_solution(question, work, |search, work| {
            wants_more(&search.solution(), work)
        })
    } else {
        variant::for_each_solution(question, work, wants_more)
    }
}
