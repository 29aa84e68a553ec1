//! Files on disk that documents refer to.

use crate::syntax::encoding;
use path_clean::PathClean;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const DOCUMENT_LIMIT: usize = 64 << 20;
pub const EXTENSIONS: [&str; 4] = ["sudoku", "sdk", "sdm", "sdx"];
/// No system opens a longer path, and looking one up folder by folder would take long.
pub const LONGEST_PATH: usize = 4096;
/// Two writes within this time may leave the same time on the file.
const CLOCK_TICK: Duration = Duration::from_millis(50);

/// What changes when a file is written, replaced, removed or made readable.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    file: Option<(u64, [Option<SystemTime>; 2], fs::Permissions)>,
    is_recent: bool,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let file = fs::metadata(path).ok();
        let age = file.as_ref().and_then(|file| file.modified().ok()?.elapsed().ok());
        Self {
            file: file.map(|file| {
                (file.len(), [file.modified().ok(), file.created().ok()], file.permissions())
            }),
            is_recent: age.is_some_and(|age| age < CLOCK_TICK),
        }
    }

    pub fn may_be_outdated(&self, path: &Path) -> bool {
        self.is_recent || Self::of(path).file != self.file
    }
}

/// One spelling for each file, even one that doesn't exist yet.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| {
        match (path.parent(), path.components().next_back()) {
            (Some(parent), Some(Component::Normal(name))) => identity(&parent.join(".")).join(name),
            _ => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
        }
    })
}

/// The path without `.` and `..` if that still leads to `wanted`, an identity; or else that.
pub fn tidied(path: &Path, wanted: &Path) -> PathBuf {
    let tidy = path.clean();
    if tidy == wanted || (tidy.is_absolute() && identity(&tidy) == wanted) {
        tidy
    } else {
        wanted.to_owned()
    }
}

/// Why a file can't be opened, as the end of a sentence that starts with its name.
pub fn explain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "does not exist".into(),
        io::ErrorKind::IsADirectory => "is a folder".into(),
        io::ErrorKind::PermissionDenied => "can't be read: permission denied".into(),
        _ => format!("can't be read: {error}"),
    }
}

/// The text of a regular file, or a reason like those of [`explain`].
pub fn read(path: &Path) -> Result<String, String> {
    // Opening a pipe would block, so look first.
    let file = fs::metadata(path).map_err(|error| explain(&error))?;
    if !file.is_file() {
        return Err(if file.is_dir() { "is a folder" } else { "is not a regular file" }.into());
    }
    if file.len() > DOCUMENT_LIMIT as u64 {
        return Err("is larger than the limit of 64 MiB".into());
    }
    let text = File::open(path)
        .and_then(|open| encoding::read_to_string(open.take(file.len())))
        .map_err(|error| explain(&error))?;
    if text.contains('\0') { Err("is not a text file".into()) } else { Ok(text) }
}

pub fn has_sudoku_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// The sudoku files in a folder and below, in order, without those that .gitignore excludes.
/// It ends once it has visited so many files and folders of any kind.
pub fn walk(
    folder: &Path,
    most_visited: usize,
) -> impl Iterator<Item = Result<PathBuf, ignore::Error>> + use<> {
    let entries =
        ignore::WalkBuilder::new(folder).require_git(false).sort_by_file_name(Ord::cmp).build();
    let paths = entries.take(most_visited).map(|entry| entry.map(ignore::DirEntry::into_path));
    paths.filter(|path| {
        path.as_ref().map_or(true, |path| has_sudoku_extension(path) && path.is_file())
    })
}
