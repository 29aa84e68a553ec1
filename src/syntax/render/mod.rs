//! Writes grids afresh, in the layouts that have names.
//!
//! This is for new grids and for converting. To change a grid and keep its layout, see
//! [`rewrite`](super::rewrite).

mod drawing;
mod grid;
mod layout;

pub use drawing::{Drawing, draw};
pub use grid::render;
pub use layout::Layout;

use super::asides::asides;
use super::{Block, Edit, Span, Symbols};
use crate::sudoku::Grid;

/// Replaces the block's grids with these, in another layout. Ids, remarks and comments from
/// their lines become comments above them. `None` if the block has no grid.
pub fn replace(
    block: &Block,
    grids: &[(&Grid, &Symbols)],
    layout: Layout,
    line_end: &str,
) -> Option<Edit> {
    let span = block.grid_lines()?;
    let rendered: Vec<String> =
        grids.iter().map(|(grid, symbols)| render(grid, symbols, layout)).collect();
    let between_grids = if layout == Layout::Line { "\n" } else { "\n\n" };
    let mut lines = remarks(block);
    lines.push(rendered.join(between_grids));
    Some(Edit::new(span, lines.join("\n").replace('\n', line_end)))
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
