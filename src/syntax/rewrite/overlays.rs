//! The tables below a grid that have a note on each cell: its pencil marks, or its colour.

use super::NewGrid;
use crate::sudoku::{Cell, DigitSet};
use crate::syntax::body::Overlay;
use crate::syntax::symbols::listed_digits;
use crate::syntax::{Body, Edit, Span, Symbols};

/// Moves each note along with its cell, and brings the marks up to date.
pub fn follow(text: &str, body: &Body, new: &NewGrid) -> Vec<Edit> {
    let (shape, mut edits) = (body.shape(), Vec::new());
    for overlay in body.overlays() {
        if new.unmarks(body)
            && let Some(line) = only_line(text, overlay)
        {
            // A line of marks that has none left would read as an empty grid.
            edits.push(Edit::delete(line));
            continue;
        }
        for cell in shape.cells() {
            let source = new.carried.symmetry.source(cell);
            let old = overlay.spans[shape.index(source)].of(text);
            let note = if overlay.lists_digits { marks(old, cell, body, new) } else { old.into() };
            edits.extend(Edit::minimal(text, overlay.spans[shape.index(cell)], &note));
        }
    }
    edits
}

/// `old` is the list that moves to the cell. If its set stays the same, so does its order.
fn marks(old: &str, cell: Cell, body: &Body, new: &NewGrid) -> String {
    let listed: DigitSet = listed_digits(old).collect();
    let stays_filled = body.grid().get(new.carried.symmetry.source(cell)).is_some()
        && new.puzzle.grid().get(cell).is_some();
    // A file may keep the marks that a cell had before it was filled.
    let digits = if stays_filled && !new.unmarks(body) {
        listed.iter().map(|digit| new.carried.relabeling.rename(digit)).collect()
    } else {
        new.puzzle.marks().at(cell)
    };
    if digits == listed { old.into() } else { Symbols::DIGITS.list(digits, "") }
}

/// With the line end before it. `None` for a table of several lines.
fn only_line(text: &str, overlay: &Overlay) -> Option<Span> {
    let line = overlay.spans[0].whole_lines(text);
    let is_one_line = line.touches(overlay.spans.last()?.end());

    let above = text[..line.start()].trim_end_matches(['\n', '\r']);
    is_one_line.then(|| Span::new(above.len(), line.end()))
}
