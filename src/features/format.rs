//! Formatting a document, and the repair after typing.

use super::{Refusal, audit, write};
use crate::analysis::Document;
use crate::syntax::{Edit, align, overtype};

pub fn format(document: &Document) -> Result<Vec<Edit>, Refusal> {
    let edits = write::all_placed(document, document.blocks().map(align::align).enumerate());
    audit::check(document, &edits)?;
    Ok(edits)
}

/// Lets what was just typed before `offset` take the place of the empty cell or the
/// separator beside it.
pub fn after_typing(document: &Document, offset: usize) -> Vec<Edit> {
    if offset == 0 {
        return Vec::new();
    }
    let index = document.index_at(offset - 1);
    let (block, start) = (document.block(index), document.start(index));
    let edits = match overtype::after_separator(block, offset - start) {
        Some(edit) => vec![edit],
        None => overtype::after_typing(block, offset - start)
            .map_or_else(Vec::new, |repair| repair.edits),
    };
    edits.into_iter().map(|edit| edit.shifted(start)).collect()
}
