//! Editors insert, but a grid wants overtyping. These repairs keep a row at its length.
//!
//! ```text
//! 1 5. . | . . 9    →   1 5 . | . . 9      a typed symbol takes an empty cell
//! 1 2 3 | 4  6      →   1 2 3 | 4 . 6      a deleted one leaves an empty cell
//! 1,5,,0,0          →   1,5,0,0            a typed separator takes the place of the next
//! ```
//!
//! No repair knows about layouts. Each proposes edits, ranks them, and verifies them by reading
//! the block again.

mod row;
mod separators;
mod typed;

pub use row::mend_row;
pub use separators::{after_separator, without_empty_field};
pub use typed::after_typing;

use super::{Block, Edit};
use crate::sudoku::Cell;

/// Edits that put something in a cell.
pub struct Repair {
    pub edits: Vec<Edit>,
    /// The first, if several symbols were typed.
    pub cell: Cell,
    /// What was typed; nothing if the repair adds an empty cell.
    pub symbol: String,
    /// Whether it was typed after the grid's last cell, where the text may be on its way to a
    /// larger grid or to a second one.
    is_past_end: bool,
}

fn problem_count(block: &Block) -> usize {
    block.head().problems.len()
}

/// The edits and one more.
fn with_edit(edits: &[Edit], added: Edit) -> Vec<Edit> {
    let mut edits = edits.to_vec();
    edits.push(added);
    edits
}
