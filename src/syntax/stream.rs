//! Reads a file of any length block by block, in little memory.

use super::encoding::Decoder;
use super::read::plain_block_length;
use super::{Block, Context, lines, read_block};
use std::io::{self, Read};

pub struct Stream<R> {
    pub decoder: Decoder<R>,
    buffer: String,
    /// Where the next block starts in the buffer.
    start: usize,
    ended: bool,
    context: Context,
    line: usize,
}

/// Lines of exactly 81 digits and dots, all with one line end. Each is a block, but
/// collections are too large to build those.
pub struct PlainLines {
    pub text: String,
    stride: usize,
}

impl PlainLines {
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.text.as_bytes().chunks_exact(self.stride)
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = [u8; 81]> {
        self.lines().map(|line| std::array::from_fn(|cell| line[..81][cell].saturating_sub(b'0')))
    }
}

impl<R: Read> Stream<R> {
    pub fn new(source: R, context: Context) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: String::new(),
            start: 0,
            ended: false,
            context,
            line: 0,
        }
    }

    /// The number of lines before the next block.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Reads until this many bytes lie ahead, or the stream ends.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        if self.buffer.len() - self.start < wanted {
            self.buffer.drain(..std::mem::take(&mut self.start));
        }
        while !self.ended && self.buffer.len() - self.start < wanted {
            self.ended = !self.decoder.read_into(&mut self.buffer)?;
        }
        Ok(())
    }

    pub fn next_block(&mut self) -> io::Result<Option<Block>> {
        let mut wanted = 1;
        loop {
            self.fill(wanted)?;
            let ahead = &self.buffer[self.start..];
            if ahead.is_empty() {
                return Ok(None);
            }
            let mut context = self.context.clone();
            let (block, seen) = read_block(ahead, &mut context);
            if seen < ahead.len() || self.ended {
                self.line += lines(&block.text).filter(|&(line, next)| next > line.end()).count();
                (self.start, self.context) = (self.start + block.text.len(), context);
                return Ok(Some(block));
            }
            wanted = ahead.len() + ahead.len() / 2 + 1;
        }
    }

    /// Up to `most` of the next blocks, if they are plain lines.
    pub fn next_plain_lines(&mut self, most: usize) -> io::Result<Option<PlainLines>> {
        const LINE_AND_MORE: usize = 84;
        self.fill(LINE_AND_MORE)?;
        let ahead = &self.buffer[self.start..];
        let length_at = |offset: usize| plain_block_length(&ahead.as_bytes()[offset..]);
        let Some(stride) = length_at(0).filter(|_| self.context.pass_plain_lines()) else {
            return Ok(None);
        };
        let count = (0..most).take_while(|index| length_at(index * stride) == Some(stride)).count();
        let text = ahead[..count * stride].to_owned();
        (self.start, self.line) = (self.start + text.len(), self.line + count);
        Ok(Some(PlainLines { text, stride }))
    }
}
