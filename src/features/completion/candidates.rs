//! In an empty cell: the digits that fit or, in a grid with several solutions, that are in one.

use super::{Completion, Word, WordKind};
use crate::analysis::Entry;
use crate::features::{phrases, write};
use crate::sudoku::setting::Count;
use crate::sudoku::{Cell, Digit};
use crate::syntax::{Body, Edit, Span, apply_edits};

pub(super) fn complete(entry: &Entry, offset: usize) -> Option<Vec<Completion>> {
    let body = entry.body().filter(|body| body.web_link().is_none())?;
    let is_empty_at_cursor = |&cell: &Cell| {
        body.is_read(cell)
            && body.span(cell).touches(offset - entry.start)
            && body.grid().get(cell).is_none()
    };
    let cell = body.shape().cells().filter(is_empty_at_cursor).last()?;
    let Some(census) = entry.setters_census() else {
        let fitting = |digit| placing(entry, body, (cell, digit), format!("fits in {cell}"));
        return Some(body.puzzle.candidates().at(cell).iter().filter_map(fitting).collect());
    };
    let mut digits = Vec::from_iter(census.candidates_at(cell).iter());
    digits.sort_by_key(|&digit| census.left_by(cell, digit) != Count::ONE);
    let detail = |digit| match census.left_by(cell, digit) {
        _ if census.fixed_at(cell).is_some() => "in every solution".into(),
        Count::ONE => "★ one solution".into(),
        left => phrases::solutions(left),
    };
    let counted = |digit| placing(entry, body, (cell, digit), detail(digit));
    Some(digits.into_iter().filter_map(counted).collect())
}

fn placing(
    entry: &Entry,
    body: &Body,
    (cell, digit): (Cell, Digit),
    detail: String,
) -> Option<Completion> {
    let span = body.span(cell);
    let edits = write::cell(&entry.block, entry.place.grid, cell, Some(digit)).ok()?;
    let touches_cell =
        |edit: &Edit| edit.span.start() <= span.end() && edit.span.end() >= span.start();
    let (own, others): (Vec<Edit>, Vec<Edit>) = edits.into_iter().partition(touches_cell);
    // One edit must span the cursor, so the cell's own are joined with what lies between.
    let whole = own.iter().map(|edit| edit.span).fold(span, Span::cover);
    let (old, edited) = (&entry.block.text, apply_edits(&entry.block.text, &own));
    let new = &edited[whole.start()..edited.len() - (old.len() - whole.end())];
    let word = Word::new(WordKind::Value, body.symbols.write(digit)).with_detail(detail);
    Some(Completion {
        replaced: Some(whole.of(old).into()),
        other_edits: entry.placed(others),
        ..Completion::new(word, Edit::new(entry.in_document(whole), new))
    })
}
