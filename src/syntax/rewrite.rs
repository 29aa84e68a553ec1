//! Puts a new grid in the place of an old one, changing only the cells that differ.

use super::body::{Cells, Overlay};
use super::slots::{Slots, width};
use super::symbols::Decorated;
use super::{Block, Body, Edit, Notation, Symbols, Unwritable, apply_edits, read_block};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Relabeling, Transformation};

/// The edits that make a grid of the block read as `new`, which has its shape. Pencil marks
/// and other notes on cells move and are renamed as `carried` says.
pub fn rewrite(
    block: &Block,
    index: usize,
    new: &Grid,
    carried: &Transformation,
) -> Result<Vec<Edit>, Unwritable> {
    let text = &*block.text;
    let body = block.body(index).filter(|body| body.shape() == new.shape()).ok_or(Unwritable)?;
    let shape = body.shape();
    if matches!(body.cells, Cells::Run { .. })
        && shape.size() == 9
        && body.symbols == Symbols::DIGITS
    {
        let symbol = |cell| {
            new.get(cell)
                .map_or_else(|| body.empty_symbol().into(), |digit| body.symbols.write(digit))
        };
        return Ok(body
            .grid
            .differences(new)
            .map(|cell| Edit::new(body.span(cell), symbol(cell)))
            .collect());
    }
    let cells: Vec<String> =
        shape.cells().map(|cell| cell_text(text, body, cell, new.get(cell), carried)).collect();
    let old = |cell: Cell| body.span(cell).of(text);
    let mut edits = if let Some(columns) = body.fixed_columns() {
        in_columns(text, body, &cells, columns)
    } else if shape.cells().zip(&cells).any(|(cell, new)| width(new) != width(old(cell)))
        && let Some(slots) = Slots::of(text, body)
    {
        slots.write(&cells, block.grids[index].span)
    } else {
        let changed = shape.cells().zip(cells).filter(|(cell, new)| old(*cell) != new);
        changed.map(|(cell, new)| Edit::new(body.span(cell), new)).collect()
    };
    for Overlay { spans, lists_digits } in body.overlays() {
        for cell in shape.cells() {
            let note = spans[shape.index(carried.symmetry.source(cell))].of(text);
            let note =
                if *lists_digits { renamed_marks(note, &carried.relabeling) } else { note.into() };
            edits.extend(Edit::minimal(text, spans[shape.index(cell)], &note));
        }
    }
    edits.sort_by_key(|edit| edit.span);
    let reads_back = edits.is_empty()
        || reread(block, &edits)
            .body(index)
            .is_some_and(|read| read.grid == *new && read.is_intact() == body.is_intact());
    if reads_back { Ok(edits) } else { Err(Unwritable) }
}

/// The block as it reads after the edits.
pub fn reread(block: &Block, edits: &[Edit]) -> Block {
    read_block(&apply_edits(&block.text, edits), &mut block.context.clone()).0
}

fn marks(text: &str, relabeling: &Relabeling) -> DigitSet {
    text.chars()
        .filter_map(|mark| Digit::new(mark.to_digit(10)? as u8))
        .map(|mark| relabeling.rename(mark))
        .collect()
}

fn renamed_marks(text: &str, relabeling: &Relabeling) -> String {
    let renamed = marks(text, relabeling);
    let unchanged = renamed == marks(text, &Relabeling::identity());
    if unchanged { text.into() } else { Symbols::DIGITS.list(renamed, "") }
}

fn cell_text(
    text: &str,
    body: &Body,
    cell: Cell,
    digit: Option<Digit>,
    carried: &Transformation,
) -> String {
    let own = body.span(cell).of(text);
    if !body.is_read(cell) && digit.is_none() {
        return own.into();
    }
    let source = carried.symmetry.source(cell);
    let (moved, moved_digit) = (body.span(source).of(text), body.grid.get(source));
    let follows =
        moved_digit.map(|digit| carried.relabeling.rename(digit)) == digit && body.is_read(source);
    let is_marks = |text: &str| {
        body.notation() == Notation::Marks && marks(text, &Relabeling::identity()).len() > 1
    };
    if body.notation() == Notation::Places {
        let marks = match digit {
            _ if follows => marks(moved, &carried.relabeling),
            Some(digit) => DigitSet::from_iter([digit]),
            None => body.shape().all_digits(),
        };
        let place = |digit| {
            if marks.contains(digit) {
                body.symbols.write(digit)
            } else {
                body.empty_symbol().into()
            }
        };
        return body.shape().digits().map(place).collect();
    }
    match digit {
        Some(_) if follows && moved_digit == digit => moved.into(),
        Some(digit) => {
            let Decorated { placed, decimals, .. } =
                Decorated::of(if follows { moved } else { own });
            format!("{}{}{decimals}", if follows { placed } else { "" }, body.symbols.write(digit))
        }
        None if follows && is_marks(moved) => renamed_marks(moved, &carried.relabeling),
        None if body.grid.get(cell).is_none() && !is_marks(own) => own.into(),
        None => body.empty_symbol().into(),
    }
}

/// Where spaces are empty cells, those at the end of a row may have been trimmed away.
fn in_columns(text: &str, body: &Body, cells: &[String], columns: &[usize]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (row, cells) in cells.chunks(columns.len()).enumerate() {
        let end = body.row_span(row).end();
        let length = width(&text[body.row_span(row).whole_lines(text).start()..end]);
        let mut tail = String::new();
        for (column, new) in cells.iter().enumerate() {
            let span = body.span(Cell::new(row, column));
            if !span.is_empty() {
                edits.extend(Edit::minimal(text, span, new));
            } else if !new.trim().is_empty() {
                let gap = columns[column].saturating_sub(length + width(&tail));
                tail += &(" ".repeat(gap) + new);
            }
        }
        edits.extend((!tail.is_empty()).then(|| Edit::insert(end, tail)));
    }
    edits
}
