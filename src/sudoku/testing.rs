//! Grids for unit tests.

use super::rng::Rng;
use super::{Digit, Grid, Shape, Transformation};
use std::path::Path;

/// Three puzzles from the hardest list of the Enjoy Sudoku players' forum.
pub const HARD_PUZZLES: [&str; 3] = [
    "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3",
    "........2..8.1.9..5....3.4....1.93...6..3..8...37......4......53.1.7.8..2........",
    "........7..4.2.6..8.....31......29...4..9..3...95.6....1......8..6.5.2..7......6.",
];

/// Reads one character a cell: `1`-`9`, then `a`-`p`; anything else is empty.
pub fn grid(line: &str) -> Grid {
    let values: Vec<u8> = line.chars().map(|c| c.to_digit(36).unwrap_or(0) as u8).collect();
    Grid::from_values(Shape::of_size(values.len().isqrt()).unwrap(), values)
}

pub fn shapes() -> impl Iterator<Item = Shape> + Clone {
    let sections = [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (2, 6), (4, 4), (5, 5)];
    sections.into_iter().map(|(height, width)| Shape::new(height, width).unwrap())
}

/// A disguise of the grid whose rows are shifts of each other.
pub fn random_solution(shape: Shape, rng: &mut Rng) -> Grid {
    let shifted = Grid::from_fn(shape, |cell| {
        let shift = cell.row() % shape.height() * shape.width() + cell.row() / shape.height();
        Some(Digit::from_index((shift + cell.column()) % shape.size()))
    });
    Transformation::random(shape, rng).apply(&shifted)
}

/// Keeps each digit with a chance of `percent` in 100.
pub fn thinned(grid: &Grid, percent: usize, rng: &mut Rng) -> Grid {
    let mut thinned = grid.clone();
    for (cell, _) in grid.clues() {
        if rng.below(100) >= percent {
            thinned.set(cell, None);
        }
    }
    thinned
}

/// A file of the data folder beside the checkout. A test that calls this carries
/// `#[cfg_attr(not(shared_data), ignore = "needs ../shared")]`.
pub fn shared(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
