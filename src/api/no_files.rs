//! A file system with nothing in it, since the library follows references only within one text.

use crate::analysis::files::Metadata;
use crate::analysis::{FileError, FileSystem};
use std::path::{Path, PathBuf};

pub(super) struct NoFiles;

impl FileSystem for NoFiles {
    fn identity(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn metadata(&self, _: &Path) -> Result<Metadata, FileError> {
        Err(FileError::Missing)
    }

    fn text(&self, _: &Path, _: u64) -> Result<String, FileError> {
        Err(FileError::Missing)
    }

    fn list(&self, _: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(std::iter::empty())
    }

    fn walk(&self, _: &Path, _: usize) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(std::iter::empty())
    }
}
