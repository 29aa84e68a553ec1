//! Pencil marks, which a body knows only as text: reads them, renames them and writes them back.

use crate::sudoku::{Digit, DigitSet, Relabeling, Transformation};
use crate::syntax::{Body, Edit, Notation, Symbols};

/// The digits that a text lists, as `236` and `023006000` both do.
pub fn parse(text: &str) -> DigitSet {
    let values = text.chars().filter_map(|mark| mark.to_digit(10));
    values.filter_map(|value| Digit::new(value as u8)).collect()
}

pub fn rename(marks: DigitSet, relabeling: &Relabeling) -> DigitSet {
    marks.iter().map(|mark| relabeling.rename(mark)).collect()
}

/// Whether a cell of the body with this text lists candidates. A single one is the cell's digit.
pub fn is_list(body: &Body, text: &str) -> bool {
    body.notation() == Notation::Marks && parse(text).len() > 1
}

/// A list such as `236` under other names. If its set stays the same, so does its order.
pub fn renamed_list(text: &str, relabeling: &Relabeling) -> String {
    let marks = parse(text);
    let renamed = rename(marks, relabeling);
    if renamed == marks { text.to_owned() } else { Symbols::DIGITS.list(renamed, "") }
}

/// The marks with a place for each digit: `023006000`.
pub fn in_places(body: &Body, marks: DigitSet) -> String {
    let mut places = String::new();
    for digit in body.shape().digits() {
        if marks.contains(digit) {
            places.push_str(&body.symbols.write(digit));
        } else {
            places.push_str(body.empty_symbol());
        }
    }
    places
}

/// Moves each note in the tables below the grid along with its cell.
pub fn move_overlays(text: &str, body: &Body, carried: &Transformation) -> Vec<Edit> {
    let shape = body.shape();
    let mut edits = Vec::new();
    for overlay in body.overlays() {
        for cell in shape.cells() {
            let source = carried.symmetry.source(cell);
            let note = overlay.spans[shape.index(source)].of(text);
            let note = if overlay.lists_digits {
                renamed_list(note, &carried.relabeling)
            } else {
                note.to_owned()
            };
            edits.extend(Edit::minimal(text, overlay.spans[shape.index(cell)], &note));
        }
    }
    edits
}
