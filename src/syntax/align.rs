//! Formatting: lines up a grid's columns within its own layout.
//!
//! Each row gets the gaps that most rows have, and the rules are drawn again to match:
//!
//! ```text
//! 1  . | . .        1 . | . .
//! . . | 2 .         . . | 2 .
//! ---+---      →    ----+----
//! . 3 |. .          . 3 | . .
//! . . | . 4         . . | . 4
//! ```

use super::punctuation::{is_bar, is_stroke};
use super::rewrite::reread;
use super::slots::{Slots, has_wide_strings};
use super::width::{align_left, align_right, trace, width};
use super::{Block, Body, Edit, Notation, Span, audit};
use crate::sudoku::Cell;

/// Nothing for a grid that is aligned already, that can't be read, or whose layout has no padding.
pub fn align(block: &Block) -> Vec<Edit> {
    let edits = one_pass(block);
    if edits.is_empty() {
        return edits;
    }
    let is_faithful = audit::check_block(block, &edits, |_| None).is_ok();
    // A layout so irregular that one pass doesn't settle it is left as it is.
    if is_faithful && one_pass(&reread(block, &edits)).is_empty() { edits } else { Vec::new() }
}

fn one_pass(block: &Block) -> Vec<Edit> {
    let text = &*block.text;
    let Some(body) = block.intact(0) else { return Vec::new() };
    let needs_aligning = body.has_row_lines(text)
        && !block.is_side_by_side()
        && !block.context.is_sdx
        && allows_padding(text, body)
        && Slots::of(text, body).is_none();
    if !needs_aligning {
        return Vec::new();
    }

    let rows = Table { text, body }.aligned_rows();
    let mut edits = Vec::new();
    for (old, new) in body.row_spans().zip(&rows) {
        edits.extend(Edit::minimal(text, old.whole_lines(text), new));
    }
    if edits.is_empty() {
        return edits;
    }

    let last_row = without_comment(&rows[rows.len() - 1]);
    for line in body.frame_lines(text, block.grids[0].span) {
        if let Some(rule) = redrawn_rule(line.of(text), last_row) {
            edits.extend(Edit::minimal(text, line, &rule));
        }
    }
    Edit::sort(&mut edits);
    edits
}

/// False where a space would be data, or would be out of place: in `1,0,12`, between tabs, in
/// strings and tags, and where spaces or empty fields are the empty cells.
fn allows_padding(text: &str, body: &Body) -> bool {
    let rows = body.cells_span().of(text);
    let is_csv = rows.contains([',', ';']) && !rows.contains(' ');
    !is_csv
        && !rows.contains(['\t', '<'])
        && body.fixed_columns().is_none()
        && !body.empty_symbol().is_empty()
        && !has_wide_strings(text, body)
}

/// A grid's lines as cells and gaps. Gap `n` stands before cell `n`, and a last gap, whose index
/// is the size, runs to the end of the line.
struct Table<'a> {
    text: &'a str,
    body: &'a Body,
}

impl<'a> Table<'a> {
    fn aligned_rows(&self) -> Vec<String> {
        let size = self.size();
        let widest = (0..size).map(|column| self.column_width(column)).max().unwrap_or(1);
        let is_padded = widest != 1;
        // Numbers look best in columns of one width. Pencil marks would take too much room so.
        let has_even_columns = size > 9 && self.body.notation() == Notation::Plain;
        let pad = if size > 9 { align_right } else { align_left };

        let mut lines = vec![String::new(); size];
        for column in 0..size {
            let needed = self.column_width(column);
            let columns = if has_even_columns { widest } else { needed };
            let mut gap = self.usual_gap(column, is_padded);
            // In a column of one-digit numbers, every row's gap includes the cell's padding.
            if columns > needed && (gap.ends_with("  ") || (column == 0 && gap == " ")) {
                gap = &gap[..gap.len() - 1];
            }
            for (row, line) in lines.iter_mut().enumerate() {
                let own = self.gap(row, column);
                // A label or a bracket belongs to its row.
                let keeps_own = column == 0 && own.trim() != gap.trim();
                line.push_str(if keeps_own { own } else { gap });
                line.push_str(&pad(self.cell(row, column), columns));
            }
        }

        let usual_end = self.usual_gap(size, is_padded);
        for (row, line) in lines.iter_mut().enumerate() {
            let own = self.gap(row, size);
            line.push_str(if own.trim() == usual_end.trim() { usual_end } else { own });
            line.truncate(line.trim_end().len());
        }
        lines
    }

    /// What most rows have in a gap; where cells are padded, without the padding.
    fn usual_gap(&self, index: usize, is_padded: bool) -> &'a str {
        let rows = 0..self.size();
        let clear_rows = rows.clone().filter(|&row| !self.borders_blank_cell(row, index));
        let mut gaps: Vec<&str> = clear_rows.map(|row| self.gap(row, index)).collect();
        if gaps.is_empty() {
            let all = rows.map(|row| self.gap(row, index));
            return all.max_by_key(|gap| gap.len()).unwrap_or_default();
        }
        let punctuation: Vec<&str> = gaps.iter().map(|gap| gap.trim()).collect();
        let usual_punctuation = most_common(&punctuation);
        gaps.retain(|gap| gap.trim() == usual_punctuation);
        if is_padded {
            gaps.into_iter().min_by_key(|gap| gap.len()).unwrap_or_default()
        } else {
            most_common(&gaps)
        }
    }

    /// Such a gap is no guide, since any of the spaces there might be the cell.
    fn borders_blank_cell(&self, row: usize, gap: usize) -> bool {
        let left = gap.saturating_sub(1);
        let right = gap.min(self.size() - 1);
        self.cell(row, left) == " " || self.cell(row, right) == " "
    }

    fn gap(&self, row: usize, index: usize) -> &'a str {
        let line = || self.span(row, 0).whole_lines(self.text);
        let start = if index == 0 { line().start() } else { self.span(row, index - 1).end() };
        let end = if index == self.size() { line().end() } else { self.span(row, index).start() };
        &self.text[start..end]
    }

    fn column_width(&self, column: usize) -> usize {
        (0..self.size()).map(|row| width(self.cell(row, column))).max().unwrap_or(1)
    }

    fn cell(&self, row: usize, column: usize) -> &'a str {
        self.span(row, column).of(self.text)
    }

    fn span(&self, row: usize, column: usize) -> Span {
        self.body.span(Cell::new(row, column))
    }

    fn size(&self) -> usize {
        self.body.shape().size()
    }
}

/// The item that occurs most often; of several, the first.
fn most_common<'a>(items: &[&'a str]) -> &'a str {
    let count = |item: &str| items.iter().filter(|&&other| other == item).count();
    // Of equal ones, `max_by_key` takes the last.
    items.iter().copied().rev().max_by_key(|item| count(item)).unwrap_or_default()
}

fn without_comment(row: &str) -> &str {
    let end = row.find(" #").unwrap_or(row.len());
    row[..end].trim_end()
}

/// A rule as long as the row, with its joints under the row's bars. `None` if the line is no
/// rule, or if its joints can't be matched with the bars.
fn redrawn_rule(rule: &str, row: &str) -> Option<String> {
    let stroke = rule.chars().find(|&character| is_stroke(character))?;
    let joints: Vec<char> = rule.trim().chars().filter(|&character| character != stroke).collect();
    let bars = row.matches(is_bar).count();
    let joints_match = joints.is_empty() || joints.len() == bars;
    if bars == 0 || joints.contains(&' ') || !joints_match {
        return None;
    }
    // Before an outer bar, spaces are an indent. Without one, they may be the first cell's.
    let framed = if row.trim_start().starts_with(is_bar) { row.trim_start() } else { row };
    let indent = &row[..row.len() - framed.len()];
    let mut joints = joints.into_iter();
    let drawn =
        trace(
            framed,
            |character| {
                if is_bar(character) { joints.next().unwrap_or(stroke) } else { stroke }
            },
        );
    Some(format!("{indent}{drawn}"))
}
