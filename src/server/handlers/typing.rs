//! Keys that the extensions take from the text and the boards.

use super::outdated;
use crate::features::typing::{self, Caret, Key, Mode};
use crate::server::state::State;
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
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
    let uri = &params.at.text_document.uri;
    let open =
        state.analysed(uri).filter(|open| open.version == params.version).ok_or_else(outdated)?;
    if params.mode == Mode::Text && !open.settings.overtype {
        return Ok(Vec::new());
    }
    let Some((entry, offset, mut text)) = state.entry(uri, params.at.position) else {
        return Ok(Vec::new());
    };
    let keys: Vec<Key> =
        params.keys.iter().take(MOST_KEYS).map_while(|name| Key::named(name)).collect();
    let encode = |stroke: typing::Stroke| {
        let edits = text.edits(stroke.edits.clone());
        text.apply(stroke.edits);
        Stroke {
            edits,
            cursor: text.position(stroke.cursor),
            caret: stroke.caret,
            refusal: stroke.refusal,
        }
    };
    let strokes = typing::press(&entry, offset, params.caret, params.mode, &keys);
    Ok(strokes.into_iter().map(encode).collect())
}
