//! The files that documents refer to, as the core sees them: through a trait.

use super::FileError;
use path_clean::PathClean;
use std::path::{Path, PathBuf};

/// The most bytes of a document or a referenced file.
pub const DOCUMENT_LIMIT: usize = 64 << 20;
pub const EXTENSIONS: [&str; 4] = ["sudoku", "sdk", "sdm", "sdx"];

/// All that the core needs of a disk. Symbolic links are followed.
pub trait FileSystem: Send + Sync {
    /// One spelling for each file, even one that doesn't exist yet.
    fn identity(&self, path: &Path) -> PathBuf;

    fn metadata(&self, path: &Path) -> Result<Metadata, FileError>;

    /// The first `length` bytes of a regular file, decoded.
    fn text(&self, path: &Path, length: u64) -> Result<String, FileError>;

    /// What is directly in a folder, in any order.
    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf>>;

    /// The sudoku files in a folder and below, in order, without those that `.gitignore`
    /// excludes. It ends once it has visited so many files and folders of any kind.
    fn walk(&self, folder: &Path, most_visited: usize) -> Box<dyn Iterator<Item = PathBuf>>;

    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::Regular)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::Folder)
    }

    /// The text of a file, if it is a text file within the limit.
    fn read(&self, path: &Path) -> Result<String, FileError> {
        // Opening a pipe would block, so look first.
        let Metadata { kind, length, .. } = self.metadata(path)?;
        match kind {
            FileKind::Folder => return Err(FileError::Folder),
            FileKind::Special => return Err(FileError::Special),
            FileKind::Regular if length > DOCUMENT_LIMIT as u64 => return Err(FileError::TooLarge),
            FileKind::Regular => {}
        }
        let text = self.text(path, length)?;
        if text.contains('\0') { Err(FileError::Binary) } else { Ok(text) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metadata {
    pub kind: FileKind,
    pub length: u64,
    /// Changes when the file is written, replaced or made readable. `None` while the last write
    /// is so recent that another might not change it.
    pub revision: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Regular,
    Folder,
    /// A pipe, a socket or a device.
    Special,
}

pub fn has_sudoku_extension(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return false };
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The path without `.` and `..` if that still leads to `identity`; or else the identity.
pub(super) fn tidied(files: &dyn FileSystem, path: &Path, identity: &Path) -> PathBuf {
    let tidy = path.clean();
    if tidy == identity || (tidy.is_absolute() && files.identity(&tidy) == identity) {
        tidy
    } else {
        identity.to_owned()
    }
}
