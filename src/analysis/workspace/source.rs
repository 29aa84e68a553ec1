//! A document with where it comes from, and reading one from a file.

use crate::analysis::files::{self, Metadata};
use crate::analysis::{Document, FileError, FileSystem};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Source {
    /// Shared with snapshots, and copied if it changes while one lives.
    pub document: Arc<Document>,
    /// What its references are relative to.
    pub folder: Option<Arc<Path>>,
    pub identity: Option<PathBuf>,
    /// The file's path as the user knows it, which may lead through links.
    pub spelling: Option<PathBuf>,
    pub is_open: bool,
    /// Whether its verdicts include the clues that a puzzle doesn't need.
    pub wants_redundant: bool,
}

/// A file that references need. Any thread may read it.
#[derive(Clone)]
pub struct FileRequest {
    pub(super) identity: PathBuf,
    /// One of the paths that lead to it.
    pub(super) spelling: Arc<Path>,
}

pub struct LoadedFile {
    pub(super) identity: PathBuf,
    /// From before it was read, so that a change meanwhile shows as one.
    pub(super) metadata: Option<Metadata>,
    pub(super) content: Result<Source, FileError>,
}

impl FileRequest {
    pub fn read(&self, files: &dyn FileSystem) -> LoadedFile {
        let metadata = files.metadata(&self.identity).ok();
        let content = files.read(&self.identity).map(|text| self.source(files, &text));
        LoadedFile { identity: self.identity.clone(), metadata, content }
    }

    /// What stands for the file if reading it panics.
    pub fn give_up(&self) -> LoadedFile {
        LoadedFile {
            identity: self.identity.clone(),
            metadata: None,
            content: Err(FileError::Panicked),
        }
    }

    fn source(&self, files: &dyn FileSystem, text: &str) -> Source {
        let spelling = files::tidied(files, &self.spelling, &self.identity);
        // A link to a file stands in another folder than the one that its references mean.
        let folder = self.identity.parent().map(|real_folder| {
            files::tidied(files, spelling.parent().unwrap_or(real_folder), real_folder).into()
        });
        Source {
            document: Arc::new(Document::of_file(text, Some(&self.identity))),
            folder,
            identity: Some(self.identity.clone()),
            spelling: Some(spelling),
            is_open: false,
            wants_redundant: false,
        }
    }
}
