//! Cells that are told by their columns, because a space is an empty one.
//!
//! ```text
//! | 5 3   |   7   |       |      between bars, each cell has a place counted from its bar
//! 53  7                          without any, from the start of the line
//! ```

use crate::sudoku::{SIZES, Shape};
use crate::syntax::Span;
use crate::syntax::punctuation::{is_bar, is_separator};
use crate::syntax::read::line::{after_leading_words, is_remark};
use std::ops::Range;

/// How cells are set within a stack, in columns of text.
#[derive(Clone, Copy, PartialEq)]
struct Spacing {
    before: usize,
    cell: usize,
    between: usize,
    after: usize,
}

const fn spacing(before: usize, cell: usize, between: usize, after: usize) -> Spacing {
    Spacing { before, cell, between, after }
}

const FRAMED: [Spacing; 15] = [
    spacing(0, 1, 0, 0), // |123|
    spacing(1, 1, 1, 1), // | 1 2 3 |
    spacing(1, 1, 0, 1), // | 123 |
    spacing(0, 1, 1, 0), // |1 2 3|
    spacing(1, 1, 1, 0), // | 1 2 3|
    spacing(0, 1, 1, 1), // |1 2 3 |
    spacing(1, 1, 2, 1), // | 1  2  3 |
    spacing(2, 1, 2, 2), // |  1  2  3  |
    spacing(2, 1, 1, 2), // |  1 2 3  |
    spacing(1, 1, 3, 1), // | 1   2   3 |
    spacing(2, 1, 3, 2), // |  1   2   3  |
    spacing(2, 1, 2, 1), // |  1  2  3 |
    spacing(1, 2, 1, 1), // | 10  2 13 |
    spacing(1, 2, 1, 0), // | 10  2 13|
    spacing(0, 2, 1, 0), // |10  2 13|
];

/// Here `after` is all that stands between two stacks.
const UNFRAMED: [Spacing; 6] = [
    spacing(0, 1, 0, 0), // 123456
    spacing(0, 1, 1, 1), // 1 2 3 4 5 6
    spacing(0, 1, 0, 1), // 123 456
    spacing(0, 1, 1, 2), // 1 2 3  4 5 6
    spacing(0, 1, 1, 3), // 1 2 3   4 5 6
    spacing(0, 2, 1, 1), // 10  2 13  4
];

#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    spacing: Spacing,
    /// How many cells a stack has.
    stack: usize,
    frame: Frame,
}

#[derive(Clone, Copy, PartialEq)]
enum Frame {
    None {
        indent: usize,
    },
    /// Bars between the stacks, and maybe at the edges.
    Bars {
        closes_left: bool,
        closes_right: bool,
    },
}

impl Spacing {
    fn stack_width(self, cells: usize) -> usize {
        self.before + cells * self.cell + (cells - 1) * self.between + self.after
    }
}

impl Columns {
    /// Each size and layout that has as many bars as this row, and room for its cells.
    pub fn fitting(source: &str, row: Span, indent: usize) -> Vec<(usize, Self)> {
        let bars = bars_in(row.of(source));
        let inner_width = bars.windows(2).next().map(|pair| pair[1].start - pair[0].end);
        let bars = bars.len();
        let mut layouts = Vec::new();
        for size in SIZES {
            if bars == 0 {
                let stack = Shape::of_size(size).map_or(size, Shape::width);
                let indents = if indent == 0 { &[0][..] } else { &[0, indent] };
                for &indent in indents {
                    layouts.extend(UNFRAMED.map(|spacing| {
                        (size, Self { spacing, stack, frame: Frame::None { indent } })
                    }));
                }
                continue;
            }
            for (closes_left, closes_right) in
                [(true, true), (false, false), (false, true), (true, false)]
            {
                let stacks = bars + 1 - usize::from(closes_left) - usize::from(closes_right);
                // With a bar between all cells, they are fields. One stack is a box around the grid.
                if (stacks > 1 || stacks == 1 && closes_left && closes_right)
                    && stacks < size
                    && size.is_multiple_of(stacks)
                {
                    let frame = Frame::Bars { closes_left, closes_right };
                    layouts.extend(
                        FRAMED.map(|spacing| (size, Self { spacing, stack: size / stacks, frame })),
                    );
                }
            }
        }
        layouts.retain(|&(size, layout)| {
            (size > 9 || layout.spacing.cell == 1)
                && inner_width.is_none_or(|width| width == layout.spacing.stack_width(layout.stack))
                && layout.cut(source, row, size).is_some()
        });
        layouts
    }

    pub fn has_bars(self) -> bool {
        matches!(self.frame, Frame::Bars { .. })
    }

    /// Whether a row of this length reaches the last third of the cells. Even with its spaces
    /// trimmed, some row of a grid does.
    pub fn is_reached_by(self, length: usize, size: usize) -> bool {
        let Frame::None { indent } = self.frame else { return true };
        let cell = (size * 2).div_ceil(3) - 1;
        indent + cell / self.stack * self.spacing.stack_width(self.stack) + self.in_stack(cell)
            < length
    }

    /// How far a cell starts from the first of its stack.
    fn in_stack(self, cell: usize) -> usize {
        cell % self.stack * (self.spacing.cell + self.spacing.between)
    }

    pub fn has_wide_cells(self) -> bool {
        self.spacing.cell > 1
    }

    /// Whether a bar shows where the row starts, and where it ends.
    pub fn edges(self) -> [bool; 2] {
        match self.frame {
            Frame::None { .. } => [false; 2],
            Frame::Bars { closes_left, closes_right } => [closes_left, closes_right],
        }
    }

    /// `None` if the row doesn't line up.
    pub fn cut(self, source: &str, row: Span, size: usize) -> Option<Vec<Span>> {
        let text = row.of(source);
        let starts = self.cell_starts(text, size)?;
        let (mut ahead, mut passed) = (text.chars(), 0);
        // Editors trim the spaces at the end of a line, so the text may end before a column.
        let mut advance_to = |column: usize| {
            ahead.by_ref().take(column - passed).for_each(drop);
            passed = column;
            row.end() - ahead.as_str().len()
        };

        let mut cells = Vec::with_capacity(size);
        let mut gap_start = row.start();
        for (index, column) in starts.enumerate() {
            let place = Span::new(advance_to(column), advance_to(column + self.spacing.cell));
            let mut gap = Span::new(gap_start, place.start());
            if index == 0 && self.edges()[0] {
                gap = after_leading_words(source, gap);
            }
            let is_cell = |character: char| character == ' ' || !is_separator(character);
            if !gap.of(source).chars().all(|character| is_separator(character) && character != '+')
                || !place.of(source).chars().all(is_cell)
            {
                return None;
            }
            cells.push(without_padding(source, place));
            gap_start = place.end();
        }
        let (before, rest) = text.split_at(gap_start - row.start());
        let ends_here =
            rest.chars().all(is_separator) || self.edges()[1] && is_remark(before, rest, size);
        ends_here.then_some(cells)
    }

    /// The column of each cell's first character.
    pub fn cell_starts(
        self,
        row: &str,
        size: usize,
    ) -> Option<impl Iterator<Item = usize> + use<>> {
        let (stacks, width) = (size / self.stack, self.spacing.stack_width(self.stack));
        let bars = bars_in(row);
        let (first, bars_before_first) = match self.frame {
            Frame::None { indent } if bars.is_empty() => (indent, 0),
            Frame::None { .. } => return None,
            Frame::Bars { closes_left, closes_right } => {
                let are_even = bars.windows(2).all(|pair| pair[1].start - pair[0].end == width);
                let edges = usize::from(closes_left) + usize::from(closes_right);
                if !are_even || bars.len() + 1 != stacks + edges {
                    return None;
                }
                let bar = bars.first()?;
                if closes_left {
                    (bar.end + self.spacing.before, 1)
                } else {
                    ((bar.start + self.spacing.before).checked_sub(width)?, 0)
                }
            }
        };
        let stack_start = move |stack: usize| {
            if stack == 0 || bars.is_empty() {
                first + stack * width
            } else {
                bars[bars_before_first + stack - 1].end + self.spacing.before
            }
        };
        Some((0..size).map(move |cell| stack_start(cell / self.stack) + self.in_stack(cell)))
    }

    /// Whether every other cell of each stack is blank all the way down. Those are more likely
    /// the spaces between fewer cells: `| 1 2 |` for `| 123 |`.
    pub fn may_take_gaps_for_cells(self, size: usize, is_blank: impl Fn(usize) -> bool) -> bool {
        self.spacing.between == 0
            && self.stack % 2 == 1
            && (0..size).filter(|cell| cell % self.stack % 2 == 1).all(is_blank)
    }
}

/// Whether the rows have spaces between their symbols, and all in the same places, but for a title
/// or a typo. Such spaces are gaps and no empty cells: `243 586 091`.
pub fn are_spaced_alike<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    const FEWEST_ROWS: usize = 4;
    let rows: Vec<&str> = rows.map(str::trim_end).filter(|row| !row.is_empty()).collect();
    if rows.len() < FEWEST_ROWS {
        return false;
    }
    let spaces = |row: &'a str| row.bytes().map(|byte| byte == b' ');
    let is_model = |model: &&'a str| {
        model.trim_start().contains(' ')
            && rows.iter().filter(|row| !spaces(row).eq(spaces(model))).nth(1).is_none()
    };
    rows[..2].iter().any(is_model)
}

/// The columns of each bar. `||` is one.
fn bars_in(row: &str) -> Vec<Range<usize>> {
    let mut bars: Vec<Range<usize>> = Vec::new();
    for (column, _) in row.chars().enumerate().filter(|&(_, character)| is_bar(character)) {
        match bars.last_mut() {
            Some(last) if last.end == column => last.end += 1,
            _ => bars.push(column..column + 1),
        }
    }
    bars
}

/// Of a blank place, its last space.
fn without_padding(source: &str, place: Span) -> Span {
    let text = place.of(source);
    match text.trim() {
        "" => Span::new(place.end() - text.len().min(1), place.end()),
        core => Span::new(0, core.len()).shifted(place.end() - text.trim_start().len()),
    }
}
