//! Grids for unit tests.

use super::rng::Rng;
use super::{Digit, Grid, Shape, Transformation};
use std::path::Path;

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
    Grid::from_fn(grid.shape(), |cell| grid.get(cell).filter(|_| rng.below(100) < percent))
}

/// A file of the data folder beside the checkout, if it is there.
pub fn shared(name: &str) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    let text = std::fs::read_to_string(&path).ok();
    if text.is_none() {
        eprintln!("skipped: {} is absent", path.display());
    }
    text
}
