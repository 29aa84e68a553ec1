//! Work that needs the files which refer to a document, open or not.

use super::{aside, outdated, refusal};
use crate::analysis::DocumentId;
use crate::features::change::Change;
use crate::features::navigation;
use crate::features::sequel::Sequel;
use crate::server::Event;
use crate::server::state::{Shared, State};
use crate::syntax::Edit;
use std::path::{Path, PathBuf};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Url, WorkspaceEdit};

/// How many files and folders an action looks at. It must feel instant even in a home folder.
const MOST_VISITED_BY_ACTIONS: usize = 20_000;

/// The workspace's folders, after `own` if that lies outside them.
pub fn search_folders(state: &State, own: Option<&Path>) -> Vec<PathBuf> {
    let own = own.filter(|own| !state.folders.iter().any(|folder| own.starts_with(folder)));
    own.map(Path::to_owned).into_iter().chain(state.folders.iter().cloned()).collect()
}

/// Searches with the open documents and these files, and lets go of the files afterwards.
pub fn with_files<T>(
    shared: &Shared,
    paths: &[PathBuf],
    search: impl FnOnce(&mut State, &[DocumentId]) -> T,
) -> T {
    let state = &mut *shared.lock();
    state.refresh_files(&shared.client);
    shared.events.send(Event::Results).ok();
    let before = state.workspace.files_version();
    let mut documents = state.editable_documents();
    documents.extend(paths.iter().filter_map(|path| state.workspace.load(path).ok()));
    documents.sort();
    documents.dedup();
    let found = search(state, &documents);
    state.workspace.drop_files_since(before);
    found
}

/// Searches with the files whose text has `needle`, unless the document changes meanwhile.
pub async fn with_referring_files<T>(
    shared: &Shared,
    uri: &Url,
    needle: String,
    most_visited: usize,
    search: impl FnOnce(&mut State, &[DocumentId]) -> T,
) -> Result<T> {
    let edition = |state: &State| state.analysed(uri).map(|open| (open.id, open.version));
    let (asked, folders) = {
        let state = shared.lock();
        let own = state.analysed(uri).and_then(|open| state.workspace.folder(open.id));
        (edition(&state), search_folders(&state, own))
    };
    let paths = aside(move || navigation::files_with(&folders, &needle, most_visited)).await?;
    // Positions would mean other places.
    if edition(&shared.lock()) != asked {
        return Err(outdated());
    }
    Ok(with_files(shared, &paths, search))
}

/// A change of an open document, with all that follows from it in the files that name it.
pub async fn whole_edit(shared: &Shared, uri: &Url, change: Change) -> Result<WorkspaceEdit> {
    let (id, name) = {
        let state = shared.lock();
        let open = state.analysed(uri).ok_or_else(outdated)?;
        let concerns_others = match change.sequel {
            Some(Sequel::NewGrid { entries_before, .. }) => {
                entries_before < state.workspace.document(open.id).entry_count()
            }
            Some(Sequel::Transformed { .. }) => true,
            None => false,
        };
        let name = open.path.as_deref().and_then(Path::file_name).filter(|_| concerns_others);
        (open.id, name.map(|name| name.to_string_lossy().into_owned()))
    };
    let Some(name) = name else { return edit_of_open(&mut shared.lock(), id, change) };
    let search =
        |state: &mut State, documents: &[DocumentId]| edit_of(state, documents, id, change);
    with_referring_files(shared, uri, name, MOST_VISITED_BY_ACTIONS, search).await?
}

/// A change, with what follows from it in the open documents.
pub fn edit_of_open(state: &mut State, id: DocumentId, change: Change) -> Result<WorkspaceEdit> {
    let documents = state.editable_documents();
    edit_of(state, &documents, id, change)
}

fn edit_of(
    state: &mut State,
    documents: &[DocumentId],
    id: DocumentId,
    Change { edits, sequel }: Change,
) -> Result<WorkspaceEdit> {
    let mut all: Vec<(DocumentId, Edit)> = edits.into_iter().map(|edit| (id, edit)).collect();
    if let Some(sequel) = sequel {
        // First, since a number at the end of a block comes before a grid that is inserted there.
        all.splice(0..0, sequel.edits(&mut state.workspace, documents).map_err(refusal)?);
    }
    Ok(state.workspace_edit(all))
}
