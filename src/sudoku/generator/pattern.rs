//! Finds digits for a pattern of clues.
//!
//! The digits of a random solution hardly ever do: about one try in a million has one solution with
//! 22 clues. So one clue after the other is changed, and the change stays if it leaves fewer
//! solutions. One that leaves somewhat more may stay too, or the search would soon be stuck.

use crate::sudoku::faults::Fitting;
use crate::sudoku::rng::Rng;
use crate::sudoku::solver::{self, Question};
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Axis, Cell, Grid, Rules};

/// After so many changes for each clue, a fresh start is the better bet.
const TRIES_PER_CLUE: usize = 100;
/// Counting further would take long, and the search soon gets below this.
const MOST_COUNTED: u64 = 20_000;
/// One change in so many may leave up to twice the solutions.
const TRIES_PER_SETBACK: usize = 4;

/// A puzzle with one solution whose clues are in these cells, starting from those of `solution`.
pub fn fill(
    solution: &Grid,
    cells: &[Cell],
    rules: &Rules,
    rng: &mut Rng,
    work: &mut Work,
) -> Result<Option<Grid>, OutOfWork> {
    let mut count_up_to =
        |grid: &Grid, limit| solver::count_within(Question { rules, ..grid.into() }, limit, work);
    let clue = |cell| if cells.contains(&cell) { solution.get(cell) } else { None };
    let mut grid = Grid::from_fn(solution.shape(), clue);
    let mut count = count_up_to(&grid, MOST_COUNTED)?;
    for _ in 0..TRIES_PER_CLUE * cells.len() {
        if count == 1 {
            break;
        }
        let cell = cells[rng.below(cells.len())];
        let fitting = Fitting::of(&grid.with(cell, None), rules).at(cell);
        let others = Vec::from_iter(fitting.iter().filter(|&digit| grid.get(cell) != Some(digit)));
        if others.is_empty() {
            continue;
        }
        let changed = grid.with(cell, Some(others[rng.below(others.len())]));
        let tolerated = if rng.below(TRIES_PER_SETBACK) == 0 { 2 * count } else { count };
        let left = count_up_to(&changed, MOST_COUNTED.min(tolerated + 1))?;
        if (1..=tolerated).contains(&left) {
            (grid, count) = (changed, left);
        }
    }
    Ok((count == 1).then_some(grid))
}

/// Two rows of a band, or columns of a stack, that have no clue. Under the classic rules they can
/// be swapped in any solution.
pub fn interchangeable_lines(pattern: &Grid) -> Option<(Axis, [usize; 2])> {
    let shape = pattern.shape();
    Axis::BOTH.into_iter().find_map(|axis| {
        let is_empty = |&line: &usize| {
            (0..shape.size()).all(|place| pattern.get(axis.cell(line, place)).is_none())
        };
        let empty: Vec<usize> = (0..shape.size()).filter(is_empty).collect();
        let group = |line: usize| line / axis.group_size(shape);
        let &lines = empty.array_windows().find(|&&[a, b]| group(a) == group(b))?;
        Some((axis, lines))
    })
}
