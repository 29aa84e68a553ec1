//! Writes grids afresh, in the layouts that have names.
//!
//! This is for new grids and for converting. To change a grid and keep its layout, see
//! [`rewrite`](super::rewrite).

pub mod lattice;

mod drawing;
mod grid;
mod layout;
mod marked;
mod rules;

pub use drawing::{Drawing, draw, draw_padded, of_one_width};
pub use grid::{render, symbols_in};
pub use layout::Layout;
pub(super) use marked::frame;
pub use marked::{in_columns, render_puzzle};
pub use rules::{rule_lines, rule_word};

use super::asides::asides;
use super::{Block, Edit, Span, Symbols};
use crate::sudoku::Puzzle;

/// Replaces the block's grids with these, in another layout. Ids, remarks and comments from
/// their lines become comments above them. `None` if the block has no grid.
pub fn replace(
    block: &Block,
    puzzles: &[(&Puzzle, &Symbols)],
    layout: Layout,
    line_end: &str,
) -> Option<Edit> {
    let has_marks_below = block.bodies().any(|body| body.marks_overlay().is_some());
    let write = |&(puzzle, symbols): &(&Puzzle, &Symbols)| {
        if has_marks_below {
            render(puzzle.grid(), symbols, layout)
        } else {
            render_puzzle(puzzle, symbols, layout)
        }
    };
    let between_grids = if layout == Layout::Line { "\n" } else { "\n\n" };
    replace_with(
        block,
        &puzzles.iter().map(write).collect::<Vec<_>>().join(between_grids),
        line_end,
    )
}

/// The same for grids that are written already, with LF.
pub(super) fn replace_with(block: &Block, grids: &str, line_end: &str) -> Option<Edit> {
    let mut lines = remarks(block);
    lines.push(grids.into());
    Some(Edit::new(block.grid_lines()?, lines.join("\n").replace('\n', line_end)))
}

/// What the lines of the block's grids hold besides cells and layout, as comment lines.
///
/// ```text
/// 17,1.....2..3.....4,easy   →   # 17 easy
/// ```
pub fn remarks(block: &Block) -> Vec<String> {
    let Some(lines) = block.grid_lines() else { return Vec::new() };
    let as_comment = |asides: Vec<Span>| {
        let parts: Vec<&str> = asides.iter().map(|aside| aside.of(&block.text)).collect();
        let remark = parts.join(" ");
        if remark.starts_with('#') || remark.starts_with("//") {
            remark
        } else {
            format!("# {remark}")
        }
    };
    asides(block, lines).into_iter().map(as_comment).collect()
}
