//! A file that is replaced whole or not at all.

use super::read_back::ReadBack;
use crate::cli::error::{Error, Harm, Result};
use crate::cli::input::Input;
use crate::cli::stamp::Stamp;
use crate::cli::temporary::Temporary;
use crate::syntax::encoding::Encoding;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// The new contents of a file, which take its place only on [`Replacement::commit`].
pub struct Replacement {
    /// With symbolic links followed, so that they stay links.
    original: PathBuf,
    /// That of the original before it was read.
    stamp: Stamp,
    name: String,
    /// The error counts only once it is known that the file changes.
    temporary: io::Result<BufWriter<Temporary>>,
    pub read_back: ReadBack,
}

impl Replacement {
    pub fn of(input: &Input) -> Result<Self> {
        let name = input.name.clone();
        let (Some(path), Some(stamp)) = (&input.path, input.stamp()) else {
            return Err(Error::NotRewritable { file: name });
        };
        let original = fs::canonicalize(path).map_err(|error| not_written(&name, error))?;
        // Only within one folder is renaming sure to be a single step.
        let folder = original.parent().unwrap_or(Path::new("."));
        let temporary = Temporary::in_folder(folder).map(BufWriter::new);
        let read_back = ReadBack::new(input.context.clone());
        Ok(Self { original, stamp: stamp.clone(), name, temporary, read_back })
    }

    /// Fails if the file's folder took no temporary file.
    pub fn require_temporary(&mut self) -> Result<&mut BufWriter<Temporary>> {
        // An `io::Error` can't be cloned.
        let copy = |error: &mut io::Error| io::Error::new(error.kind(), error.to_string());
        self.temporary.as_mut().map_err(|error| not_written(&self.name, copy(error)))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Ok(temporary) = &mut self.temporary else { return Ok(()) };
        temporary.write_all(bytes).map_err(|error| not_written(&self.name, error))
    }

    pub fn write_text(&mut self, text: &str, encoding: Encoding) -> Result<()> {
        self.read_back.add(text);
        let Some(bytes) = encoding.encode(text) else {
            return Err(self.refusal(Harm::Unencodable { encoding: encoding.name().into() }));
        };
        self.write(&bytes)
    }

    pub fn refusal(&self, reason: Harm) -> Error {
        Error::LeftAlone { file: self.name.clone(), reason }
    }

    /// Fails, and leaves the original, unless what was written reads back as expected.
    pub fn commit(self) -> Result<()> {
        let Self { original, stamp, name, temporary, read_back } = self;
        read_back.finish().map_err(|reason| Error::LeftAlone { file: name.clone(), reason })?;
        let failed = |error| not_written(&name, error);
        let temporary =
            temporary.and_then(|buffered| Ok(buffered.into_inner()?)).map_err(failed)?;
        let new = temporary.file.as_file();
        // Renaming would get past a file's own protection.
        let old = File::options().append(true).open(&original).and_then(|old| old.metadata());
        let old = old.map_err(failed)?;
        if !copy_owners(&old, new).map_err(failed)? {
            return Err(Error::ForeignGroup { file: name });
        }
        new.set_permissions(old.permissions()).map_err(failed)?;
        new.sync_all().map_err(failed)?;
        // This comes last, to leave a save as little time as can be to slip in.
        if Stamp::of(&fs::metadata(&original).map_err(failed)?) != stamp {
            return Err(Error::ChangedMeanwhile { file: name });
        }
        temporary.rename_to(&original).map_err(failed)
    }
}

/// False if the new file can't have the old one's group, and that would change who may use it.
#[cfg(unix)]
fn copy_owners(old: &Metadata, new: &File) -> io::Result<bool> {
    use std::os::unix::fs::{MetadataExt, fchown};
    // Only root may give a file away; for others it becomes theirs, as with any editor.
    // They can still keep the group, if they are in it.
    fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())))
        .ok();
    let (group_rights, other_rights) = (old.mode() >> 3 & 0o7, old.mode() & 0o7);
    Ok(group_rights == other_rights || new.metadata()?.gid() == old.gid())
}

#[cfg(not(unix))]
fn copy_owners(_: &Metadata, _: &File) -> io::Result<bool> {
    Ok(true)
}

fn not_written(name: &str, error: io::Error) -> Error {
    Error::NotWritten { file: name.into(), error }
}
