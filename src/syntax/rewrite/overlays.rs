//! The tables of notes below a grid, which are no part of its puzzle but follow its cells.

use crate::sudoku::{DigitSet, Grid, Relabeling, Transformation};
use crate::syntax::symbols::listed_digits;
use crate::syntax::{Body, Edit, Symbols};

/// Moves each note along with its cell. A cell that is filled in loses its pencil marks.
pub fn follow(text: &str, body: &Body, new: &Grid, carried: &Transformation) -> Vec<Edit> {
    let shape = body.shape();
    let mut edits = Vec::new();
    for overlay in body.overlays() {
        for cell in shape.cells() {
            let source = carried.symmetry.source(cell);
            let note = overlay.spans[shape.index(source)].of(text);
            let is_filled_in = new.get(cell).is_some() && body.grid().get(source).is_none();
            let note = if overlay.lists_digits && is_filled_in {
                String::new()
            } else if overlay.lists_digits {
                renamed(note, &carried.relabeling)
            } else {
                note.to_owned()
            };
            edits.extend(Edit::minimal(text, overlay.spans[shape.index(cell)], &note));
        }
    }
    edits
}

/// A list such as `236` under other names. If its set stays the same, so does its order.
fn renamed(list: &str, relabeling: &Relabeling) -> String {
    let old: DigitSet = listed_digits(list).collect();
    let new: DigitSet = old.iter().map(|digit| relabeling.rename(digit)).collect();
    if new == old { list.to_owned() } else { Symbols::DIGITS.list(new, "") }
}
