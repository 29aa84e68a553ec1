//! Gives pencil marks a frame, where a grid's own layout has no room for them.

use super::{NewGrid, overlays};
use crate::sudoku::{Cell, Transformation};
use crate::syntax::marks::{self, Braces};
use crate::syntax::render::{frame, replace_with};
use crate::syntax::symbols::Decorated;
use crate::syntax::{Block, Body, Edit, Notation, Unwritable};

/// What makes a row data for a program, which a cell such as `{5}` would spoil.
const CODE: [char; 5] = ['[', '{', '<', '"', '\''];

/// Whether the cells can grow: each row has its line, and something stands between them.
pub fn has_room_for_marks(text: &str, body: &Body) -> bool {
    if body.notation() == Notation::Marks {
        return true;
    }
    let (first, second) = (body.span(Cell::new(0, 0)), body.span(Cell::new(0, 1)));
    body.has_row_lines(text)
        && body.fixed_columns().is_none()
        && first.end() < second.start()
        && !text[first.whole_lines(text).start()..second.start()].contains(CODE)
}

/// The edits that write all grids of the block in frames: these as they are to become, and the
/// others as they are.
pub fn write(block: &Block, grids: &[NewGrid]) -> Result<Vec<Edit>, Unwritable> {
    let (mut frames, mut edits) = (Vec::new(), Vec::new());
    let unmoved = Transformation::identity();
    for index in 0..block.grids.len() {
        let body = block.intact(index).ok_or(Unwritable)?;
        let unchanged = NewGrid { index, puzzle: &body.puzzle, carried: &unmoved };
        let new = NewGrid::among(grids, index).unwrap_or(&unchanged);
        let texts: Vec<String> =
            body.shape().cells().map(|cell| cell_text(&block.text, body, new, cell)).collect();
        frames.push(frame(body.shape(), &texts));
        edits.extend(overlays::follow(&block.text, body, new));
    }
    edits.extend(replace_with(block, &frames.join("\n\n"), block.line_end()));
    Ok(edits)
}

fn cell_text(text: &str, body: &Body, new: &NewGrid, cell: Cell) -> String {
    let digits = new.puzzle.marks().at(cell);
    match new.puzzle.grid().get(cell) {
        Some(digit) => {
            let old = body.span(new.carried.symmetry.source(cell)).of(text);
            Decorated::of(old).placed.to_owned() + &body.symbols.write(digit)
        }
        None if digits.is_empty() => ".".into(),
        None => marks::write(digits, &body.symbols, Braces::WhereNeeded),
    }
}
