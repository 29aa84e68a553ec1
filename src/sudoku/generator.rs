//! New puzzles: a random complete grid, thinned until no clue can go.
//!
//! A complete grid has one solution, and clues go only while that stays so. Users note seeds down,
//! so the order of the random draws and of the solver's search are both part of the result.

use super::rng::Rng;
use super::work::{OutOfWork, Work};
use super::{
    Budget, Cell, Digit, Grid, Rules, Shape, Transformation, Unit, UnitKind, clues, solver,
};

/// A symmetry of the pattern of clues, whatever their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueSymmetry {
    None,
    Rotate180,
    Rotate90,
    LeftRight,
    TopBottom,
    /// About the diagonal through the first cell.
    Diagonal,
}

impl ClueSymmetry {
    fn image(self, shape: Shape, cell: Cell) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), shape.size() - 1);
        match self {
            Self::None => cell,
            Self::Rotate180 => Cell::new(last - row, last - column),
            Self::Rotate90 => Cell::new(column, last - row),
            Self::LeftRight => Cell::new(row, last - column),
            Self::TopBottom => Cell::new(last - row, column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    /// The cells that are clues together with this one, itself first.
    fn orbit(self, shape: Shape, start: Cell) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(start), move |&cell| {
            let next = self.image(shape, cell);
            if next == start { None } else { Some(next) }
        })
    }
}

/// A random puzzle with one solution, from which no clue can go together with its mirror images.
/// It depends on `rng` alone. `None` if the budget ran out, as it does at size 25.
pub fn generate(
    shape: Shape,
    symmetry: ClueSymmetry,
    rng: &mut Rng,
    budget: Budget,
) -> Option<Grid> {
    let mut work = Work::new(budget, solver::ALLOWANCE);
    let solution = random_solution(shape, rng, &mut work).ok()?;
    // An orbit is tried once, in the name of its first cell.
    let leads = |&cell: &Cell| symmetry.orbit(shape, cell).all(|other| cell <= other);
    let mut leaders: Vec<Cell> = shape.cells().filter(leads).collect();
    rng.shuffle(&mut leaders);
    let orbits = leaders.into_iter().map(|leader| symmetry.orbit(shape, leader));
    clues::thin(solution, &Rules::CLASSIC, orbits, &mut work).ok()
}

/// Fills the sections of the diagonal, which share no row or column, at random, and completes
/// them. The shuffle at the end hides the solver's habits.
fn random_solution(shape: Shape, rng: &mut Rng, work: &mut Work) -> Result<Grid, OutOfWork> {
    loop {
        let mut start = Grid::empty(shape);
        for band in 0..shape.height().min(shape.width()) {
            let section = Unit::new(UnitKind::Section, band * shape.height() + band);
            for (cell, index) in shape.cells_of(section).zip(rng.permutation(shape.size())) {
                start.set(cell, Some(Digit::from_index(index)));
            }
        }
        // At the smallest sizes, some starts have no solution.
        if let Some(solution) = solver::solutions((&start).into(), 1, work)?.pop() {
            return Ok(Transformation::random(shape, rng).apply(&solution));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ClueSymmetry::*;
    use super::*;
    use crate::sudoku::solver::reference::count;
    use crate::sudoku::testing;

    #[test]
    fn puzzles_are_unique_symmetric_and_minimal() {
        let mut rng = Rng::new(1);
        for shape in testing::shapes().filter(|shape| shape.size() <= 9) {
            for symmetry in [None, Rotate180, Rotate90, LeftRight, TopBottom, Diagonal].repeat(3) {
                let puzzle = generate(shape, symmetry, &mut rng, Budget::FULL).unwrap();
                assert_eq!(count(&puzzle, 2), 1, "{puzzle:?}");
                for (cell, _) in puzzle.clues() {
                    assert!(puzzle.get(symmetry.image(shape, cell)).is_some(), "{puzzle:?}");
                    let mut thinner = puzzle.clone();
                    for image in symmetry.orbit(shape, cell) {
                        thinner.set(image, Option::None);
                    }
                    assert_eq!(count(&thinner, 2), 2, "{puzzle:?} without {cell}");
                }
            }
        }
    }

    #[test]
    fn large_puzzles_are_unique_and_minimal() {
        for size in [12, 16] {
            let shape = Shape::of_size(size).unwrap();
            let puzzle = generate(shape, None, &mut Rng::new(1), Budget::FULL).unwrap();
            assert_eq!(solver::count(&puzzle, 2, Budget::FULL), Some(1));
            for (cell, _) in puzzle.clues() {
                let thinner = puzzle.with(cell, Option::None);
                assert_eq!(solver::count(&thinner, 2, Budget::FULL), Some(2), "{cell}");
            }
        }
    }

    /// Users note seeds down, so a change of the solver's order of search must not go unnoticed.
    #[test]
    fn a_seed_keeps_its_puzzle() {
        let puzzle = |size| {
            let shape = Shape::of_size(size).unwrap();
            format!("{:?}", generate(shape, None, &mut Rng::new(5), Budget::FULL).unwrap())
        };
        assert_eq!(puzzle(6), "....6...6.5....4..1.5....5.64...2...");
        assert_eq!(
            puzzle(9),
            ".......3......9......8452....96..74..7.1..3....4.7.....3....8..41..6.9.....9.2..."
        );
    }

    #[test]
    fn each_symmetry_is_the_one_named() {
        let images = [Rotate180, Rotate90, LeftRight, TopBottom, Diagonal]
            .map(|symmetry| symmetry.image(Shape::CLASSIC, Cell::new(0, 1)).to_string());
        assert_eq!(images, ["r9c8", "r2c9", "r1c8", "r9c2", "r2c1"]);
    }
}
