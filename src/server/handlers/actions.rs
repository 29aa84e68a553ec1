//! Code actions. Where the client can resolve them, the edit is computed when one is chosen,
//! and refused if the text has changed: not every client checks the version of an edit.

use super::{commands, outdated, referring};
use crate::analysis::DocumentId;
use crate::features::actions::{self, Action, Effect, Request};
use crate::features::change::Change;
use crate::server::publish;
use crate::server::state::{Shared, State};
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
    let encode = |action| encode(state, uri, range, action).map(Into::into);
    Some(found.into_iter().filter_map(encode).collect())
}

/// `None` for an action whose edit is needed now, and is refused.
fn encode(state: &mut State, uri: &Url, range: Range, action: Action) -> Option<CodeAction> {
    let open = state.analysed(uri)?;
    let (id, version) = (open.id, open.version);
    let mended = open.published.iter().filter(|diagnostic| action.mends == Some(diagnostic.span));
    let mended: Vec<_> =
        mended.map(|diagnostic| publish::encode(diagnostic, uri, &open.text)).collect();
    let command =
        |name, steps| commands::command(&action.title, name, uri, version, range.start, steps);
    let mut encoded = CodeAction {
        title: action.title.clone(),
        kind: Some(action.kind.into()),
        diagnostics: (!mended.is_empty()).then_some(mended),
        is_preferred: action.is_preferred.then_some(true),
        command: match &action.effect {
            Effect::Change(change) => {
                commands::new_cursor(state, uri, change).map(|cursor| commands::go_to(uri, cursor))
            }
            Effect::Deferred => None,
            Effect::Steps(steps) => Some(command(commands::APPLY, Some(steps.clone()))),
            Effect::Hint => Some(command(commands::HINT, None)),
            Effect::NewPuzzle => Some(command(commands::GENERATE, None)),
        },
        ..CodeAction::default()
    };
    match action.effect {
        Effect::Change(change) if !state.abilities.resolves_edits => {
            encoded.edit = Some(referring::edit_of_open(state, id, change).ok()?);
        }
        Effect::Change(_) | Effect::Deferred => {
            let origin = Origin { uri: uri.clone(), document: id, version, range };
            encoded.data = serde_json::to_value(origin).ok();
        }
        Effect::Steps(_) | Effect::Hint | Effect::NewPuzzle => {}
    }
    Some(encoded)
}

/// The document and the change of an action that was listed without its edit.
pub fn find_again(state: &mut State, action: &CodeAction) -> Result<Option<(Url, Change)>> {
    let Some(data) = action.data.clone() else { return Ok(None) };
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
        Some(Action { effect: Effect::Change(change), .. }) => Ok(Some((uri, change))),
        _ => Err(outdated()),
    }
}

pub async fn resolve(
    shared: &Shared,
    mut action: CodeAction,
    found: Option<(Url, Change)>,
) -> Result<CodeAction> {
    if let Some((uri, change)) = found {
        action.edit = Some(referring::whole_edit(shared, &uri, change).await?);
    }
    Ok(action)
}
