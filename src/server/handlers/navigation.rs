//! Following references: definitions, uses, renaming, links, and files that move.

use super::search::{self, Scope};
use crate::analysis::{DocumentId, FileSystem, files};
use crate::disk::Disk;
use crate::features::moves::{self, FileMove};
use crate::features::{Refusal, navigation};
use crate::server::documents::Edition;
use crate::server::error::{RequestError, Result};
use crate::server::handle::{Handle, aside};
use crate::server::state::State;
use crate::server::view::{Cursor, EncodedEdit, View};
use tower_lsp::lsp_types::*;

pub fn definition(Cursor { view, open, offset }: Cursor) -> Option<GotoDefinitionResponse> {
    let place = navigation::definition(view.workspace, open.id, offset)?;
    Some(view.locations([navigation::location(view.workspace, place)]).pop()?.into())
}

pub fn prepare_rename(Cursor { view, open, offset }: Cursor) -> Option<PrepareRenameResponse> {
    let name = navigation::name_at(view.workspace, open.id, offset)?;
    Some(PrepareRenameResponse::Range(open.text.range(name.span)))
}

pub fn links(view: View, uri: &Url) -> Option<Vec<DocumentLink>> {
    let open = view.documents.analysed(uri)?;
    let encode = |link: navigation::Link| {
        let target = Some(view.uri(link.file)?);
        Some(DocumentLink { range: open.text.range(link.span), target, tooltip: None, data: None })
    };
    Some(navigation::links(view.workspace, open.id).into_iter().filter_map(encode).collect())
}

/// Runs a query at a place, on a snapshot with every file that has references. Gives its result
/// and the edition that this is for; `None` if the document is not open.
async fn with_referring_files<T: Send + 'static>(
    server: &Handle,
    at: TextDocumentPositionParams,
    query: impl FnOnce(Cursor, &[DocumentId]) -> T + Send + 'static,
) -> Result<Option<(T, Edition)>> {
    let found = server.ask(move |state| {
        let cursor = state.cursor_at(&at)?;
        Some((cursor.open.edition(), cursor.offset, state.snapshot()))
    });
    let Some((edition, offset, mut snapshot)) = found.await? else { return Ok(None) };
    let searched = aside(move |budget| {
        let documents =
            search::load_around(&mut snapshot, edition.document, &Scope::referring(), budget);
        Some((query(snapshot.cursor(edition.document, offset)?, &documents), edition))
    });
    searched.await
}

pub async fn references(server: &Handle, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
    let query = move |Cursor { view, open, offset }: Cursor, documents: &[DocumentId]| {
        let place = navigation::subject(view.workspace, open.id, offset)?;
        let mut locations = navigation::uses(view.workspace, documents, place);
        if params.context.include_declaration {
            locations.insert(0, navigation::location(view.workspace, place));
        }
        Some(view.locations(locations))
    };
    let Some((locations, edition)) =
        with_referring_files(server, params.text_document_position, query).await?
    else {
        return Ok(None);
    };
    search::confirm(server, vec![edition]).await?;
    Ok(locations)
}

pub async fn rename(server: &Handle, params: RenameParams) -> Result<WorkspaceEdit> {
    let query = move |Cursor { view, open, offset }: Cursor, documents: &[DocumentId]| {
        let name = navigation::name_at(view.workspace, open.id, offset).ok_or(Refusal::NoName)?;
        let edits = navigation::rename(view.workspace, documents, name.place, &params.new_name)?;
        if edits.iter().any(|&(id, _)| view.documents.get(id).is_some_and(|open| open.is_revision))
        {
            return Err(RequestError::Revision);
        }
        Ok(view.workspace_edit(edits)?)
    };
    let searched = with_referring_files(server, params.text_document_position, query).await?;
    let (renamed, asked) = searched.ok_or(Refusal::NoName)?;
    let EncodedEdit { edit, mut editions } = renamed?;
    editions.push(asked);
    search::confirm(server, editions).await?;
    Ok(edit)
}

/// The edits that must come before files are renamed or moved.
pub async fn will_move(server: &Handle, mut moves: Vec<FileMove>) -> Result<Option<WorkspaceEdit>> {
    // Editors ask about every file, and wait for the answer.
    let found = server.ask(move |state| {
        moves.retain(|one| may_matter(one, state));
        let folder = moves.first()?.old.parent().map(ToOwned::to_owned);
        Some((moves, folder, state.snapshot()))
    });
    let Some((moves, folder, mut snapshot)) = found.await? else { return Ok(None) };
    let searched = aside(move |budget| {
        let documents = search::load(&mut snapshot, folder.as_deref(), &Scope::referring(), budget);
        let edits = moves::edits(&snapshot.workspace, &documents, &moves);
        (!edits.is_empty()).then(|| snapshot.view().workspace_edit(edits)).transpose()
    });
    let Some(EncodedEdit { edit, editions }) = searched.await?? else { return Ok(None) };
    search::confirm(server, editions).await?;
    Ok(Some(edit))
}

fn may_matter(FileMove { old, .. }: &FileMove, state: &State) -> bool {
    files::has_sudoku_extension(old)
        || Disk.is_folder(old)
        || state.workspace.is_referred_to(&Disk.identity(old))
}
