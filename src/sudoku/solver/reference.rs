//! A solver too simple to be wrong, for the tests to compare with.

use crate::sudoku::faults::{self, UnitDigits};
use crate::sudoku::rng::Rng;
use crate::sudoku::{Digit, Grid, Rules, Shape, testing};

/// The number of solutions, up to `limit`.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    if faults::conflicts(grid).is_empty() { count_completions(grid, limit) } else { 0 }
}

fn count_completions(grid: &Grid, limit: u64) -> u64 {
    let used = UnitDigits::of(grid);
    let Some(cell) = grid.empty_cells().min_by_key(|&cell| used.candidates(cell).len()) else {
        return 1;
    };
    let mut found = 0;
    for digit in used.candidates(cell).iter() {
        if found < limit {
            found += count_completions(&grid.with(cell, Some(digit)), limit - found);
        }
    }
    found
}

pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    solution.is_full()
        && faults::conflicts(solution).is_empty()
        && puzzle.clues().all(|(cell, digit)| solution.get(cell) == Some(digit))
}

/// A puzzle near the border between one solution and many. Half of them get one more digit,
/// which is often wrong and sometimes in conflict.
pub fn random_puzzle(shape: Shape, rng: &mut Rng) -> Grid {
    let least_percent = if shape.size() <= 9 { 30 } else { 36 + shape.size() };
    let percent = least_percent + rng.below(20);
    let mut grid = testing::thinned(&testing::random_solution(shape, rng), percent, rng);
    let cell = shape.cell(rng.below(shape.cell_count()));
    let fitting: Vec<Digit> = faults::fitting(&grid, &Rules::CLASSIC, cell).iter().collect();
    match rng.below(8) {
        0 => grid.set(cell, Some(Digit::from_index(rng.below(shape.size())))),
        1..4 if !fitting.is_empty() => grid.set(cell, Some(fitting[rng.below(fitting.len())])),
        _ => {}
    }
    grid
}
