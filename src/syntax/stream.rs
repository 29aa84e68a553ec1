//! Reads a file of any length block by block, in little memory.
//!
//! The reader says how far it looked. If that is to the end of the buffer, more text might
//! change the block, so the stream fetches more and reads the block again.

use super::encoding::Decoder;
use super::read::{PLAIN_LOOKAHEAD, plain_block, plain_block_length, plain_puzzle};
use super::{Block, Context, lines, read_block};
use crate::sudoku::ClassicLine;
use std::io::{self, Read};

pub struct Stream<R> {
    pub decoder: Decoder<R>,
    buffer: String,
    /// Where the next block starts in the buffer.
    start: usize,
    /// Whether the buffer holds all that is left of the source.
    has_ended: bool,
    /// What the text before the next block has settled.
    context: Context,
    /// The number of lines before the next block.
    line: usize,
}

/// Lines of exactly 81 digits and dots, all with one line end. Each is a block, but
/// collections are too large to build those.
pub struct PlainLines {
    pub text: String,
    /// With the line end.
    line_length: usize,
}

impl PlainLines {
    /// Each with its line end.
    #[inline]
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.text.as_bytes().chunks_exact(self.line_length)
    }

    /// For a command that needs them after all.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.text.split_inclusive('\n').map(|line| plain_block(line, Context::default()))
    }

    /// Whatever else a grid has stands in `@` lines beside it, and then its line is not plain.
    #[inline]
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = ClassicLine> + Clone {
        self.lines().map(plain_puzzle)
    }
}

impl<R: Read> Stream<R> {
    pub fn new(source: R, context: Context) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: String::new(),
            start: 0,
            has_ended: false,
            context,
            line: 0,
        }
    }

    /// The number of lines before the next block.
    pub fn line(&self) -> usize {
        self.line
    }

    /// `None` at the end of the source.
    pub fn next_block(&mut self) -> io::Result<Option<Block>> {
        let mut wanted = 1;
        loop {
            self.fill(wanted)?;
            let ahead = self.ahead();
            if ahead.is_empty() {
                return Ok(None);
            }
            let mut context = self.context.clone();
            let (block, seen) = read_block(ahead, &mut context);
            if seen < ahead.len() || self.has_ended {
                self.start += block.text.len();
                self.line += count_line_ends(&block.text);
                self.context = context;
                return Ok(Some(block));
            }
            // Growing by half keeps all the attempts at one block linear in its length.
            wanted = ahead.len() + ahead.len() / 2 + 1;
        }
    }

    /// Up to `most` of the next blocks, if they are plain lines.
    pub fn next_plain_lines(&mut self, most: usize) -> io::Result<Option<PlainLines>> {
        self.fill(PLAIN_LOOKAHEAD)?;
        let Some(line_length) = plain_block_length(self.ahead().as_bytes()) else {
            return Ok(None);
        };
        if !self.context.pass_plain_lines() {
            return Ok(None);
        }
        let ahead = self.ahead();
        let is_alike = |index: &usize| {
            plain_block_length(&ahead.as_bytes()[index * line_length..]) == Some(line_length)
        };
        let count = (0..most).take_while(is_alike).count();
        let text = ahead[..count * line_length].to_owned();
        self.start += text.len();
        self.line += count;
        Ok(Some(PlainLines { text, line_length }))
    }

    /// The text that is decoded and in no block yet.
    fn ahead(&self) -> &str {
        &self.buffer[self.start..]
    }

    /// Reads until this many bytes lie ahead, or the source ends.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        if self.ahead().len() >= wanted {
            return Ok(());
        }
        self.buffer.drain(..self.start);
        self.start = 0;
        while !self.has_ended && self.buffer.len() < wanted {
            self.has_ended = !self.decoder.read_into(&mut self.buffer)?;
        }
        Ok(())
    }
}

#[inline]
fn count_line_ends(text: &str) -> usize {
    lines(text).filter(|&(line, next)| next > line.end()).count()
}
