//! New puzzles: a random complete grid, thinned until no clue can go.

use super::rng::Rng;
use super::solver::{self, OutOfWork, Work};
use super::{Budget, Cell, Digit, Grid, Shape, Transformation, Unit, UnitKind, clues};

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
    fn orbit(self, shape: Shape, start: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| Some(self.image(shape, cell)).filter(|&cell| cell != start);
        std::iter::successors(Some(start), next)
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
    let mut work = Work::new(budget);
    let solution = random_solution(shape, rng, &mut work).ok()?;
    let leads = |&cell: &Cell| symmetry.orbit(shape, cell).all(|other| cell <= other);
    let orbit = |cell| symmetry.orbit(shape, cell).collect();
    let mut orbits: Vec<Vec<Cell>> = shape.cells().filter(leads).map(orbit).collect();
    rng.shuffle(&mut orbits);
    clues::thin(solution, orbits.iter().map(Vec::as_slice), &mut work).ok()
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
        if let Some(solution) = solver::solutions(&start, 1, work)?.pop() {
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
                    symmetry.orbit(shape, cell).for_each(|cell| thinner.set(cell, Option::None));
                    assert_eq!(count(&thinner, 2), 2, "{puzzle:?} without {cell}");
                }
            }
        }
    }

    #[test]
    fn each_symmetry_is_the_one_named() {
        let images = [Rotate180, Rotate90, LeftRight, TopBottom, Diagonal]
            .map(|symmetry| symmetry.image(Shape::CLASSIC, Cell::new(0, 1)).to_string());
        assert_eq!(images, ["r9c8", "r2c9", "r1c8", "r9c2", "r2c1"]);
    }
}
