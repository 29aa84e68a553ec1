//! Files and standard input, read in batches.

use super::{Result, Stop};
use crate::analysis::files;
use crate::syntax::stream::{PlainLines, Stream};
use crate::syntax::{Block, Context, Declarations, Problem, line_end, lines, read_block};
use std::fs::File;
use std::io::{self, Read, Seek};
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
    pub fn context(&self) -> Context {
        let mut declared = Declarations::default();
        [&self.size, &self.sections, &self.symbols]
            .into_iter()
            .flatten()
            .for_each(|part| declared.update(part.clone()));
        declared.into()
    }
}

pub struct Input {
    pub name: String,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    /// `None` for standard input, until that is set aside to be read twice.
    file: Option<File>,
    pub context: Context,
}

impl Input {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>, reading: &Reading) -> Result<Self> {
        let path = path.filter(|&path| path != Path::new("-")).map(Path::to_owned);
        let name = path.as_ref().map_or("<stdin>".into(), |path| path.display().to_string());
        let mut input = Self { name, path, file: None, context: reading.context() };
        let open = |path: &PathBuf| {
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
        };
        input.file =
            input.path.as_ref().map(open).transpose().map_err(|error| input.failure(&error))?;
        Ok(input)
    }

    fn failure(&self, error: &io::Error) -> Stop {
        failure(&self.name, error)
    }

    fn regular_file(&self) -> Option<&File> {
        self.file.as_ref().filter(|file| file.metadata().is_ok_and(|file| file.is_file()))
    }

    /// The number of bytes, if that is known.
    pub fn length(&self) -> Option<u64> {
        Some(self.regular_file()?.metadata().ok()?.len())
    }

    /// The bytes, from the start if this is a regular file.
    pub fn bytes(&self) -> Result<Box<dyn Read + Send>> {
        let Some(file) = &self.file else { return Ok(Box::new(io::stdin())) };
        let rewound = self.regular_file().map_or(Ok(()), |mut file| file.rewind());
        Ok(Box::new(rewound.and_then(|()| file.try_clone()).map_err(|error| self.failure(&error))?))
    }

    /// Copies a pipe to a temporary file, so that it can be read more than once.
    pub fn make_rereadable(&mut self) -> Result<()> {
        if self.regular_file().is_none() {
            let mut source = self.bytes()?;
            let copy = tempfile::tempfile()
                .and_then(|mut copy| io::copy(&mut source, &mut copy).map(|_| copy));
            self.file = Some(copy.map_err(|error| self.failure(&error))?);
        }
        Ok(())
    }

    pub fn batches(&self) -> Result<Batches> {
        Ok(Batches {
            stream: Stream::new(self.bytes()?, self.context.clone()),
            name: self.name.clone(),
            entries: 0,
            bytes: 0,
            has_text: false,
            has_long_line: false,
            line_end: None,
        })
    }
}

fn failure(name: &str, error: &io::Error) -> Stop {
    Stop::unusable(format!("{name} {}", files::explain(error)))
}

/// The files that paths name: each file itself, and the sudoku files in each folder.
pub fn expand(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf>> + Send {
    paths.iter().flat_map(|path| {
        let listed = path.is_dir().then(|| files::walk(path, usize::MAX)).into_iter().flatten();
        let shortened = |file: PathBuf| file.strip_prefix(".").map(Path::to_owned).unwrap_or(file);
        let listed = listed.map(move |file| {
            file.map(shortened).map_err(|error| Stop::unusable(error.to_string()))
        });
        listed.chain((!path.is_dir()).then(|| Ok(path.clone()))).collect::<Vec<_>>()
    })
}

/// A block, and where it stands in its file.
pub struct Placed {
    pub block: Block,
    pub lines_before: usize,
    pub entries_before: usize,
    /// That of the file.
    pub line_end: &'static str,
}

impl Placed {
    /// The line and the column, in characters, of an offset. Both count from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let before = &self.block.text[..offset];
        let (count, start) = lines(before)
            .filter(|&(line, next)| next > line.end())
            .fold((0, 0), |(count, _), (_, next)| (count + 1, next));
        (self.lines_before + count + 1, before[start..].chars().count() + 1)
    }

    /// "file:3:1: error: …"
    pub fn complaint(&self, file: &str, offset: usize, message: &str) -> String {
        let (line, column) = self.position(offset);
        format!("{file}:{line}:{column}: error: {message}")
    }

    /// A complaint for each part of the block's grids, or lines, that can't be read.
    pub fn unreadable(&self, file: &str) -> impl Iterator<Item = String> {
        let matters = |problem: &&Problem| {
            problem.code == crate::syntax::Code::Limit
                || self.block.grids.iter().any(|grid| grid.span.touches(problem.span.start()))
        };
        self.block
            .head()
            .problems
            .iter()
            .filter(matters)
            .map(|problem| self.complaint(file, problem.span.start(), &problem.message))
    }
}

pub enum Piece {
    Plain { lines: PlainLines, lines_before: usize, entries_before: usize },
    Block(Placed),
}

impl Piece {
    pub fn text(&self) -> &str {
        match self {
            Self::Plain { lines, .. } => &lines.text,
            Self::Block(placed) => &placed.block.text,
        }
    }

    pub fn blocks(self) -> Vec<Placed> {
        match self {
            Self::Block(placed) => vec![placed],
            Self::Plain { lines, lines_before, entries_before } => {
                let place = |(index, line)| {
                    let (block, _) = read_block(line, &mut Context::default());
                    Placed {
                        line_end: block.line_end(),
                        block,
                        lines_before: lines_before + index,
                        entries_before: entries_before + index,
                    }
                };
                lines.text.split_inclusive('\n').enumerate().map(place).collect()
            }
        }
    }
}

pub struct Batches {
    pub stream: Stream<Box<dyn Read + Send>>,
    name: String,
    pub entries: usize,
    /// How much text has been read.
    pub bytes: u64,
    /// Whether any of that wasn't blank.
    has_text: bool,
    /// Whether a line was too long, which has an error of its own.
    has_long_line: bool,
    pub line_end: Option<&'static str>,
}

impl Batches {
    /// About `size` blocks; `None` at the end.
    pub fn next(&mut self, size: usize) -> Result<Option<Vec<Piece>>> {
        const MOST_BYTES: u64 = 256 << 10;
        let (mut pieces, mut count, start) = (Vec::new(), 0, self.bytes);
        while count < size && self.bytes - start < MOST_BYTES {
            let (lines_before, entries_before) = (self.stream.line(), self.entries);
            let (text_length, entries) = if let Some(lines) = self
                .stream
                .next_plain_lines(size - count)
                .map_err(|error| failure(&self.name, &error))?
            {
                let read = (lines.text.len(), lines.lines().len());
                self.has_text = true;
                self.line_end = self.line_end.or(line_end(&lines.text));
                pieces.push(Piece::Plain { lines, lines_before, entries_before });
                read
            } else if let Some(block) =
                self.stream.next_block().map_err(|error| failure(&self.name, &error))?
            {
                let read = (block.text.len(), block.entry_count());
                self.has_text |= !block.text.trim().is_empty();
                self.has_long_line |= block.is_past_limit();
                let line_end = *self.line_end.get_or_insert(block.line_end());
                pieces.push(Piece::Block(Placed { block, lines_before, entries_before, line_end }));
                read
            } else {
                break;
            };
            (self.bytes, self.entries, count) =
                (self.bytes + text_length as u64, self.entries + entries, count + entries.max(1));
        }
        Ok(Some(pieces).filter(|pieces| !pieces.is_empty()))
    }

    /// Fails if the input had text, but no grid.
    pub fn require_grids(&self) -> Result<()> {
        if self.has_text && self.entries == 0 && !self.has_long_line {
            Err(Stop::finding(format!("{} has no grid", self.name)))
        } else {
            Ok(())
        }
    }

    pub fn for_each_block(&mut self, mut visit: impl FnMut(Placed) -> Result<()>) -> Result<()> {
        while let Some(pieces) = self.next(256)? {
            pieces.into_iter().flat_map(Piece::blocks).try_for_each(&mut visit)?;
        }
        Ok(())
    }
}
