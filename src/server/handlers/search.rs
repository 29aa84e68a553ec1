//! Finds the files that may refer to a document, open or not, and loads them into a snapshot.

use crate::analysis::{DocumentId, FileSystem};
use crate::server::documents::Edition;
use crate::server::error::Result;
use crate::server::handle::Handle;
use crate::server::view::Snapshot;
use crate::sudoku::Budget;
use std::path::{Path, PathBuf};

/// How many files and folders an action looks at. It must feel instant even in a home folder.
const MOST_VISITED_BY_ACTIONS: usize = 20_000;

/// Which files a search reads.
pub struct Scope {
    /// What their text must have.
    needle: String,
    /// Of each folder's files and folders.
    most_visited: usize,
}

impl Scope {
    /// Every file that has a reference.
    pub fn referring() -> Self {
        Self { needle: "@".into(), most_visited: usize::MAX }
    }

    /// Every file that has a name.
    pub fn naming() -> Self {
        Self { needle: "[".into(), most_visited: usize::MAX }
    }

    /// The files near at hand that mention this one, for an action that the user waits for.
    pub fn mentioning(file_name: String) -> Self {
        Self { needle: file_name, most_visited: MOST_VISITED_BY_ACTIONS }
    }

    /// The files in these folders with their texts, until the budget is cancelled.
    pub fn files(
        &self,
        files: &dyn FileSystem,
        folders: &[PathBuf],
        budget: Budget,
    ) -> impl Iterator<Item = (PathBuf, String)> {
        let paths = folders.iter().flat_map(|folder| files.walk(folder, self.most_visited));
        paths.take_while(move |_| !budget.is_cancelled()).filter_map(|path| {
            let text = files.read(&path).ok()?;
            text.contains(&self.needle).then_some((path, text))
        })
    }
}

/// Gives the open documents and the files of the scope, with all that they refer to loaded.
/// It looks in the workspace's roots, and in `own_folder` if that lies outside them.
pub fn load(
    snapshot: &mut Snapshot,
    own_folder: Option<&Path>,
    scope: &Scope,
    budget: Budget,
) -> Vec<DocumentId> {
    snapshot.refresh_files();
    let Snapshot { workspace, documents, roots, .. } = snapshot;
    let outside = own_folder.filter(|own| !roots.iter().any(|root| own.starts_with(root)));
    let folders: Vec<PathBuf> =
        outside.map(Path::to_owned).into_iter().chain(roots.iter().cloned()).collect();
    let files = workspace.files().clone();
    let mut found = documents.editable();
    found.extend(
        scope.files(&*files, &folders, budget).filter_map(|(path, _)| workspace.load(&path).ok()),
    );
    found.sort();
    found.dedup();
    for &id in found.iter().take_while(|_| !budget.is_cancelled()) {
        workspace.load_references_of(id);
    }
    found
}

/// The same for the files around an open document.
pub fn load_around(
    snapshot: &mut Snapshot,
    id: DocumentId,
    scope: &Scope,
    budget: Budget,
) -> Vec<DocumentId> {
    let folder = snapshot.workspace.origin(id).folder;
    load(snapshot, folder.as_deref(), scope, budget)
}

/// Fails if one of the documents has changed during a search, so that its places are others.
pub async fn confirm(server: &Handle, editions: Vec<Edition>) -> Result<()> {
    server
        .ask(move |state| {
            editions.iter().try_for_each(|&edition| state.documents.unchanged(edition).map(drop))
        })
        .await?
}
