//! A file's blocks in batches, each with its place in the file.

use super::error::{Error, Result};
use super::placed::Placed;
use crate::syntax::encoding::Decoder;
use crate::syntax::stream::{PlainLines, Stream};
use crate::syntax::{Block, Context, line_end};

use std::io::{self, Read};

/// A batch ends at this many bytes, however few blocks it has.
const MOST_BYTES: u64 = 256 << 10;
/// For work that is done on one thread, in order.
pub const BLOCKS_AT_A_TIME: usize = 256;

pub type Bytes = Box<dyn Read + Send>;

/// A part of a batch.
pub enum Piece {
    /// Lines of a collection, which become blocks only if a command needs that.
    Plain {
        lines: PlainLines,
        lines_before: usize,
        entries_before: usize,
    },
    Block(Placed),
}

impl Piece {
    pub fn text(&self) -> &str {
        match self {
            Self::Plain { lines, .. } => &lines.text,
            Self::Block(placed) => &placed.block.text,
        }
    }

    pub fn plain_lines(&self) -> Option<&PlainLines> {
        match self {
            Self::Plain { lines, .. } => Some(lines),
            Self::Block(_) => None,
        }
    }

    fn entry_count(&self) -> usize {
        match self {
            Self::Plain { lines, .. } => lines.lines().len(),
            Self::Block(placed) => placed.block.entry_count(),
        }
    }

    pub fn blocks(self) -> Vec<Placed> {
        match self {
            Self::Block(placed) => vec![placed],
            Self::Plain { lines, lines_before, entries_before } => {
                let place = |(index, block): (usize, Block)| {
                    let line_end = block.line_end();
                    Placed::new(block, lines_before + index, entries_before + index, line_end)
                };
                lines.blocks().enumerate().map(place).collect()
            }
        }
    }
}

pub struct Batches {
    stream: Stream<Bytes>,
    file: String,
    /// How many entries and how much text have been read.
    pub entries: usize,
    pub bytes: u64,
    /// Whether any of that wasn't blank.
    has_text: bool,
    /// Whether a line was too long, which has an error of its own.
    has_long_line: bool,
    /// That of the first line.
    line_end: Option<&'static str>,
}

impl Batches {
    pub fn new(bytes: Bytes, context: Context, file: String) -> Self {
        let stream = Stream::new(bytes, context);
        Self {
            stream,
            file,
            entries: 0,
            bytes: 0,
            has_text: false,
            has_long_line: false,
            line_end: None,
        }
    }

    pub fn decoder(&self) -> &Decoder<Bytes> {
        &self.stream.decoder
    }

    pub fn line_end(&self) -> &'static str {
        self.line_end.unwrap_or("\n")
    }

    /// About `size` blocks; `None` at the end.
    pub fn next(&mut self, size: usize) -> Result<Option<Vec<Piece>>> {
        let (mut pieces, mut blocks, start) = (Vec::new(), 0, self.bytes);
        while blocks < size && self.bytes - start < MOST_BYTES {
            let piece = self.next_piece(size - blocks);
            let piece = piece.map_err(|error| Error::Unreadable {
                file: self.file.clone(),
                error: error.into(),
            })?;
            let Some(piece) = piece else { break };
            self.bytes += piece.text().len() as u64;
            self.entries += piece.entry_count();
            blocks += piece.entry_count().max(1);
            pieces.push(piece);
        }
        Ok((!pieces.is_empty()).then_some(pieces))
    }

    fn next_piece(&mut self, most_lines: usize) -> io::Result<Option<Piece>> {
        let (lines_before, entries_before) = (self.stream.line(), self.entries);
        if let Some(lines) = self.stream.next_plain_lines(most_lines)? {
            self.has_text = true;
            self.line_end = self.line_end.or(line_end(&lines.text));
            return Ok(Some(Piece::Plain { lines, lines_before, entries_before }));
        }
        let Some(block) = self.stream.next_block()? else { return Ok(None) };
        self.has_text |= !block.text.trim().is_empty();
        self.has_long_line |= block.is_past_limit();
        let line_end = *self.line_end.get_or_insert(block.line_end());
        Ok(Some(Piece::Block(Placed::new(block, lines_before, entries_before, line_end))))
    }

    pub fn for_each_piece(&mut self, mut visit: impl FnMut(Piece) -> Result<()>) -> Result<()> {
        while let Some(pieces) = self.next(BLOCKS_AT_A_TIME)? {
            pieces.into_iter().try_for_each(&mut visit)?;
        }
        Ok(())
    }

    pub fn for_each_block(&mut self, mut visit: impl FnMut(Placed) -> Result<()>) -> Result<()> {
        self.for_each_piece(|piece| piece.blocks().into_iter().try_for_each(&mut visit))
    }

    /// Fails if the input had text, but no grid.
    pub fn require_grids(&self) -> Result<()> {
        if self.has_text && self.entries == 0 && !self.has_long_line {
            return Err(Error::NoGrid { file: self.file.clone() });
        }
        Ok(())
    }
}
