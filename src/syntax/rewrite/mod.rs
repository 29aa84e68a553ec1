//! Puts a new grid in the place of an old one, changing only the cells that differ.
//!
//! All else stays: frames, labels, comments, and the grid's own symbols. After `swap digits 1 2`:
//!
//! ```text
//! A | 1 _ | _ _ |  # start here        A | 2 _ | _ _ |  # start here
//! B | _ _ | 2 _ |                 →    B | _ _ | 1 _ |
//! ```
//!
//! The result is read again, and refused unless it gives the new grid and the same ones beside it.

mod cells;
mod overlays;
mod triples;

use super::body::Cells;
use super::slots::Slots;
use super::width::width;
use super::{Block, Body, Edit, Span, Symbols, Unwritable, apply_edits, read_block};
use crate::sudoku::{Cell, Grid, Puzzle, Transformation};

/// The edits that make a grid of the block read as `new`, which has its shape. Its marks are
/// written if the grid's notation has room for them. Other notes on cells move as `carried` says.
///
/// A row that couldn't be cut into cells has no place for a digit, and must be empty in `new`.
pub fn rewrite(
    block: &Block,
    index: usize,
    new: &Puzzle,
    carried: &Transformation,
) -> Result<Vec<Edit>, Unwritable> {
    let text = &*block.text;
    let Some(body) = block.body(index) else { return Err(Unwritable) };
    if body.shape() != new.shape() {
        return Err(Unwritable);
    }
    if is_plain_line(body) {
        return Ok(rewrite_plain_line(body, new.grid()));
    }
    let mut edits = match body.triples() {
        Some(listed) => triples::write(block, body, listed, new.grid()),
        None => {
            let texts = cells::new_texts(text, body, new, carried);
            write_cells(text, body, block.grids[index].span, &texts)
        }
    };
    edits.extend(overlays::follow(text, body, new.grid(), carried));
    Edit::sort(&mut edits);
    if edits.is_empty() {
        return Ok(edits);
    }
    let after = reread(block, &edits);
    let is_new = |read: &Body| read.grid() == new.grid() && read.is_intact() == body.is_intact();
    let is_kept =
        |other: usize| after.body(other).map(Body::grid) == block.body(other).map(Body::grid);
    let keeps_neighbours = after.grids.len() == block.grids.len()
        && (0..block.grids.len()).all(|other| other == index || is_kept(other));
    if after.body(index).is_some_and(is_new) && keeps_neighbours {
        Ok(edits)
    } else {
        Err(Unwritable)
    }
}

/// The block as it reads after the edits.
pub fn reread(block: &Block, edits: &[Edit]) -> Block {
    let text = apply_edits(&block.text, edits);
    let (block, _) = read_block(&text, &mut block.context.clone());
    block
}

/// Whether the grid is 81 bytes in a run, as in a collection. Those are many, and have no marks
/// and no padding, so they are written directly and not read again.
fn is_plain_line(body: &Body) -> bool {
    matches!(body.cells, Cells::Run { empty: b'.' | b'0', .. })
        && body.shape().size() == 9
        && body.symbols == Symbols::DIGITS
}

fn rewrite_plain_line(body: &Body, new: &Grid) -> Vec<Edit> {
    let write = |cell: Cell| match new.get(cell) {
        Some(digit) => Edit::new(body.span(cell), body.symbols.write(digit)),
        None => Edit::new(body.span(cell), body.empty_symbol()),
    };
    body.grid().differences(new).map(write).collect()
}

/// Writes one text a cell, and keeps the columns lined up if they were.
fn write_cells(text: &str, body: &Body, grid_span: Span, texts: &[String]) -> Vec<Edit> {
    if let Some(columns) = body.fixed_columns() {
        return write_in_fixed_columns(text, body, texts, columns);
    }
    let places = || body.shape().cells().map(|cell| body.span(cell)).zip(texts);
    let changes_width = places().any(|(span, new)| width(span.of(text)) != width(new));
    if changes_width
        && !cells::has_sdx_rows(text, body)
        && let Some(slots) = Slots::of(text, body)
    {
        return slots.write(texts, grid_span);
    }
    let changed = places().filter(|(span, new)| span.of(text) != *new);
    changed.map(|(span, new)| Edit::new(span, new)).collect()
}

/// Where spaces are empty cells, those at the end of a row may have been trimmed away. A digit
/// in one of them needs the spaces before it back.
///
/// These columns count characters and not their widths, because the reader does.
fn write_in_fixed_columns(
    text: &str,
    body: &Body,
    texts: &[String],
    columns: &[usize],
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (row, row_texts) in texts.chunks(columns.len()).enumerate() {
        let row_span = body.row_span(row);
        let line_start = row_span.whole_lines(text).start();
        let length = text[line_start..row_span.end()].chars().count();
        let mut appended = String::new();
        for (column, new) in row_texts.iter().enumerate() {
            let span = body.span(Cell::new(row, column));
            let is_trimmed_away = span.is_empty();
            if !is_trimmed_away {
                edits.extend(Edit::minimal(text, span, new));
            } else if !new.trim().is_empty() {
                let reached = length + appended.chars().count();
                appended.push_str(&" ".repeat(columns[column].saturating_sub(reached)));
                appended.push_str(new);
            }
        }
        if !appended.is_empty() {
            edits.push(Edit::insert(row_span.end(), appended));
        }
    }
    edits
}
