//! Formatting a document, and the repair after typing.

use crate::features::format;
use crate::server::error::Result;
use crate::server::view::{Cursor, View};
use tower_lsp::lsp_types::{TextEdit, Url};

pub fn format(view: View, uri: &Url) -> Result<Option<Vec<TextEdit>>> {
    let Some(open) = view.documents.analysed(uri) else { return Ok(None) };
    Ok(Some(open.text.edits(format::format(view.workspace.document(open.id))?)))
}

pub fn after_typing(cursor: Cursor) -> Option<Vec<TextEdit>> {
    if !cursor.open.settings.overtype {
        return None;
    }
    Some(cursor.open.text.edits(format::after_typing(cursor.document(), cursor.offset)))
}
