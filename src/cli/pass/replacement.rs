//! A file that is replaced whole or not at all.

use crate::cli::error::{Error, Harm, Result};
use crate::cli::input::Input;
use crate::syntax::encoding::Encoding;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// The new contents of a file, which take its place only on [`Replacement::commit`].
pub struct Replacement {
    /// With symbolic links followed, so that they stay links.
    original: PathBuf,
    name: String,
    temporary: BufWriter<NamedTempFile>,
}

impl Replacement {
    pub fn of(input: &Input) -> Result<Self> {
        let name = input.name.clone();
        match &input.path {
            Some(path) if path.is_file() => {
                Self::create(path, name).map_err(|error| not_written(&input.name, error))
            }
            _ => Err(Error::NotRewritable { file: name }),
        }
    }

    fn create(path: &Path, name: String) -> io::Result<Self> {
        let original = fs::canonicalize(path)?;
        // Only within one folder is renaming sure to be a single step.
        let folder = original.parent().unwrap_or(Path::new("."));
        let temporary = tempfile::Builder::new().prefix(".sudoku-ls-").tempfile_in(folder)?;
        Ok(Self { original, name, temporary: BufWriter::new(temporary) })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.temporary.write_all(bytes).map_err(|error| not_written(&self.name, error))
    }

    pub fn write_text(&mut self, text: &str, encoding: Encoding) -> Result<()> {
        let Some(bytes) = encoding.encode(text) else {
            let reason = Harm::Unencodable { encoding: encoding.name().into() };
            return Err(Error::LeftAlone { file: self.name.clone(), reason });
        };
        self.write(&bytes)
    }

    /// What has been written so far.
    pub fn reopen(&mut self) -> Result<File> {
        let reopened = self.temporary.flush().and_then(|()| self.temporary.get_ref().reopen());
        reopened.map_err(|error| not_written(&self.name, error))
    }

    pub fn commit(self) -> Result<()> {
        replace(&self.original, self.temporary).map_err(|error| not_written(&self.name, error))
    }
}

fn replace(original: &Path, temporary: BufWriter<NamedTempFile>) -> io::Result<()> {
    let temporary = temporary.into_inner()?;
    let old = fs::metadata(original)?;
    // Renaming would get past a file's own protection.
    File::options().append(true).open(original)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; for others it becomes theirs, as with any editor.
        fchown(temporary.as_file(), Some(old.uid()), Some(old.gid())).ok();
    }
    temporary.as_file().set_permissions(old.permissions())?;
    temporary.as_file().sync_all()?;
    temporary.persist(original)?;
    Ok(())
}

fn not_written(name: &str, error: io::Error) -> Error {
    Error::NotWritten { file: name.into(), error }
}
