//! Writes a grid with pencil marks. Each column is as wide as it needs to be, and the frame is the
//! one that HoDoKu and the forums use:
//!
//! ```text
//! .---------.---------.
//! | 1   24  | 34  3   |
//! | 34  {4} | 2   13  |
//! :---------+---------:
//! ```

use super::drawing::draw_padded;
use super::grid::{markdown, rows};
use super::{Layout, render};
use crate::sudoku::{Puzzle, Shape};
use crate::syntax::Symbols;
use crate::syntax::marks::{self, Braces};
use crate::syntax::width::{align_left, width};

/// Between two cells. With one space, marks would run together to the eye.
const GAP: &str = "  ";

/// As [`render`], with the marks if the layout has room for them.
pub fn render_puzzle(puzzle: &Puzzle, symbols: &Symbols, layout: Layout) -> String {
    if puzzle.marks().is_empty() || !layout.has_room_for_marks() {
        return render(puzzle.grid(), symbols, layout);
    }
    let shape = puzzle.shape();
    let text = |cell| match (puzzle.grid().get(cell), puzzle.marks().at(cell)) {
        (Some(digit), _) => symbols.write(digit),
        (None, digits) if digits.is_empty() => ".".into(),
        (None, digits) => marks::write(digits, symbols, Braces::WhereNeeded),
    };
    let texts: Vec<String> = shape.cells().map(text).collect();
    match layout {
        Layout::Framed => frame(shape, &texts),
        Layout::Unicode => draw_padded(shape, &in_columns(shape, &texts)).lines.join("\n"),
        Layout::Markdown => markdown(shape, &in_columns(shape, &texts)),
        _ => {
            let rows = rows(shape, &in_columns(shape, &texts), GAP);
            rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
        }
    }
}

/// Takes one text a cell, in reading order.
pub fn frame(shape: Shape, texts: &[String]) -> String {
    let padded = in_columns(shape, texts);
    let sections = |row: &[String]| -> Vec<String> {
        row.chunks(shape.width()).map(|cells| format!(" {} ", cells.join(GAP))).collect()
    };
    let strokes: Vec<String> = sections(&padded[..shape.size()])
        .iter()
        .map(|section| "-".repeat(width(section)))
        .collect();
    let mut lines = vec![format!(".{}.", strokes.join("."))];
    for (index, row) in padded.chunks(shape.size()).enumerate() {
        if index > 0 && index.is_multiple_of(shape.height()) {
            lines.push(format!(":{}:", strokes.join("+")));
        }
        lines.push(format!("|{}|", sections(row).join("|")));
    }
    lines.push(format!("'{}'", strokes.join("'")));
    lines.join("\n")
}

/// Pads each text to the widest of its column.
pub fn in_columns(shape: Shape, texts: &[String]) -> Vec<String> {
    let size = shape.size();
    let widest = |column: usize| texts[column..].iter().step_by(size).map(|text| width(text)).max();
    let widths: Vec<usize> = (0..size).filter_map(widest).collect();
    texts
        .iter()
        .zip(widths.iter().cycle())
        .map(|(text, &columns)| align_left(text, columns))
        .collect()
}
