//! Formatting a document, and the repair after typing.

use crate::analysis::Document;
use crate::syntax::{Edit, align, overtype};

pub fn format(document: &Document) -> Vec<Edit> {
    let in_block = |index| {
        align::align(document.block(index))
            .into_iter()
            .map(move |edit| edit.shifted(document.start(index)))
    };
    (0..document.block_count()).flat_map(in_block).collect()
}

/// Lets what was just typed before `offset` take the place of the empty cell beside it.
pub fn after_typing(document: &Document, offset: usize) -> Vec<Edit> {
    let Some(index) = offset
        .checked_sub(1)
        .map(|typed| document.index_at(typed))
        .filter(|_| !document.is_empty())
    else {
        return Vec::new();
    };
    let start = document.start(index);
    let repair = overtype::after_typing(document.block(index), offset - start);
    repair.into_iter().flat_map(|repair| repair.edits).map(|edit| edit.shifted(start)).collect()
}
