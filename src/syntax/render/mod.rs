//! Writes grids afresh, in the layouts that have names.
//!
//! This is for new grids and for converting. To change a grid and keep its layout, see
//! [`rewrite`](super::rewrite).

mod drawing;
mod grid;
mod layout;
mod remarks;

pub use drawing::{Drawing, draw};
pub use grid::render;
pub use layout::Layout;
pub use remarks::remarks;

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
    let old_grids = block.grids.iter().map(|grid| grid.span).reduce(Span::cover)?;
    let span = old_grids.whole_lines(&block.text);
    let rendered: Vec<String> =
        grids.iter().map(|(grid, symbols)| render(grid, symbols, layout)).collect();
    let between_grids = if layout == Layout::Line { "\n" } else { "\n\n" };
    let mut lines = remarks(block, span);
    lines.push(rendered.join(between_grids));
    Some(Edit::new(span, lines.join("\n").replace('\n', line_end)))
}
