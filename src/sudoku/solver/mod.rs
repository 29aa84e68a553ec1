//! Whether a grid has no solution, one or many.
//!
//! A 9×9 grid goes to the fast solver in `classic` first. Every other size, and the rare 9×9 grid
//! that traps that solver, goes to the one in `learning`. `docs/solver.md` explains both.

mod classic;
mod enumeration;
mod learning;
#[cfg(test)]
pub(super) mod reference;
#[cfg(test)]
mod tests;
mod variant;

use super::work::{Allowance, OutOfWork, Work};
use super::{Budget, Cell, Digit, Grid, Marks, Rules, Shape};
use classic::{BatchVerdict, Board, Ending, Kernel};
pub(super) use enumeration::{Tally, list};

/// In steps of a few nanoseconds. A search must stay under the round number, and [`Work`] lets it
/// spend its last step: hence the `- 1`. Other values could change what a seed generates.
pub(super) const ALLOWANCE: Allowance = Allowance { quick: 80_000 - 1, full: 400_000_000 - 1 };

/// The steps that counting and listing earn for each cell of each solution.
const REWARD_PER_CELL: u64 = 1000;

/// A 9×9 solution as text, with its line end.
const SOLUTION_LINE_LENGTH: usize = 82;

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
    pub rules: &'a Rules,
    pub banned: Option<(Cell, Digit)>,
    /// If there are any, an empty cell takes no other digit.
    pub marks: Option<&'a Marks>,
}

impl<'a> From<&'a Grid> for Question<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, rules: &Rules::CLASSIC, banned: None, marks: None }
    }
}

/// A smaller budget gives the same verdict as a larger one, or `Unknown`.
pub(super) fn solve<'a>(question: impl Into<Question<'a>>, budget: Budget) -> Verdict {
    let Ok(solutions) = solutions(question.into(), 2, &mut Work::new(budget, ALLOWANCE)) else {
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
pub(super) fn solve_all(grids: &[&Grid], budget: Budget) -> Vec<Verdict> {
    // A batch counts no steps, so it would decide grids that a quick `solve` gives up on.
    if budget.is_quick() {
        return grids.iter().map(|&grid| solve(grid, budget)).collect();
    }
    let puzzles: Vec<_> = grids.iter().filter_map(|grid| grid.as_9x9()).collect();
    let batch = classic::solve_batch(Kernel::widest(), puzzles.into_iter(), budget);
    let mut batch = batch.iter();
    let mut verdicts = Vec::with_capacity(grids.len());
    for &grid in grids {
        let from_batch = if grid.as_9x9().is_some() { batch.next() } else { None };
        verdicts.push(match from_batch {
            Some(BatchVerdict::None) => Verdict::None,
            Some(BatchVerdict::One(only)) => Verdict::One(only.to_grid()),
            Some(BatchVerdict::Many(first, second)) => {
                Verdict::Many(first.to_grid(), second.to_grid())
            }
            Some(BatchVerdict::Undecided) | None => solve(grid, budget),
        });
    }
    verdicts
}

/// Appends a line for each 9×9 puzzle (values 0 to 9): its solution, `none`, `many` or `unknown`.
/// True if each has exactly one solution.
pub(super) fn solve_lines(
    puzzles: impl ExactSizeIterator<Item = [u8; 81]> + Clone,
    out: &mut Vec<u8>,
) -> bool {
    let batch = classic::solve_batch(Kernel::widest(), puzzles.clone(), Budget::FULL);
    out.reserve(SOLUTION_LINE_LENGTH * puzzles.len());
    let mut are_all_solved = true;
    for (puzzle, verdict) in puzzles.zip(&batch) {
        match verdict {
            BatchVerdict::One(only) => out.extend(only.digits(b'1')),
            BatchVerdict::None => {
                out.extend(b"none");
                are_all_solved = false;
            }
            BatchVerdict::Many(..) => {
                out.extend(b"many");
                are_all_solved = false;
            }
            BatchVerdict::Undecided => are_all_solved &= append_answer(puzzle, out),
        }
        out.push(b'\n');
    }
    are_all_solved
}

/// For a puzzle that the batch left undecided. True if it has exactly one solution.
fn append_answer(puzzle: [u8; 81], out: &mut Vec<u8>) -> bool {
    let verdict = solve(&Grid::from_values(Shape::CLASSIC, puzzle), Budget::FULL);
    match &verdict {
        Verdict::One(only) => out.extend(only.values().iter().map(|value| b'0' + value)),
        Verdict::None => out.extend(b"none"),
        Verdict::Many(..) => out.extend(b"many"),
        Verdict::Unknown => out.extend(b"unknown"),
    }
    matches!(verdict, Verdict::One(_))
}

/// The number of solutions, or `limit` if there are more. `None` if the budget ran out;
/// each solution found adds to it, so that large limits can be reached.
pub(super) fn count<'a>(
    question: impl Into<Question<'a>>,
    limit: u64,
    budget: Budget,
) -> Option<u64> {
    count_with(question.into(), limit, &mut Work::new(budget, ALLOWANCE), REWARD_PER_CELL).ok()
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
    if !question.rules.is_classic() {
        let mut found = 0;
        variant::for_each_solution(question, work, |_, work| wants_more(&mut found, work))?;
        return Ok(found);
    }
    if let Some(board) = Board::of(question) {
        let mut found = 0;
        let ending =
            classic::for_each_solution(board, work, |_, work| wants_more(&mut found, work))?;
        if ending == Ending::Finished {
            return Ok(found);
        }
    }
    let mut found = 0;
    learning::for_each_solution(question, work, |_, work| wants_more(&mut found, work))?;
    Ok(found)
}

/// The first solutions: at most `limit`, which is at least 1.
pub(super) fn solutions(
    question: Question,
    limit: usize,
    work: &mut Work,
) -> Result<Vec<Grid>, OutOfWork> {
    let wants_more = |found: &mut Vec<Grid>, solution| {
        found.push(solution);
        found.len() < limit
    };
    if !question.rules.is_classic() {
        let mut found = Vec::new();
        variant::for_each_solution(question, work, |grid, _| wants_more(&mut found, grid.clone()))?;
        return Ok(found);
    }
    if let Some(board) = Board::of(question) {
        let mut found = Vec::new();
        let ending = classic::for_each_solution(board, work, |solved, _| {
            wants_more(&mut found, solved.to_grid())
        })?;
        if ending == Ending::Finished {
            return Ok(found);
        }
    }
    let mut found = Vec::new();
    learning::for_each_solution(question, work, |search, _| {
        wants_more(&mut found, search.solution())
    })?;
    Ok(found)
}
