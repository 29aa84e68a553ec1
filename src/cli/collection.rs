//! Files and folders, read as one stream of grids that have the rules they inherit.
//!
//! A file that can't be read is reported in its turn, and the others go on.

use super::batches::{BLOCKS_AT_A_TIME, Batches, Piece};
use super::error::{Result, Status};
use super::folders::{self, Folders};
use super::heirs::Heirs;
use super::input::{Input, Reading};
use super::output;
use super::pipeline::Threads;
use super::placed::Placed;
use super::progress::Progress;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Collection {
    /// Files or folders [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    folders: Folders,
    #[command(flatten)]
    reading: Reading,
}

pub struct Batch {
    /// The name that messages give its file.
    pub file: Arc<str>,
    pub pieces: Vec<Piece>,
}

/// How much of all files has been read.
#[derive(Clone, Copy, Default)]
struct Reached {
    bytes: u64,
    entries: usize,
}

pub struct Source<'a> {
    reading: &'a Reading,
    paths: std::vec::IntoIter<Result<PathBuf>>,
    pub has_several_files: bool,
    current: Option<OpenFile>,
    reached: Reached,
}

struct OpenFile {
    name: Arc<str>,
    input: Input,
    heirs: Heirs,
    batches: Batches,
}

impl Collection {
    pub fn open(&self) -> Source<'_> {
        let standard_input = [PathBuf::from("-")];
        let paths =
            self.folders.expand(if self.paths.is_empty() { &standard_input } else { &self.paths });
        Source {
            reading: &self.reading,
            has_several_files: paths.len() > 1,
            paths: paths.into_iter(),
            current: None,
            reached: Reached::default(),
        }
    }
}

impl Source<'_> {
    /// Does `work` on all threads, and gives its results to `sink` in order, until that breaks.
    /// The status is that of the files.
    pub fn run<Output: Send>(
        mut self,
        threads: Threads,
        first_size: usize,
        work: impl Fn(Batch) -> Output + Sync,
        mut sink: impl FnMut(Output, &Progress) -> Result<ControlFlow<()>> + Send,
    ) -> Result {
        let mut progress = Progress::new(folders::total_bytes(self.paths.as_slice()));
        let mut status = Status::Success;
        let source = |size| Ok(self.next(size).map(|batch| (batch, self.reached)));
        let work = |(batch, reached): (Result<Batch>, Reached)| (batch.map(&work), reached);
        threads.run(first_size, source, work, |(output, reached)| {
            progress.show(reached.bytes, reached.entries);
            match output {
                Ok(output) => return sink(output, &progress),
                Err(error) => status = status.max(progress.around(true, || output::report(error))?),
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(status)
    }

    /// On this thread. `visit` gets each block with the name of its file.
    pub fn for_each_block(mut self, mut visit: impl FnMut(&str, Placed) -> Result<()>) -> Result {
        let mut status = Status::Success;
        while let Some(batch) = self.next(BLOCKS_AT_A_TIME) {
            match batch {
                Ok(Batch { file, pieces }) => {
                    let mut blocks = pieces.into_iter().flat_map(Piece::blocks);
                    blocks.try_for_each(|placed| visit(&file, placed))?;
                }
                Err(error) => status = status.max(output::report(error)?),
            }
        }
        Ok(status)
    }

    /// About `size` blocks of one file; `None` after the last.
    fn next(&mut self, size: usize) -> Option<Result<Batch>> {
        loop {
            let file = match self.current.take() {
                Some(file) => Ok(file),
                None => self.paths.next()?.and_then(|path| OpenFile::at(path, self.reading)),
            };
            if let Some(batch) = file.and_then(|file| self.read(file, size)).transpose() {
                return Some(batch);
            }
        }
    }

    /// Keeps the file as the current one, unless it has ended or fails.
    fn read(&mut self, mut file: OpenFile, size: usize) -> Result<Option<Batch>> {
        let (bytes_before, entries_before) = (file.batches.bytes, file.batches.entries);
        let Some(mut pieces) = file.batches.next(size)? else {
            return file.batches.require_grids().map(|()| None);
        };
        file.heirs.complete(&file.input, &mut pieces)?;
        self.reached.bytes += file.batches.bytes - bytes_before;
        self.reached.entries += file.batches.entries - entries_before;
        let batch = Batch { file: file.name.clone(), pieces };
        self.current = Some(file);
        Ok(Some(batch))
    }
}

impl OpenFile {
    fn at(path: PathBuf, reading: &Reading) -> Result<Self> {
        let mut input = Input::open(Some(&path), reading)?;
        input.keep_start()?;
        let (heirs, batches) = (Heirs::new(&input)?, input.batches()?);
        Ok(Self { name: input.name.as_str().into(), input, heirs, batches })
    }
}
