//! Code actions. Where the client can resolve them, the edit is computed when one is chosen,
//! and refused if the text has changed: not every client checks the version of an edit.

use super::{commands, outdated};
use crate::analysis::DocumentId;
use crate::features::actions::{self, Action, Effect, Request};
use crate::server::publish;
use crate::server::state::State;
use crate::sudoku::Budget;
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

/// What an action was offered for.
#[derive(Serialize, Deserialize)]
struct Origin {
    uri: Url,
    /// Versions start over when a document is opened again.
    document: DocumentId,
    version: i32,
    range: Range,
}

fn find(
    state: &mut State,
    uri: &Url,
    range: Range,
    only: Option<&[String]>,
    defers: bool,
) -> Option<Vec<Action>> {
    state.locate(uri, range.start)?;
    if state.workspace.refresh_files() {
        state.workspace.settle(Budget::QUICK);
    }
    let open = state.documents.get(uri)?;
    let hint = open.hint.as_ref().map(|(hint, _)| hint);
    Some(actions::at(
        &mut state.workspace,
        &Request {
            document: open.id,
            selection: open.text.span(range),
            only,
            defers,
            settings: &open.settings,
            hint,
        },
    ))
}

pub fn list(state: &mut State, params: &CodeActionParams) -> Option<CodeActionResponse> {
    let (uri, range) = (&params.text_document.uri, params.range);
    let only: Option<Vec<String>> = params
        .context
        .only
        .as_ref()
        .filter(|only| !only.is_empty())
        .map(|only| only.iter().map(|kind| kind.as_str().into()).collect());
    let defers = state.abilities.resolves_edits;
    let found = find(state, uri, range, only.as_deref(), defers)?;
    let open = state.analysed(uri)?;
    let encode = |action: Action| {
        let mended = open
            .published
            .iter()
            .filter(|diagnostic| action.mends.is_some_and(|span| diagnostic.span == span));
        let mut encoded = CodeAction {
            kind: Some(action.kind.into()),
            diagnostics: Some(
                mended
                    .map(|diagnostic| publish::encode(diagnostic, uri, &open.text))
                    .collect::<Vec<_>>(),
            )
            .filter(|list| !list.is_empty()),
            is_preferred: action.is_preferred.then_some(true),
            title: action.title,
            ..CodeAction::default()
        };
        let command = |name, steps| {
            Some(commands::command(&encoded.title, name, uri, open.version, range.start, steps))
        };
        match action.effect {
            Effect::Edits(edits) if !defers => {
                encoded.edit = Some(state.workspace_edit([(open.id, edits)]))
            }
            Effect::Edits(_) | Effect::Deferred => {
                encoded.data = serde_json::to_value(Origin {
                    uri: uri.clone(),
                    document: open.id,
                    version: open.version,
                    range,
                })
                .ok()
            }
            Effect::Steps(steps) => encoded.command = command(commands::APPLY, Some(steps)),
            Effect::Hint => encoded.command = command(commands::HINT, None),
            Effect::NewPuzzle => encoded.command = command(commands::GENERATE, None),
        }
        encoded.into()
    };
    Some(found.into_iter().map(encode).collect())
}

pub fn resolve(state: &mut State, mut action: CodeAction) -> Result<CodeAction> {
    let Some(data) = action.data.clone() else { return Ok(action) };
    let Origin { uri, document: id, version, range } = serde_json::from_value(data)
        .map_err(|_| Error::invalid_params("this is no action of sudoku-ls"))?;
    state
        .analysed(&uri)
        .filter(|open| open.id == id && open.version == version)
        .ok_or_else(outdated)?;
    let kinds = Vec::from_iter(action.kind.iter().map(|kind| kind.as_str().to_owned()));
    match find(state, &uri, range, Some(&kinds), action.title != actions::RECOMPUTE_ALL)
        .into_iter()
        .flatten()
        .find(|found| found.title == action.title)
    {
        Some(Action { effect: Effect::Edits(edits), .. }) => {
            action.edit = Some(state.workspace_edit([(id, edits)]))
        }
        _ => return Err(outdated()),
    }
    Ok(action)
}
