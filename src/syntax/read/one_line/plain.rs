//! Lines of exactly 81 digits and dots. Most lines of most files are such, so they get a short cut.

use crate::sudoku::ClassicLine;
use crate::syntax::body::Cells;
use crate::syntax::read::cells::Found;
use crate::syntax::read::line::Line;
use crate::syntax::{Body, Context, Span, Symbols, Written};

const CELLS: usize = 81;
/// A list of pencil marks has a separator within this many bytes.
const START_OF_NEXT: usize = 16;
/// How many bytes [`plain_block_length`] looks at.
pub const PLAIN_LOOKAHEAD: usize = CELLS + "\r\n".len() + START_OF_NEXT;

#[inline]
fn are_plain<const COUNT: usize>(cells: &[u8; COUNT]) -> bool {
    cells.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')))
}

/// If the text starts with a plain line that is a block by itself: its length with the line end.
/// The next line must start as a plain one does, since an `@` line or a line of pencil marks
/// there would belong to this one.
#[inline]
pub fn plain_block_length(text: &[u8]) -> Option<usize> {
    let (cells, rest) = text.split_first_chunk::<CELLS>()?;
    let next = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
    let is_plain = are_plain(cells) && are_plain(next.first_chunk::<START_OF_NEXT>()?);
    is_plain.then_some(text.len() - next.len())
}

/// The length of a text that is one plain line, with or without its line end.
#[inline]
pub fn last_plain_length(text: &str) -> Option<usize> {
    let (cells, rest) = text.as_bytes().split_first_chunk::<CELLS>()?;
    (are_plain(cells) && matches!(rest, b"" | b"\n" | b"\r\n")).then_some(text.len())
}

/// What a plain line writes for an empty cell.
#[inline]
pub fn plain_empty(line: &[u8]) -> u8 {
    let surplus_zeros = line
        .iter()
        .fold(0_i8, |surplus, &byte| surplus + i8::from(byte == b'0') - i8::from(byte == b'.'));
    if surplus_zeros > 0 { b'0' } else { b'.' }
}

#[inline]
pub fn plain_puzzle(line: &[u8]) -> ClassicLine {
    let cells = &line[..CELLS];
    // `.` comes before `0` in ASCII, so both give 0.
    ClassicLine(std::array::from_fn(|index| cells[index].saturating_sub(b'0')))
}

/// The grid of a plain line that starts at an offset.
pub fn plain_grid(line: &[u8], start: usize) -> Written {
    let cells = Cells::Run { start: start as u32, empty: plain_empty(&line[..CELLS]) };
    let puzzle = plain_puzzle(line).into();
    Written {
        span: Span::new(start, start + CELLS),
        body: Some(Body { puzzle, symbols: Symbols::DIGITS, cells }),
    }
}

pub fn plain_line(line: Line, context: &Context) -> Option<Found> {
    let cells: &[u8; CELLS] = line.text().as_bytes().try_into().ok()?;
    if !are_plain(cells) || context.declared.symbols_for(9).is_some() {
        return None;
    }
    Some(Found { grids: vec![plain_grid(cells, line.span.start())], ..Found::default() })
}
