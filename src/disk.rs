//! The machine's own files, behind the core's [`FileSystem`].

use crate::analysis::files::{FileKind, Metadata, has_sudoku_extension};
use crate::analysis::{FileError, FileSystem};
use crate::syntax::encoding;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

/// Two writes within this time may leave the same time on the file.
const CLOCK_TICK: Duration = Duration::from_millis(50);

pub struct Disk;

impl Disk {
    /// As [`FileSystem::walk`], for any kind of file, and with an error for each folder that can't
    /// be read.
    pub fn files_in<Test: Fn(&Path) -> bool>(
        folder: &Path,
        most_visited: usize,
        is_wanted: Test,
    ) -> impl Iterator<Item = Result<PathBuf, ignore::Error>> + use<Test> {
        let mut walk = ignore::WalkBuilder::new(folder);
        let visited =
            walk.require_git(false).sort_by_file_name(Ord::cmp).build().take(most_visited);
        let paths = visited.map(|entry| entry.map(ignore::DirEntry::into_path));
        paths.filter(move |found| match found {
            Ok(path) => is_wanted(path) && path.is_file(),
            Err(_) => true,
        })
    }
}

impl FileSystem for Disk {
    fn identity(&self, path: &Path) -> PathBuf {
        if let Ok(real) = fs::canonicalize(path) {
            return real;
        }
        match (path.parent(), path.components().next_back()) {
            // The dot stands for the current folder where the parent is empty.
            (Some(parent), Some(Component::Normal(name))) => {
                self.identity(&parent.join(".")).join(name)
            }
            _ => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
        }
    }

    fn metadata(&self, path: &Path) -> Result<Metadata, FileError> {
        let metadata = fs::metadata(path)?;
        let kind = if metadata.is_file() {
            FileKind::Regular
        } else if metadata.is_dir() {
            FileKind::Folder
        } else {
            FileKind::Special
        };
        Ok(Metadata { kind, length: metadata.len(), revision: revision(&metadata) })
    }

    fn text(&self, path: &Path, length: u64) -> Result<String, FileError> {
        Ok(encoding::read_to_string(File::open(path)?.take(length))?)
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()))
    }

    fn walk(&self, folder: &Path, most_visited: usize) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(Self::files_in(folder, most_visited, has_sudoku_extension).flatten())
    }
}

fn revision(metadata: &fs::Metadata) -> Option<u64> {
    let modified = metadata.modified().ok();
    if modified.and_then(|time| time.elapsed().ok()).is_some_and(|age| age < CLOCK_TICK) {
        return None;
    }
    #[cfg(unix)]
    let permissions = std::os::unix::fs::PermissionsExt::mode(&metadata.permissions());
    #[cfg(not(unix))]
    let permissions = metadata.permissions().readonly();
    let mut hasher = DefaultHasher::new();
    (modified, metadata.created().ok(), permissions).hash(&mut hasher);
    Some(hasher.finish())
}

/// Standard output without the buffer that splits each write at its last line end.
pub fn unbuffered_stdout() -> std::io::Result<File> {
    #[cfg(windows)]
    let own = std::os::windows::io::AsHandle::as_handle(&std::io::stdout()).try_clone_to_owned();
    #[cfg(not(windows))]
    let own = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned();
    own.map(Into::into)
}
