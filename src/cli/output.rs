//! Standard output, and files that are replaced whole or not at all.

use super::input::Input;
use super::{Result, Stop};
use crate::syntax::encoding::Encoding;
use crate::syntax::printable;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

fn failure(error: io::Error) -> Stop {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Stop::Closed
    } else {
        Stop::unusable(format!("the output can't be written: {error}"))
    }
}

pub struct Stdout {
    writer: BufWriter<Box<dyn Write + Send>>,
    pub is_terminal: bool,
}

impl Stdout {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let direct = crate::unbuffered_stdout().ok().filter(|_| !is_terminal);
        let writer: Box<dyn Write + Send> =
            direct.map_or_else(|| Box::new(anstream::stdout()) as _, |file| Box::new(file) as _);
        Self {
            writer: BufWriter::with_capacity(if is_terminal { 0 } else { 16 << 10 }, writer),
            is_terminal,
        }
    }

    /// For bytes that the program made itself.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).map_err(failure)
    }

    /// For text from a file, whose control characters must not reach a terminal.
    pub fn write_text(&mut self, text: &str) -> Result<()> {
        if self.is_terminal {
            self.write(printable(&text.replace("\r\n", "\n").replace('\r', "\n")).as_bytes())
        } else {
            self.write(text.as_bytes())
        }
    }

    pub fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(failure)
    }
}

pub fn print(text: &str) -> Result<()> {
    let mut out = Stdout::new();
    out.write_text(text).and_then(|()| out.flush())
}

/// The new contents of a file, which take its place only on [`Replacement::commit`].
pub struct Replacement {
    /// With symbolic links followed, so that they stay links.
    target: PathBuf,
    name: String,
    temporary: BufWriter<NamedTempFile>,
}

impl Replacement {
    pub fn of(input: &Input) -> Result<Self> {
        let (Some(path), Some(_)) =
            (&input.path, input.path.as_ref().filter(|path| path.is_file()))
        else {
            return Err(Stop::unusable(format!(
                "{} can't be rewritten, since it is no regular file",
                input.name
            )));
        };
        let create = || {
            let target = fs::canonicalize(path)?;
            let temporary = tempfile::Builder::new()
                .prefix(".sudoku-ls-")
                .tempfile_in(target.parent().unwrap_or(Path::new(".")))?;
            Ok(Self { target, name: input.name.clone(), temporary: BufWriter::new(temporary) })
        };
        create().map_err(|error| not_written(&input.name, &error))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.temporary.write_all(bytes).map_err(|error| not_written(&self.name, &error))
    }

    pub fn write_text(&mut self, text: &str, encoding: Encoding) -> Result<()> {
        let lacking = || {
            Stop::finding(format!(
                "{} is left as it was: its encoding, {}, lacks characters of the result",
                self.name,
                encoding.name()
            ))
        };
        self.write(&encoding.encode(text).ok_or_else(lacking)?)
    }

    /// What has been written so far.
    pub fn reopen(&mut self) -> Result<File> {
        self.temporary
            .flush()
            .and_then(|()| self.temporary.get_ref().reopen())
            .map_err(|error| not_written(&self.name, &error))
    }

    pub fn commit(self) -> Result<()> {
        let Self { target, name, temporary } = self;
        let replace = || {
            let temporary = temporary.into_inner()?;
            let old = fs::metadata(&target)?;
            // Renaming would get past a file's own protection.
            File::options().append(true).open(&target)?;
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away; for others it becomes theirs, as with any editor.
                fchown(temporary.as_file(), Some(old.uid()), Some(old.gid())).ok();
            }
            temporary.as_file().set_permissions(old.permissions())?;
            temporary.as_file().sync_all()?;
            temporary.persist(&target)?;
            Ok(())
        };
        replace().map_err(|error| not_written(&name, &error))
    }
}

fn not_written(name: &str, error: &io::Error) -> Stop {
    Stop::unusable(format!("{name} can't be written, and is left as it was: {error}"))
}
