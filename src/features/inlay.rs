//! The digits that each row lacks, at the end of its line, where they break no alignment.
//! A gap and a word keep them from looking like more cells.

use crate::analysis::Document;

use crate::sudoku::{Cell, DigitSet, UnitKind};
use crate::syntax::{Block, Span};

/// Some editors ask for a whole collection, and show a screen of it.
const MOST_BLOCKS: usize = 500;

pub struct Inlay {
    pub offset: usize,
    pub text: String,
}

/// Of a long span, only the part around `attention` has any.
pub fn missing_digits(document: &Document, span: Span, attention: usize) -> Vec<Inlay> {
    let in_block = |index| of_block(document.block(index), document.start(index));
    let inlays = document.within(span, attention, MOST_BLOCKS).flat_map(in_block);
    inlays.filter(|inlay| span.touches(inlay.offset)).collect()
}

fn of_block(block: &Block, start: usize) -> Vec<Inlay> {
    let Some(body) = block.body(0) else { return Vec::new() };
    if !body.has_row_lines(&block.text) || block.is_side_by_side() || body.grid().clue_count() == 0
    {
        return Vec::new();
    }
    // Its marks say more, and its lines are long already.
    if body.puzzle.is_marked() {
        return Vec::new();
    }
    let shape = body.shape();
    let mut inlays = Vec::new();
    for row in shape.units_of_kind(UnitKind::Row) {
        let placed: DigitSet =
            shape.cells_of(row).filter_map(|cell| body.grid().get(cell)).collect();
        let missing = shape.all_digits() - placed;
        if !missing.is_empty() && body.is_read(Cell::new(row.index(), 0)) {
            inlays.push(Inlay {
                offset: start + body.row_span(row.index()).whole_lines(&block.text).end(),
                text: format!("   needs {}", body.symbols.list(missing, " ")),
            });
        }
    }
    inlays
}
