//! Whether a grid has no solution, one or many. docs/solver.md explains the designs.

mod learning;
#[cfg(test)]
pub(super) mod reference;
#[cfg(test)]
mod tests;
mod work;

use super::{Budget, Cell, Digit, Grid, Shape};
pub(super) use work::{OutOfWork, Work};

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
    let Ok(solutions) = solutions(grid.into(), 2, &mut Work::new(budget)) else {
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
    grids.iter().map(|grid| solve(grid, budget)).collect()
}

/// Appends a line for each 9×9 puzzle (values 0 to 9): its solution, `none`, `many` or `unknown`.
/// True if each has exactly one solution.
pub fn solve_lines(puzzles: &[[u8; 81]], out: &mut Vec<u8>) -> bool {
    let mut all_unique = true;
    for puzzle in puzzles {
        let verdict = solve(&Grid::from_values(Shape::CLASSIC, *puzzle), Budget::FULL);
        all_unique &= matches!(verdict, Verdict::One(_));
        match verdict {
            Verdict::One(grid) => out.extend(grid.values().iter().map(|value| b'0' + value)),
            Verdict::None => out.extend(b"none"),
            Verdict::Many(..) => out.extend(b"many"),
            Verdict::Unknown => out.extend(b"unknown"),
        }
        out.push(b'\n');
    }
    all_unique
}

/// The number of solutions, or `limit` if there are more. `None` if the budget ran out;
/// each solution found adds to it, so that large limits can be reached.
pub fn count(grid: &Grid, limit: u64, budget: Budget) -> Option<u64> {
    let mut work = Work::new(budget);
    let Some(mut search) = learning::Search::new(grid.into(), &mut work).ok()? else {
        return Some(0);
    };
    let mut found = 0;
    while found < limit && search.advance(&mut work).ok()? {
        found += 1;
        work.earn(1000 * grid.shape().cell_count() as u64);
    }
    Some(found)
}

/// The first solutions, up to `limit` of them.
pub(super) fn solutions(
    question: Question,
    limit: usize,
    work: &mut Work,
) -> Result<Vec<Grid>, OutOfWork> {
    let mut found = Vec::new();
    if let Some(mut search) = learning::Search::new(question, work)? {
        while found.len() < limit && search.advance(work)? {
            found.push(search.solution());
        }
    }
    Ok(found)
}
