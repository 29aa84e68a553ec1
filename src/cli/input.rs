//! The files that a command names, and standard input.

use super::batches::{Batches, Bytes};
use super::error::{Error, Result};
use super::replay::Replay;
use super::stamp::Stamp;
use crate::syntax::{Context, Declarations, Target};
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

/// What the text may leave open, as `@size`, `@sections` and `@symbols` settle it in a file.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Reading", about = None, long_about = None)]
pub struct Reading {
    /// The size of the grids, where the text leaves it open
    #[arg(long, value_name = "N", value_parser = Declarations::of_size)]
    size: Option<Declarations>,
    /// The height and width of a section, such as 2x6
    #[arg(long, value_name = "HxW", value_parser = Declarations::of_sections)]
    sections: Option<Declarations>,
    /// The symbols for 1, 2, 3, …, such as 0123456789ABCDEF
    #[arg(long, value_name = "SYMBOLS", value_parser = Declarations::of_symbols)]
    symbols: Option<Declarations>,
}

impl Reading {
    fn context(&self) -> Context {
        let mut declared = Declarations::default();
        for part in [&self.size, &self.sections, &self.symbols].into_iter().flatten() {
            declared.update(part.clone());
        }
        declared.into()
    }
}

pub struct Input {
    /// For messages.
    pub name: String,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    source: Source,
    pub context: Context,
}

/// Where an input's bytes come from.
enum Source {
    Stdin,
    /// A regular file. Each reading opens it anew, since Windows can't replace one that is open.
    Regular(PathBuf, Stamp),
    /// A pipe or a device that has a path.
    Special(File),
    /// All that a pipe held, set aside to be read more than once.
    Copy(File),
    /// A pipe whose start is kept, in case it must be read again.
    Replayed(Replay),
}

impl Source {
    fn at(path: &Path) -> io::Result<Self> {
        // Some systems would open a folder, and fail only on reading it.
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        if metadata.is_file() {
            Ok(Self::Regular(path.to_owned(), Stamp::of(&metadata)))
        } else {
            Ok(Self::Special(file))
        }
    }

    fn bytes(&self) -> io::Result<Bytes> {
        let rewound = |mut file: File| file.rewind().map(|()| file);
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::Regular(path, _) => Box::new(rewound(File::open(path)?)?),
            Self::Special(file) => Box::new(file.try_clone()?),
            Self::Copy(file) => Box::new(rewound(file.try_clone()?)?),
            Self::Replayed(start) => Box::new(start.clone()),
        })
    }

    fn is_rereadable(&self) -> bool {
        matches!(self, Self::Regular(..) | Self::Copy(_))
    }
}

impl Input {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>, reading: &Reading) -> Result<Self> {
        let mut input = Self {
            name: "<stdin>".into(),
            path: None,
            source: Source::Stdin,
            context: reading.context().for_file(path),
        };
        if let Some(path) = path
            && path != Path::new("-")
        {
            input.name = path.display().to_string();
            input.path = Some(path.to_owned());
            input.source = Source::at(path).map_err(|error| input.failure(error))?;
        }
        Ok(input)
    }

    pub fn failure(&self, error: io::Error) -> Error {
        Error::Unreadable { file: self.name.clone(), error: error.into() }
    }

    /// What its references are relative to. The current folder is the empty path.
    pub fn folder(&self) -> &Path {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// That of a regular file when it was opened.
    pub fn stamp(&self) -> Option<&Stamp> {
        match &self.source {
            Source::Regular(_, stamp) => Some(stamp),
            _ => None,
        }
    }

    /// The bytes, from the start if they can be read again.
    pub fn bytes(&self) -> Result<Bytes> {
        self.source.bytes().map_err(|error| self.failure(error))
    }

    /// Copies a pipe to a temporary file, so that it can be read more than once.
    pub fn make_rereadable(&mut self) -> Result<()> {
        if !self.source.is_rereadable() {
            let mut copy = tempfile::tempfile().map_err(|error| self.failure(error))?;
            io::copy(&mut self.bytes()?, &mut copy).map_err(|error| self.failure(error))?;
            self.source = Source::Copy(copy);
        }
        Ok(())
    }

    /// Lets a pipe stream, but leaves [`Self::allow_rereading`] a chance.
    pub fn keep_start(&mut self) -> Result<()> {
        if !self.source.is_rereadable() {
            self.source = Source::Replayed(Replay::new(self.bytes()?));
        }
        Ok(())
    }

    /// Whether the input can be read again from its start, while its first reading goes on.
    pub fn allow_rereading(&self) -> bool {
        match &self.source {
            Source::Regular(..) => true,
            Source::Replayed(start) => start.keep_all(),
            // The readings of a copy share one position.
            Source::Stdin | Source::Special(_) | Source::Copy(_) => false,
        }
    }

    /// Whether it can be read again, but not while a reading goes on.
    pub fn is_read_in_turns(&self) -> bool {
        matches!(self.source, Source::Copy(_))
    }

    pub fn batches(&self) -> Result<Batches> {
        Ok(Batches::new(self.bytes()?, self.context.clone(), self.name.clone()))
    }
}

/// Splits an argument `FILE#GRID`, unless a file has that very name.
pub fn split_target(argument: &str) -> (&Path, Option<Target>) {
    if !Path::new(argument).exists()
        && let Some((file, target)) = argument.rsplit_once('#')
        && let Some(target) = Target::parse(target)
    {
        return (Path::new(file), Some(target));
    }
    (Path::new(argument), None)
}
