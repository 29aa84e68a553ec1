//! From the URIs of documents and folders to paths.

use std::path::{Path, PathBuf};
use tower_lsp::lsp_types::Url;

/// Not every URI is a file: Neovim's unnamed buffers arrive as `file://`.
pub fn path_of(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() != "file" {
        return None;
    }
    uri.to_file_path().ok().filter(|path| path.file_name().is_some())
}

/// The same for a text that may not even be a URI.
pub fn path_of_text(uri: &str) -> Option<PathBuf> {
    path_of(&Url::parse(uri).ok()?)
}

/// The folder of the file that a URI such as `git:/puzzles/a.sudoku?HEAD` is a revision of.
pub fn folder_of_revision(uri: &Url) -> Option<PathBuf> {
    if matches!(uri.scheme(), "file" | "untitled") || !uri.path().starts_with('/') {
        return None;
    }
    let path = path_of_text(&format!("file://{}", uri.path()))?;
    // Every machine has a root, so that says nothing about the URI.
    path.parent().filter(|folder| folder.parent().is_some() && folder.is_dir()).map(Path::to_owned)
}
