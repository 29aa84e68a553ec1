//! Formatting: lines up a grid's columns within its own layout.

use super::punctuation::{is_bar, is_stroke};
use super::rewrite::reread;
use super::slots::{Slots, width};
use super::{Block, Body, Edit, Notation, Span};
use crate::sudoku::Cell;

/// Nothing for a grid that is aligned already, that can't be read, or whose layout has no padding.
pub fn align(block: &Block) -> Vec<Edit> {
    let edits = alignment(block);
    if edits.is_empty() {
        return edits;
    }
    // A layout so irregular that one pass doesn't settle it is left as it is.
    let aligned = reread(block, &edits);
    let grid = |block: &Block| block.intact(0).map(|body| body.grid.clone());
    if grid(&aligned) == grid(block) && alignment(&aligned).is_empty() { edits } else { Vec::new() }
}

fn alignment(block: &Block) -> Vec<Edit> {
    let text = &*block.text;
    let Some(body) = block.intact(0).filter(|body| can_be_aligned(text, body)) else {
        return Vec::new();
    };
    let rows = aligned_rows(text, body);
    let row_edits = rows
        .iter()
        .enumerate()
        .filter_map(|(row, new)| Edit::minimal(text, body.row_span(row).whole_lines(text), new));
    let last_row = rows.last().map_or("", |row| row.split(" #").next().unwrap_or(row).trim_end());
    let redraw = |line: Span| Edit::minimal(text, line, &redrawn_rule(line.of(text), last_row)?);
    let mut edits: Vec<Edit> = row_edits.collect();
    if !edits.is_empty() {
        edits.extend(body.frame_lines(text, block.grids[0].span).filter_map(redraw));
        edits.sort_by_key(|edit| edit.span);
    }
    edits
}

fn can_be_aligned(text: &str, body: &Body) -> bool {
    let rows = body.cells_span().of(text);
    let is_csv = rows.contains([',', ';']) && !rows.contains(' ');
    let placed_by_spaces = body.fixed_columns().is_some();
    let is_bare =
        is_csv || rows.contains('\t') || placed_by_spaces || body.empty_symbol().is_empty();
    body.has_row_lines(text) && !is_bare && Slots::of(text, body).is_none()
}

/// The item that occurs most often; of several, the first.
fn most_common<'a>(items: &[&'a str]) -> &'a str {
    let count = |item: &&&str| items.iter().filter(|other| other == item).count();
    items.iter().rev().max_by_key(count).copied().unwrap_or_default()
}

fn aligned_rows<'a>(text: &'a str, body: &Body) -> Vec<String> {
    let size = body.shape().size();
    let cell = |row, column| body.span(Cell::new(row, column));
    let before = |row, column: usize| match column.checked_sub(1) {
        Some(previous) => &text[cell(row, previous).end()..cell(row, column).start()],
        None => &text[cell(row, 0).whole_lines(text).start()..cell(row, 0).start()],
    };
    let after = |row| &text[cell(row, size - 1).end()..cell(row, 0).whole_lines(text).end()];
    let widest = |column| (0..size).map(|row| width(cell(row, column).of(text))).max().unwrap_or(1);
    let widest_of_all = (0..size).map(widest).max().unwrap_or(1);
    let is_filled = |row, column: usize| cell(row, column.min(size - 1)).of(text) != " ";
    // What most rows have between two cells; where cells are padded, without the padding.
    let usual = |column: usize, between: &dyn Fn(usize) -> &'a str| -> String {
        let filled = (0..size)
            .filter(|&row| is_filled(row, column) && is_filled(row, column.saturating_sub(1)));
        let all: Vec<&str> = filled.map(between).collect();
        let marks = most_common(&all.iter().map(|gap| gap.trim()).collect::<Vec<_>>());
        let alike: Vec<&str> = all.iter().copied().filter(|gap| gap.trim() == marks).collect();
        let longest = || (0..size).map(between).max_by_key(|gap| gap.len());
        let shortest = alike.iter().copied().min_by_key(|gap| gap.len());
        if widest_of_all == 1 && !alike.is_empty() {
            Some(most_common(&alike))
        } else {
            shortest.or_else(longest)
        }
        .unwrap_or_default()
        .into()
    };
    let mut rows = vec![String::new(); size];
    for column in 0..size {
        let mut gap = usual(column, &|row| before(row, column));
        let wide = if body.notation() == Notation::Plain && size > 9 {
            widest_of_all
        } else {
            widest(column)
        };
        if wide > widest(column) && (gap.ends_with("  ") || (column == 0 && gap == " ")) {
            gap.pop();
        }
        for (row, line) in rows.iter_mut().enumerate() {
            let (own, written) = (before(row, column), cell(row, column).of(text));
            // A label or a bracket belongs to its row.
            *line += if column == 0 && own.trim() != gap.trim() { own } else { &gap };
            *line +=
                &if size > 9 { format!("{written:>wide$}") } else { format!("{written:<wide$}") };
        }
    }
    let end = usual(size, &after);
    for (row, line) in rows.iter_mut().enumerate() {
        *line += if after(row).trim() == end.trim() { &end } else { after(row).trim_end() };
        line.truncate(line.trim_end().len());
    }
    rows
}

/// A rule as long as the row, with its joints under the row's bars.
fn redrawn_rule(rule: &str, row: &str) -> Option<String> {
    let stroke = rule.chars().find(|&c| is_stroke(c))?;
    let joints: Vec<char> = rule.trim().chars().filter(|&c| c != stroke).collect();
    let bars = row.chars().filter(|&c| is_bar(c)).count();
    if bars == 0 || joints.contains(&' ') || !(joints.is_empty() || joints.len() == bars) {
        return None;
    }
    let indent = row.len() - row.trim_start().len();
    let indent = if row.trim_start().starts_with(is_bar) { indent } else { 0 };
    let mut joints = joints.into_iter();
    let drawn = row[indent..]
        .chars()
        .map(|c| if is_bar(c) { joints.next().unwrap_or(stroke) } else { stroke });
    Some(row[..indent].chars().chain(drawn).collect())
}
