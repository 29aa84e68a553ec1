//! From a change of one document to an edit of the workspace, and having the client make it.

use super::search::{self, Scope};
use crate::analysis::{DocumentId, Entry};
use crate::features::change::Change;
use crate::features::{Refusal, audit, sequel};
use crate::server::documents::{Edition, Open};
use crate::server::error::{RequestError, Result};
use crate::server::handle::{Handle, aside};
use crate::server::state::State;
use crate::server::view::{EncodedEdit, Snapshot, View};
use crate::syntax::{Edit, printable};
use serde_json::Value;
use std::time::Duration;
use tower_lsp::lsp_types::request::{ApplyWorkspaceEdit, ShowDocument};
use tower_lsp::lsp_types::*;

/// How long a command waits to hear that its edit was made. A simple client doesn't answer
/// until the command has ended.
const PATIENCE: Duration = Duration::from_secs(2);

/// Where the cursor belongs after a change, if it should move and the client can move it.
pub fn new_cursor(view: View, open: &Open, change: &Change) -> Option<Position> {
    let cursor = change.cursor?;
    if !view.abilities.shows_documents {
        return None;
    }
    let mut text = open.text.clone();
    text.apply(change.edits.clone());
    Some(text.position(cursor))
}

/// Returns once the cursor is there, so that a client which waits can send its next key.
pub async fn move_cursor(server: &Handle, uri: Url, position: Position) {
    let selection = Some(Range::new(position, position));
    let params = ShowDocumentParams { uri, external: None, take_focus: Some(false), selection };
    server.client.request::<ShowDocument>(params).await.ok();
}

/// The audited edits of the grid at a place, for a board that applies them itself.
pub fn of_entry(
    state: &mut State,
    at: &TextDocumentPositionParams,
    version: i32,
    edits_of: impl FnOnce(&Entry) -> std::result::Result<Vec<Edit>, Refusal>,
) -> Result<Vec<TextEdit>> {
    state.documents.at_version(&at.text_document.uri, version)?;
    let cursor = state.cursor_at(at).ok_or(Refusal::NoGrid)?;
    let edits = edits_of(&cursor.entry().ok_or(Refusal::NoGrid)?)?;
    audit::check(cursor.view.workspace.document(cursor.open.id), &edits)?;
    Ok(cursor.open.text.edits(edits))
}

/// A change, with what follows from it in the open documents.
pub fn in_open_documents(view: View, id: DocumentId, change: Change) -> Result<WorkspaceEdit> {
    let documents = if change.sequel.is_some() { view.documents.editable() } else { Vec::new() };
    Ok(with_sequel(view, &documents, id, change)?.edit)
}

fn with_sequel(
    view: View,
    documents: &[DocumentId],
    id: DocumentId,
    change: Change,
) -> Result<EncodedEdit> {
    // These come first, since a number at the end of a block is before a grid inserted there.
    let mut edits: Vec<(DocumentId, Edit)> = match &change.sequel {
        Some(sequel) => sequel::edits(sequel, view.workspace, documents)?,
        None => Vec::new(),
    };
    edits.extend(change.edits.into_iter().map(|edit| (id, edit)));
    Ok(view.workspace_edit(edits)?)
}

/// How a change becomes an edit.
enum Plan {
    Done(WorkspaceEdit),
    Search(Box<Snapshot>, Scope, Change),
}

/// A change, with all that follows from it in the files that name its document.
pub async fn in_all_files(
    server: &Handle,
    edition: Edition,
    change: Change,
) -> Result<WorkspaceEdit> {
    let id = edition.document;
    let plan = server.ask(move |state| -> Result<Plan> {
        let file_name =
            state.documents.unchanged(edition)?.path.as_deref().and_then(|path| path.file_name());
        match (file_name, &change.sequel) {
            (Some(name), Some(sequel))
                if sequel::may_reach_other_files(sequel, &state.workspace) =>
            {
                let scope = Scope::mentioning(name.to_string_lossy().into());
                Ok(Plan::Search(Box::new(state.snapshot()), scope, change))
            }
            _ => in_open_documents(state.view(), id, change).map(Plan::Done),
        }
    });
    let (mut snapshot, scope, change) = match plan.await?? {
        Plan::Done(edit) => return Ok(edit),
        Plan::Search(snapshot, scope, change) => (snapshot, scope, change),
    };
    let searched = aside(move |budget| {
        let documents = search::load_around(&mut snapshot, id, &scope, budget);
        with_sequel(snapshot.view(), &documents, id, change)
    });
    let EncodedEdit { edit, editions } = searched.await??;
    search::confirm(server, editions).await?;
    Ok(edit)
}

/// A change that a command has the client make.
pub struct Proposal {
    pub edition: Edition,
    /// For the editor's history of edits.
    pub label: String,
    pub change: Change,
    /// What to tell the user once it is made.
    pub report: Option<String>,
}

pub async fn propose(
    server: &Handle,
    Proposal { edition, label, change, report }: Proposal,
) -> Result<()> {
    let prepared = server.ask(move |state| {
        if !state.abilities.applies_edits {
            return Err(RequestError::CannotEdit);
        }
        let open = state.documents.unchanged(edition)?;
        let cursor =
            new_cursor(state.view(), open, &change).map(|position| (open.uri.clone(), position));
        Ok((change, cursor))
    });
    let (change, cursor) = prepared.await??;
    let edit = in_all_files(server, edition, change).await?;
    let answer = server
        .client
        .request::<ApplyWorkspaceEdit>(ApplyWorkspaceEditParams { label: Some(label), edit });
    let server = server.clone();
    let aftermath = tokio::spawn(async move {
        let answer = answer.await.unwrap_or_default();
        if answer["applied"] != true {
            return server.client.warn(not_applied(&answer));
        }
        if let Some(report) = report {
            server.client.inform(format!("Sudoku: {report}"));
        }
        if let Some((uri, position)) = cursor {
            move_cursor(&server, uri, position).await;
        }
    });
    tokio::time::timeout(PATIENCE, aftermath).await.ok();
    Ok(())
}

fn not_applied(answer: &Value) -> String {
    match answer["failureReason"].as_str() {
        Some(reason) => {
            format!("Sudoku: the editor did not make the change: {}", printable(reason))
        }
        None => "Sudoku: the editor did not make the change".into(),
    }
}
