//! Which clues are wrong, and which aren't needed. A budget here bounds the whole call.
//!
//! Taking a clue away adds exactly those solutions that have another digit in its cell. So every
//! question here is one search a clue, with the clue's digit banned from its cell. That is cheaper
//! than counting to two, which would find the known solution again each time.

use super::solver::{self, Question};
use super::work::{OutOfWork, Work};
use super::{Budget, Cell, ClueSymmetry, Grid, Rules};

/// The digits that may be to blame for a grid's having no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspects {
    /// In reading order. Empty if no single removal helps.
    pub cells: Vec<Cell>,
    /// Whether removing any one of them leaves exactly one solution, rather than several.
    pub unique: bool,
}

/// For a grid without a solution: the digits whose removal alone leaves exactly one; failing
/// those, the digits whose removal leaves several. `None` if the budget ran out.
pub(super) fn suspects(
    grid: &Grid,
    rules: &Rules,
    is_given: impl Fn(Cell) -> bool,
    budget: Budget,
) -> Option<Suspects> {
    let mut copy = grid.clone();
    let mut work = Work::new(budget, solver::ALLOWANCE);
    let (mut leave_one, mut leave_many) = (Vec::new(), Vec::new());
    for (cell, _) in grid.clues().filter(|&(cell, _)| !is_given(cell)) {
        match count_alternatives(&mut copy, rules, cell, 2, &mut work).ok()? {
            0 => {}
            1 => leave_one.push(cell),
            _ => leave_many.push(cell),
        }
    }
    let unique = !leave_one.is_empty();
    Some(Suspects { cells: if unique { leave_one } else { leave_many }, unique })
}

/// For a grid with one solution: the clues of which any one can go. `None` if the budget ran out.
pub(super) fn redundant(grid: &Grid, rules: &Rules, budget: Budget) -> Option<Vec<Cell>> {
    let mut copy = grid.clone();
    let mut work = Work::new(budget, solver::ALLOWANCE);
    let mut cells = Vec::new();
    for (cell, _) in grid.clues() {
        if count_alternatives(&mut copy, rules, cell, 1, &mut work).ok()? == 0 {
            cells.push(cell);
        }
    }
    Some(cells)
}

/// For a grid with one solution: removes clues in reading order, each with its partners under the
/// symmetry, while one solution remains. `None` if the budget ran out.
pub(super) fn minimize(
    grid: &Grid,
    rules: &Rules,
    symmetry: ClueSymmetry,
    budget: Budget,
) -> Option<Grid> {
    let shape = grid.shape();
    let clues_with =
        |leader| symmetry.orbit(shape, leader).filter(|&cell| grid.get(cell).is_some());
    let sets = symmetry.leaders(shape).map(clues_with);
    thin(grid.clone(), rules, sets, 0, &mut Work::new(budget, solver::ALLOWANCE)).ok()
}

/// Removes each set of clues in turn, unless the puzzle would gain a solution or keep fewer than
/// `fewest`. A set that is needed stays needed as others go, so one pass leaves none to spare.
pub(super) fn thin(
    mut puzzle: Grid,
    rules: &Rules,
    sets: impl Iterator<Item = impl Iterator<Item = Cell> + Clone>,
    fewest: usize,
    work: &mut Work,
) -> Result<Grid, OutOfWork> {
    let original = puzzle.clone();
    for set in sets {
        if fewest > 0 && puzzle.clue_count() < fewest + set.clone().count() {
            continue;
        }
        for cell in set.clone() {
            if count_alternatives(&mut puzzle, rules, cell, 1, work)? > 0 {
                for cell in set {
                    puzzle.set(cell, original.get(cell));
                }
                break;
            }
            puzzle.set(cell, None);
        }
    }
    Ok(puzzle)
}

/// The number of solutions, up to `limit`, that have another digit in place of this clue.
/// Leaves the grid as it was.
fn count_alternatives(
    grid: &mut Grid,
    rules: &Rules,
    cell: Cell,
    limit: u64,
    work: &mut Work,
) -> Result<u64, OutOfWork> {
    let clue = grid.get(cell);
    grid.set(cell, None);
    let banned = clue.map(|digit| (cell, digit));
    let count = solver::count_within(Question { grid, rules, banned, marks: None }, limit, work);
    grid.set(cell, clue);
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rng::Rng;
    use crate::sudoku::solver::reference::{count, random_puzzle};
    use crate::sudoku::{Shape, testing};

    fn puzzles_with(solutions: u64) -> impl Iterator<Item = Grid> {
        let mut rng = Rng::new(solutions);
        let shapes = [4, 6, 9].map(|size| Shape::of_size(size).unwrap()).into_iter().cycle();
        let puzzles = shapes.map(move |shape| random_puzzle(shape, &mut rng));
        puzzles.filter(move |puzzle| count(puzzle, 2) == solutions).take(60)
    }

    /// The clues whose removal leaves this many solutions.
    fn leaving(grid: &Grid, solutions: u64) -> Vec<Cell> {
        let cells = grid.clues().map(|(cell, _)| cell);
        cells.filter(|&cell| count(&grid.with(cell, None), 2) == solutions).collect()
    }

    #[test]
    fn suspects_follow_their_definition() {
        let is_given = |cell: Cell| cell.column() == 1;
        for puzzle in puzzles_with(0) {
            let [mut one, mut many] = [1, 2].map(|solutions| leaving(&puzzle, solutions));
            one.retain(|&cell| !is_given(cell));
            many.retain(|&cell| !is_given(cell));
            let unique = !one.is_empty();
            let expected = Suspects { cells: if unique { one } else { many }, unique };
            assert_eq!(
                suspects(&puzzle, &Rules::CLASSIC, is_given, Budget::FULL),
                Some(expected),
                "{puzzle:?}"
            );
        }
    }

    #[test]
    fn redundant_clues_follow_their_definition() {
        for puzzle in puzzles_with(1) {
            assert_eq!(
                redundant(&puzzle, &Rules::CLASSIC, Budget::FULL),
                Some(leaving(&puzzle, 1)),
                "{puzzle:?}"
            );
        }
    }

    #[test]
    fn minimize_removes_in_reading_order() {
        for puzzle in puzzles_with(1) {
            let mut expected = puzzle.clone();
            for (cell, _) in puzzle.clues() {
                if count(&expected.with(cell, None), 2) == 1 {
                    expected.set(cell, None);
                }
            }
            assert_eq!(
                minimize(&puzzle, &Rules::CLASSIC, ClueSymmetry::None, Budget::FULL),
                Some(expected),
                "{puzzle:?}"
            );
        }
    }

    #[test]
    fn the_budget_bounds_the_whole_call() {
        let full = testing::random_solution(Shape::of_size(25).unwrap(), &mut Rng::new(1));
        assert_eq!(minimize(&full, &Rules::CLASSIC, ClueSymmetry::None, Budget::QUICK), None);
    }
}
