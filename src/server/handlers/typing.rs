//! Keys that the extensions take from the text and the boards.

use crate::features::typing::{self, Caret, Key, Mode};
use crate::server::error::Result;
use crate::server::state::State;
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Position, TextDocumentPositionParams, TextEdit};

/// The most keys that one answer covers. Each reads its grid again.
const MOST_KEYS: usize = 256;

#[derive(Deserialize)]
pub struct Press {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    version: i32,
    mode: Mode,
    keys: Vec<String>,
    caret: Option<Caret>,
}

#[derive(Serialize)]
pub struct Stroke {
    edits: Vec<TextEdit>,
    cursor: Position,
    caret: Option<Caret>,
    refusal: Option<String>,
}

pub fn press(state: &mut State, params: &Press) -> Result<Vec<Stroke>> {
    let open = state.documents.at_version(&params.at.text_document.uri, params.version)?;
    if params.mode == Mode::Text && !open.settings.overtype {
        return Ok(Vec::new());
    }
    let Some(cursor) = state.cursor_at(&params.at) else { return Ok(Vec::new()) };
    let Some(entry) = cursor.entry() else { return Ok(Vec::new()) };
    // Each stroke's positions are in the text that the one before has left.
    let mut text = cursor.open.text.clone();
    let keys: Vec<Key> =
        params.keys.iter().take(MOST_KEYS).map_while(|name| Key::named(name)).collect();
    let encode = |stroke: typing::Stroke| {
        let edits = text.edits(stroke.edits.clone());
        text.apply(stroke.edits);
        Stroke {
            edits,
            cursor: text.position(stroke.cursor),
            caret: stroke.caret,
            refusal: stroke.refusal.map(|refusal| refusal.to_string()),
        }
    };
    let strokes =
        typing::press(cursor.document(), &entry, cursor.offset, params.caret, params.mode, &keys);
    Ok(strokes.into_iter().map(encode).collect())
}
