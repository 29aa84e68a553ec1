//! Keeps references right when files or folders are renamed or moved.
//!
//! Paths are compared as they are spelled, so that a reference through a link stays one.

use super::references::{self, WrittenReference};
use crate::analysis::{DocumentId, Workspace};
use crate::syntax::{Edit, Reference, Target};
use path_clean::PathClean;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// A file or a folder that is about to get another path.
pub struct FileMove {
    pub old: PathBuf,
    pub new: PathBuf,
}

impl FileMove {
    /// Where a path will be, if this moves it.
    pub fn of(&self, path: &Path) -> Option<PathBuf> {
        let inside = path.strip_prefix(&self.old).ok()?;
        Some(self.new.components().chain(inside.components()).collect())
    }
}

fn moved(moves: &[FileMove], path: &Path) -> PathBuf {
    moves.iter().find_map(|one| one.of(path)).unwrap_or_else(|| path.to_owned())
}

/// The edits of the references to what moves, and of those in it.
pub fn edits(
    workspace: &Workspace,
    documents: &[DocumentId],
    moves: &[FileMove],
) -> Vec<(DocumentId, Edit)> {
    let edit = |written: WrittenReference| {
        let followed = followed(workspace, &written, moves)?;
        Some((written.document, Edit::new(written.span(), followed.to_string())))
    };
    references::written_in(workspace, documents).into_iter().filter_map(edit).collect()
}

/// The reference as it must read after the moves; `None` if it can stay.
fn followed(
    workspace: &Workspace,
    written: &WrittenReference,
    moves: &[FileMove],
) -> Option<Reference> {
    let folder = workspace.folder(written.document)?;
    let (path, target) = match written.reference {
        Reference { path: Some(path), target, .. } => (path, target.clone()),
        // A name that no grid has means a file.
        Reference { target: Some(target @ Target::Name(name)), .. }
            if workspace.document(written.document).find(target).is_none()
                && workspace.files().is_file(&folder.join(name)) =>
        {
            (name, None)
        }
        _ => return None,
    };
    let new_file = moved(moves, &folder.join(path).clean());
    let new_folder = match workspace.path(written.document) {
        Some(own) if own.parent() == Some(folder) => moved(moves, own).parent()?.to_owned(),
        _ => folder.to_owned(),
    };
    if new_folder.join(path).clean() == new_file {
        return None;
    }
    let is_absolute = Path::new(path).is_absolute();
    let new_path = if is_absolute { new_file } else { pathdiff::diff_paths(new_file, new_folder)? };
    let mut new_path = new_path.to_str()?.replace(MAIN_SEPARATOR, "/");
    // Without a dot or a slash, it would read as a grid's name or number.
    if Target::parse(&new_path).is_some() {
        new_path.insert_str(0, "./");
    }
    Some(Reference { path: Some(new_path), target, ..written.reference.clone() })
}
