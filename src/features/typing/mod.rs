//! What a key does in a grid, in the text or on a board.
//!
//! Editors insert, but a grid is written over: a symbol replaces the cell under the cursor, and
//! the cursor moves on in reading order. The extensions send their keys here, and apply the
//! strokes that come back.

mod landing;
mod marks;
mod typist;

use super::Refusal;
use crate::analysis::{Document, Entry};
use crate::sudoku::Cell;
use crate::syntax::Edit;
use serde::{Deserialize, Serialize};
use typist::Typist;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Character(char),
    Enter,
    Backspace,
    Delete,
    Arrow { rows: isize, columns: isize },
}

impl Key {
    /// Reads a character, or the name that browsers give a key.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "Enter" => Self::Enter,
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "ArrowUp" => Self::Arrow { rows: -1, columns: 0 },
            "ArrowDown" => Self::Arrow { rows: 1, columns: 0 },
            "ArrowLeft" => Self::Arrow { rows: 0, columns: -1 },
            "ArrowRight" => Self::Arrow { rows: 0, columns: 1 },
            _ => Self::Character(name.parse().ok()?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// In the text, where a key may also be meant as text.
    Text,
    /// On a board, where the cursor stays in the cell that it wrote.
    Board,
    /// On a board, moving on as in the text.
    Entry,
    /// On a board, where a digit sets or clears a pencil mark.
    Marks,
}

/// The cell that the next key acts on, and how the cursor got there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caret {
    pub cell: usize,
    #[serde(default)]
    after: After,
}

/// What the key before did, where that changes the meaning of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum After {
    /// No key: the user has put the cursor here.
    #[default]
    Placing,
    /// A move from cell to cell.
    Move,
    /// A symbol in the cell before, so a comma only follows it and skips no cell.
    Symbol,
    /// The last symbol of the row above, so Enter only ends that row.
    RowEnd,
    /// The symbol of the last cell, which the caret is still in.
    GridEnd,
    /// A `first` digit in this cell that a second may join, as in `12`. It `replaced` the digit
    /// of this value, or 0 for none.
    OpenNumber { first: char, replaced: u8 },
    /// A `first` digit of a mark in this cell, which the cell had before or not.
    OpenMark { first: char, was_set: bool },
    /// A `=` among marks, so the digit that follows is placed.
    Equals,
    /// A key that was refused, so the Backspace that follows it has nothing to take back.
    /// It may have come right after the end of a row.
    Typo { at_row_end: bool },
}

/// What one key did.
pub struct Stroke {
    /// To the document as the stroke before left it.
    pub edits: Vec<Edit>,
    /// An offset in the document after the edits.
    pub cursor: usize,
    /// `None` if the cursor has left the cells.
    pub caret: Option<Caret>,
    /// Why the key wrote nothing.
    pub refusal: Option<Refusal>,
}

/// The strokes of as many keys as act on the entry's cells: none if the first is plain text.
/// `caret` is that of the stroke before, unless the user has moved the cursor since.
pub fn press(
    document: &Document,
    entry: &Entry,
    offset: usize,
    caret: Option<Caret>,
    mode: Mode,
    keys: &[Key],
) -> Vec<Stroke> {
    let (Some(body), Some(&first_key)) = (entry.body(), keys.first()) else { return Vec::new() };
    if mode == Mode::Text && (body.is_triples() || body.web_link().is_some()) {
        return Vec::new();
    }
    let (shape, offset) = (body.shape(), offset - entry.start);
    let placed = || {
        let cell = match mode {
            Mode::Text => landing::cell_for(&entry.block.text, body, offset, first_key)?,
            Mode::Board | Mode::Entry | Mode::Marks => {
                body.cell_at(offset).unwrap_or(Cell::new(0, 0))
            }
        };
        Some(Caret { cell: shape.index(cell), after: After::Placing })
    };
    let Some(caret) = caret.filter(|caret| caret.cell < shape.cell_count()).or_else(placed) else {
        return Vec::new();
    };
    let mut typist = Typist::new(document, entry, shape, caret, offset, mode);
    let mut strokes = Vec::new();
    for &key in keys {
        let Some(stroke) = typist.press(key) else { break };
        let has_left = stroke.caret.is_none();
        strokes.push(stroke);
        if has_left {
            break;
        }
    }
    strokes
}
