//! Whether a grid has no solution, one or many. docs/solver.md explains the designs.

mod classic;
mod learning;
#[cfg(test)]
pub(super) mod reference;
#[cfg(test)]
mod tests;
mod work;

use super::{Budget, Cell, Digit, Grid, Shape};
use classic::{Board, Kernel, Outcome};
pub(super) use work::{OutOfWork, Work};

/// The steps that `count` earns for each cell of each solution.
const REWARD_PER_CELL: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    None,
    One(Grid),
    /// Two different solutions, the same two on every machine.
    Many(Grid, Grid),
    /// The budget ran out.
    Unknown,
}

/// A grid to complete, perhaps with one digit ruled out for one of its empty cells.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub grid: &'a Grid,
    pub banned: Option<(Cell, Digit)>,
}

impl<'a> From<&'a Grid> for Question<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, banned: None }
    }
}

/// A smaller budget gives the same verdict as a larger one, or `Unknown`.
pub fn solve(grid: &Grid, budget: Budget) -> Verdict {
    let Ok(solutions) = solutions(grid, 2, &mut Work::new(budget)) else {
        return Verdict::Unknown;
    };
    let mut solutions = solutions.into_iter();
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Verdict::Many(first, second),
        (Some(only), None) => Verdict::One(only),
        _ => Verdict::None,
    }
}

/// What `solve` says of each grid, sooner. Each grid has the whole budget.
pub fn solve_all(grids: &[&Grid], budget: Budget) -> Vec<Verdict> {
    if budget.is_quick() {
        return grids.iter().map(|grid| solve(grid, budget)).collect();
    }
    let puzzles: Vec<_> = grids.iter().filter_map(|grid| grid.classic()).collect();
    let outcomes = classic::solve_batch(Kernel::widest(), puzzles.into_iter(), budget);
    let mut outcomes = outcomes.iter();
    let verdict = |grid: &&Grid| match grid.classic().and_then(|_| outcomes.next()) {
        Some(Outcome::None) => Verdict::None,
        Some(Outcome::One(only)) => Verdict::One(only.to_grid()),
        Some(Outcome::Many(first, second)) => Verdict::Many(first.to_grid(), second.to_grid()),
        Some(Outcome::Undecided) | None => solve(grid, budget),
    };
    grids.iter().map(verdict).collect()
}

/// Appends a line for each 9×9 puzzle (values 0 to 9): its solution, `none`, `many` or `unknown`.
/// True if each has exactly one solution.
pub fn solve_lines(puzzles: &[[u8; 81]], out: &mut Vec<u8>) -> bool {
    let outcomes = classic::solve_batch(Kernel::widest(), puzzles.iter(), Budget::FULL);
    let start = out.len();
    out.reserve(82 * puzzles.len());
    for (puzzle, outcome) in puzzles.iter().zip(&outcomes) {
        match outcome {
            Outcome::One(only) => out.extend(only.digits(b'1')),
            Outcome::None => out.extend(b"none"),
            Outcome::Many(..) => out.extend(b"many"),
            Outcome::Undecided => {
                match solve(&Grid::from_values(Shape::CLASSIC, *puzzle), Budget::FULL) {
                    Verdict::One(only) => out.extend(only.values().iter().map(|v| b'0' + v)),
                    Verdict::None => out.extend(b"none"),
                    Verdict::Many(..) => out.extend(b"many"),
                    Verdict::Unknown => out.extend(b"unknown"),
                }
            }
        }
        out.push(b'\n');
    }
    // Every other answer is shorter than a solution.
    out.len() - start == 82 * puzzles.len()
}

/// The number of solutions, or `limit` if there are more. `None` if the budget ran out;
/// each solution found adds to it, so that large limits can be reached.
pub fn count(grid: &Grid, limit: u64, budget: Budget) -> Option<u64> {
    count_with(grid.into(), limit, &mut Work::new(budget), REWARD_PER_CELL).ok()
}

/// The number of solutions, up to `limit`, for a fixed amount of work.
pub(super) fn count_within(
    question: Question,
    limit: u64,
    work: &mut Work,
) -> Result<u64, OutOfWork> {
    count_with(question, limit, work, 0)
}

fn count_with(
    question: Question,
    limit: u64,
    work: &mut Work,
    reward_per_cell: u64,
) -> Result<u64, OutOfWork> {
    if limit == 0 {
        return Ok(0);
    }
    let reward = reward_per_cell * question.grid.shape().cell_count() as u64;
    let wants_more = |found: &mut u64, work: &mut Work| {
        *found += 1;
        work.earn(reward);
        *found < limit
    };
    let mut found = 0;
    if let Some(board) = Board::of(question)
        && classic::for_each_solution(board, work, |_, work| wants_more(&mut found, work))?
    {
        return Ok(found);
    }
    found = 0;
    learning::for_each_solution(question, work, |_, work| wants_more(&mut found, work))?;
    Ok(found)
}

/// The first solutions: at most `limit`, which is at least 1.
pub(super) fn solutions(
    grid: &Grid,
    limit: usize,
    work: &mut Work,
) -> Result<Vec<Grid>, OutOfWork> {
    let wants_more = |found: &mut Vec<Grid>, solution| {
        found.push(solution);
        found.len() < limit
    };
    let mut found = Vec::new();
    if let Some(board) = Board::of(grid.into())
        && classic::for_each_solution(board, work, |at, _| wants_more(&mut found, at.to_grid()))?
    {
        return Ok(found);
    }
    found.clear();
    learning::for_each_solution(grid.into(), work, |at, _| wants_more(&mut found, at.solution()))?;
    Ok(found)
}
