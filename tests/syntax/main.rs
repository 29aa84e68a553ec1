//! Tests of reading grids from text and of writing them back, by examples and by properties.

#![cfg(feature = "program")]

mod incremental;
mod layouts;
mod reading;
mod samples;
mod typing;
mod wide_symbols;

mod composed;
mod marks;
mod property;
mod puzzles;
mod workspace;

use sudoku_ls::sudoku::Grid;
use sudoku_ls::syntax::{Block, Context, Edit, apply_edits, read_all};

fn blocks(text: &str) -> Vec<Block> {
    read_all(text, Context::default()).collect()
}

/// Each grid of a text; `None` for one that can't be read.
fn grids(text: &str) -> Vec<Option<Grid>> {
    let mut grids = Vec::new();
    for block in blocks(text) {
        for index in 0..block.grids.len() {
            grids.push(block.intact(index).map(|body| body.grid().clone()));
        }
    }
    grids
}

/// Each problem of a text, as `code: message`.
fn problems(text: &str) -> Vec<String> {
    let mut problems = Vec::new();
    for block in blocks(text) {
        for problem in &block.head().problems {
            problems.push(format!("{}: {}", problem.code.name(), problem.message));
        }
    }
    problems
}

/// The text after each of its blocks has had its edits.
fn edited(text: &str, mut edits: impl FnMut(&Block) -> Vec<Edit>) -> String {
    blocks(text).iter().map(|block| apply_edits(&block.text, &edits(block))).collect()
}
