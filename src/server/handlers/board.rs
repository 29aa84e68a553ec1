//! The requests behind the editors' boards.

use super::{aside, commands, no_grid, outdated, refusal};
use crate::features::board::{self, Picture};
use crate::features::{actions, change, player};
use crate::server::Event;
use crate::server::state::{Shared, State};
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Range, TextDocumentPositionParams, TextEdit};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    version: i32,
    title: String,
    symbols: Vec<String>,
    cursor: Option<usize>,
    ranges: Vec<Range>,
    picture: Picture,
    can_start: bool,
    is_solved: bool,
}

#[derive(Deserialize)]
pub struct SetCell {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    version: i32,
    cell: usize,
    symbol: String,
}

#[derive(Deserialize)]
pub struct Play {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    steps: Option<String>,
}

pub async fn board(shared: &Shared, at: TextDocumentPositionParams) -> Result<Option<Board>> {
    let (entry, offset, text, version, hint) = {
        let mut state = shared.lock();
        let Some((entry, offset, text)) = state.entry(&at.text_document.uri, at.position) else {
            return Ok(None);
        };
        let open = &state.documents[&at.text_document.uri];
        (entry, offset, text, open.version, open.hint.clone().map(|(hint, _)| hint))
    };
    aside(move || {
        let (body, picture) = (entry.body()?, board::picture(&entry, hint.as_ref())?);
        let shape = body.shape();
        Some(Board {
            version,
            title: entry.title(),
            symbols: shape.digits().map(|digit| body.symbols.write(digit)).collect(),
            cursor: body.cell_at(offset - entry.start).map(|cell| shape.index(cell)),
            ranges: shape
                .cells()
                .map(|cell| text.range(body.span(cell).shifted(entry.start)))
                .collect(),
            picture,
            can_start: actions::puzzle_to_solve(&entry).is_ok(),
            is_solved: entry.is_solved(),
        })
    })
    .await
}

pub fn set_cell(state: &mut State, params: &SetCell) -> Result<Vec<TextEdit>> {
    let uri = &params.at.text_document.uri;
    state.analysed(uri).filter(|open| open.version == params.version).ok_or_else(outdated)?;
    let (entry, _, text) = state.entry(uri, params.at.position).ok_or_else(no_grid)?;
    Ok(text.edits(change::set_symbol(&entry, params.cell, &params.symbol).map_err(refusal)?))
}

pub async fn play(shared: &Shared, Play { at, steps }: Play) -> Result<Vec<Picture>> {
    let (entry, ..) =
        shared.lock().entry(&at.text_document.uri, at.position).ok_or_else(no_grid)?;
    // The pictures hide a hint, whose next stage must not write what the user never saw.
    if let Some(open) = shared.lock().documents.get_mut(&at.text_document.uri) {
        open.must_publish |= open.hint.take().is_some();
        shared.events.send(Event::Results).ok();
    }
    let steps = match steps.filter(|steps| !steps.trim().is_empty()) {
        Some(steps) => steps,
        None => player::own_steps(&entry).map_err(refusal)?,
    };
    if steps.trim().eq_ignore_ascii_case("explain") {
        return aside(move || player::explain(&entry)).await?.map_err(refusal);
    }
    let program = commands::program(shared, entry.place.document, &steps).await?;
    aside(move || player::play(&entry, &program)).await?.map_err(refusal)
}
