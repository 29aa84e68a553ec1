//! The file that a booklet goes to. It is written whole or not at all, and replaces only a PDF.

use crate::cli::error::{Error, Result};
use crate::cli::temporary::Temporary;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const PDF_START: &[u8] = b"%PDF-";

pub struct Destination {
    name: String,
    way: Way,
}

enum Way {
    /// The temporary file, and the path that it will get.
    Renamed(Temporary, PathBuf),
    /// A pipe or a device.
    Direct(File),
}

impl Destination {
    /// Fails now if it would fail later, as far as that can be told.
    pub fn at(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        match Way::to(path) {
            Ok(Some(way)) => Ok(Self { name, way }),
            Ok(None) => Err(Error::NotAPdf { file: name }),
            Err(error) => Err(Error::NotWritten { file: name, error }),
        }
    }

    pub fn write(self, pdf: &[u8]) -> Result<()> {
        self.way.write(pdf).map_err(|error| Error::NotWritten { file: self.name, error })
    }
}

impl Way {
    /// `None` if the path has a file with something else in it, such as the puzzles.
    fn to(path: &Path) -> io::Result<Option<Self>> {
        let old = match fs::metadata(path) {
            Ok(old) if !old.is_file() => return Ok(Some(Self::Direct(File::create(path)?))),
            Ok(old) => Some(old),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A symbolic link stays one.
        let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        if old.is_some() && !may_be_replaced(&path)? {
            return Ok(None);
        }
        let folder = path.parent().unwrap_or(&path);
        // Otherwise the error would name the temporary file.
        fs::metadata(folder)?;
        let temporary = Temporary::for_new_file_in(folder)?;
        if let Some(old) = old {
            temporary.file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Some(Self::Renamed(temporary, path)))
    }

    fn write(self, pdf: &[u8]) -> io::Result<()> {
        match self {
            Self::Direct(mut file) => file.write_all(pdf),
            Self::Renamed(mut temporary, path) => {
                temporary.write_all(pdf)?;
                temporary.file.as_file().sync_all()?;
                temporary.rename_to(&path)
            }
        }
    }
}

/// Fails for a read-only file, whose protection renaming would get past.
fn may_be_replaced(path: &Path) -> io::Result<bool> {
    let (file, mut start) = (File::options().read(true).append(true).open(path)?, Vec::new());
    file.take(PDF_START.len() as u64).read_to_end(&mut start)?;
    Ok(start.is_empty() || start == PDF_START)
}
