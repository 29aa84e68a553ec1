//! Whether a key in the text is meant for a cell, and for which.
//!
//! Frames, labels, comments and whatever follows a grid on its line stay text.

use super::Key;
use crate::sudoku::Cell;
use crate::syntax::{Body, Notation, Span, is_separator};

/// Whether a character writes in a cell: a digit of the grid, or an empty cell.
pub fn is_symbol(body: &Body, character: char) -> bool {
    let text = character.to_string();
    body.symbols.read(&text, body.shape().size()).is_some()
        || (character != ' ' && body.is_empty_cell(&text))
}

/// Among marks, `*` and `#` point at a cell, and are text.
pub fn is_flag(body: &Body, key: Key) -> bool {
    body.notation() == Notation::Marks && matches!(key, Key::Character('*' | '#'))
}

/// The cell that a key acts on, with the cursor where the user has put it.
pub fn cell_for(text: &str, body: &Body, offset: usize, key: Key) -> Option<Cell> {
    // A place for each candidate is edited as text.
    if body.notation() == Notation::Places || is_flag(body, key) {
        return None;
    }
    let Some(cell) = body.cell_at(offset) else { return across_frame(text, body, offset, key) };
    let (shape, span) = (body.shape(), body.span(cell));
    let line = Span::at(offset).whole_lines(text);
    let starts_line = text[line.start()..offset].trim().is_empty();
    let ends_row = offset == span.end() && cell.column() + 1 == shape.size();
    let ends_one_line = ends_row && cell.row() + 1 == shape.size() && !body.has_row_lines(text);
    let is_text = match key {
        // The line may be on its way to a larger grid, or a solution may follow.
        Key::Character(_) | Key::Enter if ends_one_line => true,
        Key::Character(character) if is_symbol(body, character) => false,
        Key::Character(' ' | '#') if ends_row && body.has_row_lines(text) => true,
        // A name, a comment, a title or an `@` line begins.
        Key::Character('[' | '/') => starts_line,
        Key::Character(character) => starts_line && !is_separator(character),
        // Nothing is left to empty, and the line above may be meant.
        Key::Backspace => {
            starts_line
                && shape.index(cell) == 0
                && offset == span.start()
                && body.grid().get(cell).is_none()
        }
        Key::Enter | Key::Delete | Key::Arrow { .. } => false,
    };
    if is_text { None } else { Some(cell) }
}

/// On a bar or in padding, a symbol goes to the next cell, and Enter to the next row.
fn across_frame(text: &str, body: &Body, offset: usize, key: Key) -> Option<Cell> {
    let line = Span::at(offset).whole_lines(text);
    let is_frame = |between: Span| between.of(text).chars().all(is_separator);
    let on_line = |&cell: &Cell| body.is_read(cell) && line.touches(body.span(cell).start());
    let cells = body.shape().cells().filter(on_line);
    let next = cells.clone().find(|&cell| body.span(cell).start() > offset);
    let next = next.filter(|&cell| is_frame(Span::new(offset, body.span(cell).start())));
    match key {
        Key::Character(character) if is_symbol(body, character) => next,
        Key::Enter if body.has_row_lines(text) => next.or_else(|| {
            let last = cells.last().filter(|&cell| body.span(cell).end() < offset)?;
            is_frame(Span::new(body.span(last).end(), offset)).then_some(last)
        }),
        _ => None,
    }
}
