//! Joins neighbouring edits. An action comes back from the editor as an edit a cell, and its
//! grid should be read once.

use super::Document;
use crate::syntax::{Edit, Span};
use std::ops::Range;

/// The most bytes between two edits that are joined: a few rows of a large frame.
const WIDEST_GAP: usize = 256;
/// The most bytes that a joined edit covers: a 25×25 frame.
const LONGEST_JOINED: usize = 8192;

/// Makes an edit of the document do the `next` one too, if that is near, and says whether it
/// did. `next` is an edit of the text that `edit` leaves.
pub(in crate::analysis) fn join(document: &Document, edit: &mut Edit, next: &Edit) -> bool {
    let written = Span::new(0, edit.text.len()).shifted(edit.span.start());
    let both = written.cover(next.span);
    if both.len() > LONGEST_JOINED.min(written.len() + next.span.len() + WIDEST_GAP) {
        return false;
    }
    // The edit grows to cover both, by replacing the text around it with that same text.
    let grown = Span::new(both.start(), edit.span.end() + both.end() - written.end());
    edit.text.insert_str(0, &text_at(document, grown.start()..edit.span.start()));
    edit.text += &text_at(document, edit.span.end()..grown.end());
    edit.span = grown;
    let within = next.span.start() - both.start()..next.span.end() - both.start();
    edit.text.replace_range(within, &next.text);
    true
}

fn text_at(document: &Document, range: Range<usize>) -> String {
    let blocks = document.index_at(range.start)..document.block_count();
    let part = |index: usize| {
        let (text, start) = (&document.block(index).text, document.start(index));
        &text[range.start.saturating_sub(start)..text.len().min(range.end - start)]
    };
    blocks.take_while(|&index| document.start(index) < range.end).map(part).collect()
}
