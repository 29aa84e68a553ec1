//! The columns that the cells of an aligned grid stand in, and writing cells of other widths into them.

use super::punctuation::{is_bar, is_stroke};
use super::{Body, Edit, Span};
use crate::sudoku::Cell;

pub fn width(text: &str) -> usize {
    text.chars().count()
}

/// The character column of an offset in its line.
fn column(text: &str, offset: usize) -> usize {
    width(&text[Span::at(offset).whole_lines(text).start()..offset])
}

fn spaces(chars: impl Iterator<Item = char>) -> usize {
    chars.take_while(|&c| c == ' ').count()
}

pub struct Slots<'a> {
    text: &'a str,
    body: &'a Body,
    /// For each column of cells, from the leftmost start to the rightmost end.
    extents: Vec<(usize, usize)>,
    right_aligned: bool,
    /// Whether a cell may stand right next to a bar, as some do already.
    touches_bars: bool,
}

impl<'a> Slots<'a> {
    /// `None` unless the cells of each column stand one above the other.
    pub fn of(text: &'a str, body: &'a Body) -> Option<Self> {
        let (size, rows) = (body.shape().size(), body.cells_span().of(text));
        if !body.is_intact()
            || !body.has_row_lines(text)
            || body.empty_symbol().is_empty()
            || rows.contains('\t')
        {
            return None;
        }
        let (mut extents, mut flush_left, mut flush_right) =
            (Vec::<(usize, usize)>::new(), true, true);
        for index in 0..size {
            let spans: Vec<Span> = (0..size).map(|row| body.span(Cell::new(row, index))).collect();
            let places: Vec<_> = spans
                .iter()
                .map(|span| (column(text, span.start()), column(text, span.end())))
                .collect();
            let (low, high) = (
                places.iter().map(|place| place.0).min()?,
                places.iter().map(|place| place.1).max()?,
            );
            for (span, (start, end)) in spans.iter().zip(places) {
                let after = text[span.end()..span.whole_lines(text).end()]
                    .chars()
                    .chain(std::iter::repeat(' '));
                if spaces(text[..span.start()].chars().rev()) < start - low
                    || spaces(after.take(high - end)) < high - end
                {
                    return None;
                }
                let blank = span.of(text) == " ";
                flush_left &= blank || start == low;
                flush_right &= blank || end == high;
            }
            if extents.last().is_some_and(|&(_, previous)| previous > low) {
                return None;
            }
            extents.push((low, high));
        }
        let right_aligned = flush_right && !(flush_left && size <= 9);
        let beside = |span: Span| {
            if right_aligned {
                text[..span.start()].chars().next_back()
            } else {
                text[span.end()..].chars().next()
            }
        };
        let touches_bars =
            body.shape().cells().any(|cell| beside(body.span(cell)).is_some_and(is_bar));
        (flush_left || flush_right).then_some(Self {
            text,
            body,
            extents,
            right_aligned,
            touches_bars,
        })
    }

    /// The cell with the spaces that fill its column, and as many more on its open side.
    fn slot(&self, cell: Cell, more: usize) -> Span {
        let (span, (low, high)) = (self.body.span(cell), self.extents[cell.column()]);
        let (before, after) = if self.right_aligned { (more, 0) } else { (0, more) };
        let start = span.start() - (column(self.text, span.start()) - low) - before;
        let end = span.end() + (high - column(self.text, span.end())) + after;
        Span::new(start, end.min(span.whole_lines(self.text).end()))
    }

    /// The spaces that a cell may grow into and still stand apart from its neighbour.
    fn spare(&self, cell: Cell) -> usize {
        let (slot, line) = (self.slot(cell, 0), self.body.span(cell).whole_lines(self.text));
        let beside: Vec<char> = if self.right_aligned {
            self.text[line.start()..slot.start()].chars().rev().collect()
        } else {
            self.text[slot.end()..line.end()].chars().collect()
        };
        let count = spaces(beside.iter().copied());
        let touches_bars = beside.get(count).is_some_and(|&c| is_bar(c)) && self.touches_bars;
        count.saturating_sub(usize::from(
            !touches_bars && beside.get(count).is_some_and(|c| !",;[]".contains(*c)),
        ))
    }

    /// Writes one text a cell, widening columns, and the rules across them, where it must.
    pub fn write(&self, cells: &[String], grid_span: Span) -> Vec<Edit> {
        let (text, shape) = (self.text, self.body.shape());
        let size = shape.size();
        let mut edits = Vec::new();
        for (index, &(low, high)) in self.extents.iter().enumerate() {
            let column = || (0..size).map(|row| Cell::new(row, index));
            let wide =
                column().map(|cell| width(&cells[shape.index(cell)])).fold(high - low, usize::max);
            let taken = column().map(|cell| self.spare(cell)).fold(wide - (high - low), usize::min);
            let at_line_end = |span: Span| span.end() == span.whole_lines(text).end();
            let trimmed = column().all(|cell| at_line_end(self.body.span(cell)));
            for cell in column() {
                let new = &cells[shape.index(cell)];
                let padded = match () {
                    () if self.right_aligned => format!("{new:>wide$}"),
                    () if trimmed => new.clone(),
                    () => format!("{new:<wide$}"),
                };
                edits.extend(Edit::minimal(text, self.slot(cell, taken), &padded));
            }
            edits.extend(self.widen_frame(grid_span, low, wide - (high - low) - taken));
        }
        edits
    }

    fn widen_frame(&self, grid_span: Span, at_column: usize, by: usize) -> Vec<Edit> {
        let widen = |line: Span| {
            let (at, c) = line.of(self.text).char_indices().nth(at_column).filter(|_| by > 0)?;
            Some(Edit::insert(
                line.start() + at,
                if is_stroke(c) { c } else { ' ' }.to_string().repeat(by),
            ))
        };
        self.body.frame_lines(self.text, grid_span).filter_map(widen).collect()
    }
}
