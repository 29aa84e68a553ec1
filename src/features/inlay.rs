//! The digits that each row lacks, at the end of its line, where they break no alignment.
//! A gap and a word keep them from looking like more cells.

use crate::analysis::Document;
use crate::sudoku::faults::UnitDigits;
use crate::sudoku::{Cell, UnitKind};
use crate::syntax::Span;

const MOST_BLOCKS: usize = 500;

/// Each hint with its offset. Of a long span, only the part around `attention` has any.
pub fn missing_digits(document: &Document, span: Span, attention: usize) -> Vec<(usize, String)> {
    let mut hints = Vec::new();
    let blocks = document.index_at(span.start())
        ..document.block_count().min(document.index_at(span.end()) + 1);
    let near = document.around(attention.clamp(span.start(), span.end()), MOST_BLOCKS);
    for index in blocks.start.max(near.start)..blocks.end.min(near.end) {
        let block = document.block(index);
        let Some(body) = block
            .body(0)
            .filter(|body| body.has_row_lines(&block.text) && body.grid.clue_count() > 0)
        else {
            continue;
        };
        let (shape, used) = (body.shape(), UnitDigits::of(&body.grid));
        for row in
            shape.units_of_kind(UnitKind::Row).filter(|row| body.is_read(Cell::new(row.index(), 0)))
        {
            let missing = shape.all_digits() - used.in_unit(row);
            let end =
                document.start(index) + body.row_span(row.index()).whole_lines(&block.text).end();
            hints.extend(
                (!missing.is_empty() && span.touches(end))
                    .then(|| (end, format!("   needs {}", body.symbols.list(missing, " ")))),
            );
        }
    }
    hints
}
