//! Which of the lines ahead are the rows of one grid, in a given dialect.

use super::cut::{Cut, words};
use super::dialect::{Dialect, Fit, Row, label_number};
use super::lines::{Line, Lines};
use crate::syntax::Context;

/// How far to look for the end of a run of grids that have nothing between them.
const GRIDS_AHEAD: usize = 32;
const LONGEST_GAP: usize = 8;
const MOST_TITLES: usize = 4;

/// How to take the lines that may or may not be rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    HollowAreRows,
    HollowAreGaps,
    /// One hollow line between two bands is a gap, and the others are rows.
    HollowBetweenBands,
    /// A line of prose between rows is a row that is being typed.
    ProseIsRow,
}

/// The lines between two rows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap<'a> {
    pub blanks: usize,
    pub rules: usize,
    pub rule: &'a str,
}

pub struct Gathered<'a> {
    /// Each with its line number and the gap above it.
    pub rows: Vec<(usize, Gap<'a>, Row<'a>)>,
    /// Whether the first line is a title, and the grid starts further down.
    pub starts_later: bool,
    /// Whether an empty row could be the grid's first as well as its last.
    pub ambiguous: bool,
    pub counted_grids: usize,
    pub met_hollow: bool,
    pub met_prose: bool,
}

/// Whether the line numbers the columns: `1 2 3 …`, `abc def ghi`, `c1 c2 …`.
pub fn is_header(text: &str, line: Line, size: usize) -> bool {
    // Most rows have too many empty cells to be worth cutting.
    if line.text.bytes().filter(u8::is_ascii_alphanumeric).count() < size {
        return false;
    }
    let counts_up = |labels: Vec<Option<usize>>| {
        let labels = &labels[labels.len().saturating_sub(size).min(1)..];
        labels.len() == size
            && [0, 1].iter().any(|first| {
                labels.iter().zip(*first..).all(|(label, number)| *label == Some(number))
            })
    };
    let numbers = |cells: Vec<crate::syntax::Span>| {
        cells.iter().map(|cell| label_number(cell.of(text))).collect()
    };
    !line.is_comment_unless(size)
        && (counts_up(numbers(words(text, line.content()).collect()))
            || counts_up(numbers(Cut::Characters.cells(text, line.content(), 0))))
}

struct Walk<'a, 'b> {
    lines: &'b mut Lines<'a>,
    dialect: &'b Dialect,
    context: &'b Context,
    doubt: Doubt,
    found: Gathered<'a>,
    /// How many of the rows so far come before the first exact one.
    leading: usize,
}

pub fn gather<'a>(
    lines: &mut Lines<'a>,
    start: usize,
    dialect: &Dialect,
    doubt: Doubt,
    context: &Context,
) -> Gathered<'a> {
    let found = Gathered {
        rows: Vec::new(),
        starts_later: false,
        ambiguous: false,
        counted_grids: 0,
        met_hollow: false,
        met_prose: false,
    };
    let mut walk = Walk { lines, dialect, context, doubt, found, leading: 0 };
    walk.collect(start);
    walk.trim();
    walk.found
}

impl<'a> Walk<'a, '_> {
    fn row(&mut self, index: usize) -> Option<Row<'a>> {
        let line = self.lines.get(index)?;
        let mut row = self.dialect.row(self.lines.text, line, &self.context.declared);
        if row.fit == Fit::Hollow {
            self.found.met_hollow = true;
            if self.doubt == Doubt::HollowAreGaps {
                row.fit = if line.is_blank() { Fit::Blank } else { Fit::Rule };
            }
        }
        Some(row)
    }

    /// The rows from the first exact one on.
    fn core(&self) -> usize {
        self.found.rows.len() - self.leading
    }

    fn starts_with_header(&self) -> bool {
        let first = self.found.rows.get(self.leading);
        first.is_some_and(|(_, _, row)| is_header(self.lines.text, row.line, self.dialect.size))
    }

    fn collect(&mut self, mut index: usize) {
        let (size, start) = (self.dialect.size, index);
        // The top of the frame, and column labels that can't be a row.
        while let Some(row) = self.row(index).filter(|_| index < start + 3) {
            let has_digits = |line: Line| line.text.contains(|c| ('1'..='9').contains(&c));
            let header = is_header(self.lines.text, row.line, size)
                && (row.fit != Fit::Exact
                    || (!has_digits(row.line)
                        && self.lines.get(index + 1).is_some_and(has_digits)));
            if !header && (row.fit != Fit::Rule || row.line.is_comment_unless(size)) {
                break;
            }
            index += 1;
        }
        let mut gap = Gap::default();
        loop {
            let before = self.found.rows.len();
            let leading_before = self.leading;
            index = self.paragraph(index, gap);
            let added = self.found.rows.len() - before;
            if before > 0 && !self.belongs(before, before - leading_before, gap) {
                self.found.rows.truncate(before);
                self.leading = leading_before;
                return;
            }
            let wants_more = self.core() < size
                || (self.core() == size && before > 0 && self.starts_with_header());
            if added == 0 || !wants_more || self.leading > size {
                return;
            }
            gap = Gap::default();
            while let Some(row) = self.row(index).filter(|_| gap.blanks + gap.rules < LONGEST_GAP) {
                match row.fit {
                    Fit::Blank => gap.blanks += 1,
                    Fit::Rule if row.line.is_comment_unless(size) => gap.rules += 1,
                    Fit::Rule => (gap.rules, gap.rule) = (gap.rules + 1, row.line.text.trim()),
                    _ => break,
                }
                index += 1;
            }
        }
    }

    /// Takes the rows up to the next gap, and gives the line after them.
    fn paragraph(&mut self, mut index: usize, mut gap: Gap<'a>) -> usize {
        let size = self.dialect.size;
        let band = crate::sudoku::Shape::of_size(size).map_or(size, |shape| shape.height());
        let most = size * if self.context.counted_grids > 0 { 1 } else { GRIDS_AHEAD };
        while let Some(mut row) = self.row(index).filter(|_| self.core() < most) {
            let (core, all) = (self.core(), self.found.rows.len());
            if row.fit == Fit::Prose && !core.is_multiple_of(size) && gap.blanks == 0 {
                self.found.met_prose = true;
                if self.doubt == Doubt::ProseIsRow
                    && self.row(index + 1).is_some_and(|next| next.fit == Fit::Exact)
                {
                    row.fit = Fit::Off;
                }
            }
            let is_close = |row: &Row| row.cells.len().abs_diff(size) <= 1;
            let completed_by_leading =
                all >= size && core + 1 == size && is_close(&self.found.rows[self.leading - 1].2);
            match row.fit {
                Fit::Exact => {}
                Fit::Off | Fit::Hollow
                    if core > 0 && core.is_multiple_of(size) && !self.starts_with_header() =>
                {
                    break;
                }
                Fit::Off if completed_by_leading && !is_close(&row) => break,
                Fit::Hollow
                    if self.doubt == Doubt::HollowBetweenBands
                        && all.is_multiple_of(band)
                        && gap.rules == 0 =>
                {
                    (gap.rules, index) = (1, index + 1);
                    continue;
                }
                Fit::Off | Fit::Hollow if core == 0 && all >= size + MOST_TITLES => break,
                Fit::Off | Fit::Hollow => self.leading += usize::from(core == 0),
                _ => break,
            }
            self.found.rows.push((index, std::mem::take(&mut gap), row));
            index += 1;
        }
        index
    }

    /// Whether the rows from `from` on go on with the grid above them, of `had` rows.
    fn belongs(&self, from: usize, had: usize, gap: Gap) -> bool {
        let size = self.dialect.size;
        let (added, has) = (self.found.rows.len() - from, self.core());
        let earlier = || self.found.rows[1..from].iter().map(|(_, gap, _)| gap);
        let widest = earlier().map(|gap| gap.blanks).max().unwrap_or(0);
        let wider =
            gap.blanks > widest || gap.rules > earlier().map(|gap| gap.rules).max().unwrap_or(0);
        match () {
            () if added == 0 => false,
            () if had == size => added == 1 && !wider,
            () if had == 0 => gap.blanks == 0 || added < size,
            () if from >= size && wider && from > had => false,
            () if widest > 0 && gap.blanks > widest && has != size && from + 1 >= size => false,
            () if has <= size => true,
            () if had == 1 && self.starts_with_header() => gap.blanks == 0,
            () => !added.is_multiple_of(size) && has - size < size - had,
        }
    }

    /// Leaves out titles, column labels and the rows of later grids.
    fn trim(&mut self) {
        let size = self.dialect.size;
        if self.core() % size == 1
            && self.core() > 1
            && self.starts_with_header()
            && self.header_differs()
        {
            self.found.rows.remove(self.leading);
        }
        while self.core() > size
            && !self.core().is_multiple_of(size)
            && self.found.rows.last().is_some_and(|(.., row)| row.fit != Fit::Exact)
        {
            self.found.rows.pop();
        }
        let (core, rows) = (self.core(), &mut self.found.rows);
        let missing = if core == 0 { size } else { (size - core % size) % size };
        let close = rows[..self.leading]
            .iter()
            .rev()
            .take_while(|(.., row)| row.cells.len().abs_diff(size) <= 2)
            .count();
        let titles = self.leading - if missing <= self.leading { missing } else { close };
        let is_hollow =
            |row: Option<&(usize, Gap, Row)>| row.is_some_and(|(.., row)| row.fit == Fit::Hollow);
        self.found.ambiguous = titles > 0
            && core > 0
            && is_hollow(rows.get(titles - 1))
            && is_hollow(rows.get(titles + size - 1));
        if !self.found.ambiguous {
            self.found.starts_later = titles > 0;
            rows.drain(..titles);
        }
        if rows.len() > size && (rows.len().is_multiple_of(size) || core >= size * GRIDS_AHEAD) {
            self.found.counted_grids = rows.len() / size - 1;
            rows.truncate(size);
        }
    }

    /// Whether `1 2 3 …` on top is unlike one row too many of a normalized solution.
    fn header_differs(&self) -> bool {
        let rows = &self.found.rows[self.leading..];
        let text = self.lines.text;
        let has_empty = |row: &Row| {
            row.cells.iter().any(|cell| crate::syntax::symbols::is_empty_symbol(cell.of(text)))
        };
        let frame = |row: &Row| row.line.text.replace(char::is_alphanumeric, "");
        rows[1].1 != Gap::default()
            || frame(&rows[0].2) != frame(&rows[1].2)
            || rows.iter().any(|(.., row)| has_empty(row))
    }
}
