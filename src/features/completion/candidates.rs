//! In an empty cell: the digits that fit.

use super::{Completion, Word, WordKind};
use crate::analysis::Entry;
use crate::features::write;

use crate::sudoku::{Cell, Digit};
use crate::syntax::{Body, Edit, Span, apply_edits};

pub(super) fn complete(entry: &Entry, offset: usize) -> Option<Vec<Completion>> {
    let body = entry.body()?;
    let is_empty_at_cursor = |&cell: &Cell| {
        body.is_read(cell)
            && body.span(cell).touches(offset - entry.start)
            && body.grid().get(cell).is_none()
    };
    let cell = body.shape().cells().filter(is_empty_at_cursor).last()?;
    let candidates = body.puzzle.candidates().at(cell);
    Some(candidates.iter().filter_map(|digit| placing(entry, body, cell, digit)).collect())
}

fn placing(entry: &Entry, body: &Body, cell: Cell, digit: Digit) -> Option<Completion> {
    let span = body.span(cell);
    let edits = write::cell(&entry.block, entry.place.grid, cell, Some(digit)).ok()?;
    let touches_cell =
        |edit: &Edit| edit.span.start() <= span.end() && edit.span.end() >= span.start();
    let (own, others): (Vec<Edit>, Vec<Edit>) = edits.into_iter().partition(touches_cell);
    // One edit must span the cursor, so the cell's own are joined with what lies between.
    let whole = own.iter().map(|edit| edit.span).fold(span, Span::cover);
    let (old, edited) = (&entry.block.text, apply_edits(&entry.block.text, &own));
    let new = &edited[whole.start()..edited.len() - (old.len() - whole.end())];
    let word = Word::new(WordKind::Value, body.symbols.write(digit))
        .with_detail(format!("fits in {cell}"));
    Some(Completion {
        replaced: Some(whole.of(old).into()),
        other_edits: entry.placed(others),
        ..Completion::new(word, Edit::new(entry.in_document(whole), new))
    })
}
