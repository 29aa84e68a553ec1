//! A grid's cells on the wrong number of lines: a line that was split, or rows that were joined.
//! No one line looks like a grid or enough like a row, so only their sum shows what was meant.
//!
//! ```text
//! 1 . . .
//! . . 2 . . 3 . .
//! . . . 4
//! ```

use super::cells::{Found, Token, USUAL_STAND_INS, characters, words};
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};
use crate::sudoku::{MAX_SIZE, SIZES};
use crate::syntax::{Declarations, Span};

/// With more, each line is about a row, and other errors say it better.
const MOST_LINES: usize = 12;
/// How many cells one typo can add, take away or spoil.
const SLIPS: usize = 1;
/// `25`, with a separator and padding.
const WIDEST_CELL: usize = 4;

/// The error of the lines from `start` on, and the line after them. None of them `starts_grid`.
pub fn read<'a>(
    lines: &mut Lines<'a>,
    start: usize,
    declared: &Declarations,
    starts_grid: impl Fn(&mut Lines<'a>, usize) -> bool,
) -> Option<(Found, usize)> {
    let first = lines.get(start).filter(|&line| may_hold_cells(line))?;
    let (flaw, last) = add_up(lines, start, declared)?;
    if (start + 1..=last).any(|index| starts_grid(lines, index)) {
        return None;
    }
    let span = first.span.cover(lines.get(last)?.span);
    Some((Found::unreadable(span, flaw, first.span), last + 1))
}

/// Counts cells down to the end of a paragraph where they would fill a grid, and gives that line.
fn add_up(lines: &mut Lines, start: usize, declared: &Declarations) -> Option<(Flaw, usize)> {
    let (mut by_words, mut by_characters) = (Tally::default(), Tally::default());
    let mut line_count = 0;
    for index in start..start + MOST_LINES {
        let line = lines.get(index)?;
        if matches!(line.kind, Kind::Blank | Kind::Rule) {
            continue;
        }
        if !may_hold_cells(line) || by_words.is_hopeless() && by_characters.is_hopeless() {
            return None;
        }
        line_count += 1;
        let (source, cells) = (line.source, without_id_and_remark(line));
        let kept = (!line.content_text().contains(['.', '0'])).then_some('+');
        by_words.add_all(source, words(source, cells, kept), declared);
        by_characters.add_all(source, characters(source, cells, kept), declared);

        let filled = [by_words, by_characters]
            .into_iter()
            .find_map(|tally| Some((tally.cells, tally.size()?)));
        if let Some((count, size)) = filled
            && !lines.get(index + 1).is_some_and(may_hold_cells)
        {
            let flaw = match line_count {
                1 if count == size * size => Flaw::LineWithSlip { size },
                1 => Flaw::LineLength { count, size },
                _ => Flaw::Scattered { lines: line_count, count, size },
            };
            return Some((flaw, index));
        }
    }
    None
}

fn may_hold_cells(line: Line) -> bool {
    let is_short = line.span.len() <= (MAX_SIZE * MAX_SIZE + MAX_SIZE) * WIDEST_CELL;
    // People keep whole grids in comments.
    let hides_row = line.may_hide_row
        && !line.content_text().trim_start().starts_with('#')
        && line.kind != Kind::Name;
    is_short && (matches!(line.kind, Kind::Cells | Kind::Hollow) || hides_row)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    cells: usize,
    empties: usize,
    digits: usize,
    foreign: usize,
    /// For each of the sizes, how many digits are too large for it.
    too_large: [usize; SIZES.len()],
}

impl Tally {
    fn add_all(
        &mut self,
        source: &str,
        cells: impl Iterator<Item = Span>,
        declared: &Declarations,
    ) {
        for cell in cells {
            if self.is_hopeless() {
                return;
            }
            self.add(cell.of(source), declared);
        }
    }

    fn add(&mut self, cell: &str, declared: &Declarations) {
        self.cells += 1;
        let needed_size = match Token::of(cell, MAX_SIZE, declared) {
            _ if matches!(cell, "x" | "X") || USUAL_STAND_INS.contains(&cell) => None,
            Token::Empty | Token::Zero => None,
            Token::Number(value) => Some(usize::from(value)),
            Token::Declared => Some(1),
            Token::Letter(value) => {
                // `A` is 1 or 10, and only large grids are looked for in letters.
                Some(usize::from(value - 9).max(10))
            }
            Token::Marks | Token::Foreign => return self.foreign += 1,
        };
        let Some(needed_size) = needed_size else { return self.empties += 1 };
        self.digits += 1;
        for (too_large, size) in self.too_large.iter_mut().zip(SIZES) {
            *too_large += usize::from(needed_size > size);
        }
    }

    fn is_hopeless(&self) -> bool {
        self.foreign > SLIPS || self.cells > MAX_SIZE * MAX_SIZE + SLIPS
    }

    /// That of the grid which these cells would fill.
    fn size(&self) -> Option<usize> {
        let fits = |&(size, too_large): &(usize, usize)| {
            // Words and tables of numbers have few empty cells, and rules have few digits.
            let is_puzzle = self.empties >= size / 2 && self.digits >= size / 2;
            is_puzzle
                && self.cells.abs_diff(size * size) <= SLIPS
                && too_large + self.foreign <= SLIPS
        };
        SIZES.into_iter().zip(self.too_large).find(fits).map(|(size, _)| size)
    }
}

/// `id7 1 . . 4 (easy)` has four cells.
fn without_id_and_remark(line: Line) -> Span {
    let text = line.content_text();
    let is_wordy = |part: &str| {
        part.bytes().filter(|&byte| byte.is_ascii_lowercase() && byte != b'x').count() > 1
    };
    let end = text.find('(').filter(|&open| is_wordy(&text[open..])).unwrap_or(text.len());
    let start = match text[..end].split_once(' ') {
        Some((id, rest))
            if is_wordy(id) && (!is_wordy(rest) || id.len() != rest.find(' ').unwrap_or(0)) =>
        {
            id.len()
        }
        _ => 0,
    };
    Span::new(start, end).shifted(line.content.start())
}
