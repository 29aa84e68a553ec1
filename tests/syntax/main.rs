//! Seeded property tests of reading, rewriting and incremental parsing.

mod composed;
mod incremental;
mod layouts;
mod reading;
mod typing;
mod workspace;

use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Digit, Grid, Shape, Transformation};
use sudoku_ls::syntax::{Block, Context, read_all};

fn blocks(text: &str) -> Vec<Block> {
    read_all(text, Context::default()).collect()
}

/// Each grid of a text; `None` for one that can't be read.
fn grids(text: &str) -> Vec<Option<Grid>> {
    let of_block = |block: Block| {
        (0..block.grids.len()).map(move |index| block.intact(index).map(|body| body.grid.clone()))
    };
    blocks(text).into_iter().flat_map(of_block).collect()
}

fn problems(text: &str) -> Vec<String> {
    let describe = |block: &Block| {
        block
            .head()
            .problems
            .iter()
            .map(|problem| format!("{}: {}", problem.code.name(), problem.message))
            .collect::<Vec<_>>()
    };
    blocks(text).iter().flat_map(describe).collect()
}

fn pick<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())].clone()
}

/// How many cases a property gets. `CASES=100000 cargo test` looks harder.
fn cases(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("CASES").map_or(usual, |count| count.parse().unwrap())
}

/// A valid grid with about half of its cells empty, and every digit somewhere.
fn random_puzzle(shape: Shape, rng: &mut Rng) -> Grid {
    let shifted = Grid::from_fn(shape, |cell| {
        let shift = cell.row() % shape.height() * shape.width() + cell.row() / shape.height();
        let is_kept = cell.row() == 0 || (cell.row() != cell.column() && rng.below(2) == 0);
        is_kept.then(|| Digit::from_index((shift + cell.column()) % shape.size()))
    });
    Transformation::random(shape, rng).apply(&shifted)
}
