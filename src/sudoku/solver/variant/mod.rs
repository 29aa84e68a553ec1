//! The solver for variant rules: it tries each digit that fits the cell with the fewest.

use super::Question;
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{DigitSet, Grid, faults};

const STEPS_PER_CELL: u64 = 100;

/// Shows each solution to `wants_more`, until that says no.
pub fn for_each_solution(
    question: Question,
    work: &mut Work,
    mut wants_more: impl FnMut(&Grid, &mut Work) -> bool,
) -> Result<(), OutOfWork> {
    let mut unfinished = vec![question.grid.clone()];
    while let Some(grid) = unfinished.pop() {
        work.spend(STEPS_PER_CELL * grid.shape().cell_count() as u64)?;
        if !faults::variant::find(&grid, question.rules).is_empty() {
            continue;
        }
        let fitting = question.rules.fitting(&grid);
        let candidates = |cell| {
            let banned = question.banned.filter(|&(at, _)| at == cell);
            let left =
                fitting[cell] - banned.map_or(DigitSet::EMPTY, |(_, digit)| DigitSet::only(digit));
            question.marks.map_or(left, |marks| left & marks.at(cell))
        };
        match grid.empty_cells().min_by_key(|&cell| candidates(cell).len()) {
            Some(cell) => {
                unfinished.extend(candidates(cell).iter().map(|digit| grid.with(cell, Some(digit))))
            }
            None if !wants_more(&grid, work) => break,
            None => {}
        }
    }
    Ok(())
}
