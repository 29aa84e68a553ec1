//! A plain search for the tests to compare with. It knows the rules only by their faults.

use crate::sudoku::solver::Question;
use crate::sudoku::{DigitSet, Grid, faults};

/// In no particular order. `None` if that takes more than `most_tries` grids.
pub fn solutions(question: Question, most_tries: usize) -> Option<Vec<Grid>> {
    let (mut unfinished, mut found) = (vec![question.grid.clone()], Vec::new());
    for _ in 0..most_tries {
        let Some(grid) = unfinished.pop() else { return Some(found) };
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
            None => found.push(grid),
        }
    }
    None
}
