//! Formatting a document, and the repair after typing.

use super::change;
use crate::analysis::Document;
use crate::syntax::{Edit, align, overtype};

pub fn format(document: &Document) -> Vec<Edit> {
    let in_block = |index| (index, align::align(document.block(index)));
    change::all_placed(document, (0..document.block_count()).map(in_block))
}

/// Lets what was just typed before `offset` take the place of the empty cell or the
/// separator beside it.
pub fn after_typing(document: &Document, offset: usize) -> Vec<Edit> {
    let Some(index) = offset
        .checked_sub(1)
        .map(|typed| document.index_at(typed))
        .filter(|_| !document.is_empty())
    else {
        return Vec::new();
    };
    let (block, start) = (document.block(index), document.start(index));
    let edits = match overtype::after_separator(block, offset - start) {
        Some(edit) => vec![edit],
        None => overtype::after_typing(block, offset - start)
            .map_or_else(Vec::new, |repair| repair.edits),
    };
    edits.into_iter().map(|edit| edit.shifted(start)).collect()
}
