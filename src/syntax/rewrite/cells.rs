//! Chooses the new text of each cell.
//!
//! A cell's text may say more than its digit does: `u5` was placed by the player, and `632` has its
//! pencil marks in an order of its own. If a transformation explains what a cell now holds, all that
//! comes along from the cell that moved there. Otherwise the cell is written afresh, with a `u`
//! if the grid is in the style of an `.sdx` file and the digit is placed in its puzzle.

use super::NewGrid;
use crate::sudoku::{Cell, Digit, DigitSet, Puzzle, Transformation};
use crate::syntax::marks::{self, Braces, Flagged};
use crate::syntax::symbols::Decorated;
use crate::syntax::{Block, Body, Notation, Span};

/// What an `.sdx` file writes before a digit that is no given.
const PLACED: &str = "u";

/// A text for each cell of the new grid, in reading order. `braces` is `None` unless its marks
/// are written in its cells.
pub fn new_texts(block: &Block, body: &Body, new: &NewGrid, braces: Option<Braces>) -> Vec<String> {
    let (text, &NewGrid { puzzle: new, carried, .. }) = (&*block.text, new);
    let mut writer = CellWriter { text, body, new, carried, braces, marks_placed: false };
    writer.marks_placed =
        (has_placed_digit(text, body) || has_sdx_rows(block, body)) && writer.keeps_givens();
    body.shape().cells().map(|cell| writer.write(cell, new.grid().get(cell))).collect()
}

/// Whether the rows are as an `.sdx` file has them: cells exactly one blank apart, and no frame.
/// In a file of another name, it takes pencil marks or a `u` to tell. Such rows are not lined up,
/// even if they happen to be.
pub fn has_sdx_rows(block: &Block, body: &Body) -> bool {
    let text = &*block.text;
    let is_bare_row = |row: Span| {
        let line = row.whole_lines(text).of(text).trim();
        line == row.of(text) && line.split(' ').count() == body.shape().size()
    };
    let is_bare_grid = || {
        let rows = body.cells_span().whole_lines(text);
        body.row_spans().all(is_bare_row) && body.frame_lines(text, rows).next().is_none()
    };
    let has_marks = body.notation() == Notation::Marks || has_placed_digit(text, body);
    (block.context.is_sdx || has_marks) && body.has_row_lines(text) && is_bare_grid()
}

fn has_placed_digit(text: &str, body: &Body) -> bool {
    body.shape().cells().any(|cell| is_placed(body.span(cell).of(text)))
}

fn is_placed(cell_text: &str) -> bool {
    Decorated::of(cell_text).placed == PLACED
}

struct CellWriter<'a> {
    text: &'a str,
    body: &'a Body,
    new: &'a Puzzle,
    carried: &'a Transformation,
    braces: Option<Braces>,
    /// Whether a digit that is new gets a `u`.
    marks_placed: bool,
}

impl CellWriter<'_> {
    /// Whether the new grid is the old puzzle, played on. The digits of another puzzle, such as a
    /// recipe's, are its givens.
    fn keeps_givens(&self) -> bool {
        let had_given = |&cell: &Cell| {
            let source = self.carried.symmetry.source(cell);
            self.body.grid().get(source).is_some() && !is_placed(self.old_text(source))
        };
        let mut givens = self.body.shape().cells().filter(had_given).peekable();
        givens.peek().is_some()
            && givens.all(|cell| self.origin(cell, self.new.grid().get(cell)).is_some())
    }

    fn write(&self, cell: Cell, digit: Option<Digit>) -> String {
        // A cell that can't be read counts as empty, but what the user wrote there must stay.
        if !self.body.is_read(cell) && digit.is_none() {
            return self.old_text(cell).to_owned();
        }
        let origin = self.origin(cell, digit);
        if self.body.notation() == Notation::Places {
            return self.write_places(cell, digit);
        }
        match digit {
            Some(digit) => self.write_digit(cell, digit, origin),
            None => self.write_empty(cell, origin),
        }
    }

    /// The cell that moves here, if the transformation turns what it held into `digit`.
    fn origin(&self, cell: Cell, digit: Option<Digit>) -> Option<Cell> {
        let source = self.carried.symmetry.source(cell);
        let arriving = self.body.grid().get(source).map(|old| self.carried.relabeling.rename(old));
        if arriving == digit && self.body.is_read(source) { Some(source) } else { None }
    }

    fn write_digit(&self, cell: Cell, digit: Digit, origin: Option<Cell>) -> String {
        let Some(origin) = origin else {
            let symbol = self.body.symbols.write(digit);
            // Only a number is read after a `u`.
            if self.marks_placed && is_placed(&format!("{PLACED}{symbol}")) {
                return format!("{PLACED}{symbol}");
            }
            // `.0` is the table's style and stays, while `+` spoke of the digit that is gone.
            return symbol + Decorated::of(self.old_text(cell)).decimals;
        };
        if self.body.grid().get(origin) == Some(digit) {
            return self.old_text(origin).to_owned();
        }
        let flagged = Flagged::of(self.old_text(origin));
        let Decorated { placed, decimals, .. } = Decorated::of(flagged.core);
        flagged.around(&format!("{placed}{}{decimals}", self.body.symbols.write(digit)))
    }

    fn write_empty(&self, cell: Cell, origin: Option<Cell>) -> String {
        let (old_marks, marks) = (self.body.puzzle.marks(), self.new.marks().at(cell));
        if let Some(braces) = self.braces
            && !marks.is_empty()
        {
            let written = marks::write(marks, &self.body.symbols, braces);
            return match origin {
                Some(origin) if old_marks.at(origin) == marks && braces == Braces::WhereNeeded => {
                    self.old_text(origin).to_owned()
                }
                Some(origin) => Flagged::of(self.old_text(origin)).around(&written),
                None => written,
            };
        }
        // A grid may mix its symbols for an empty cell, and one that stays empty keeps its own.
        let listed_marks =
            self.body.notation() == Notation::Marks && !old_marks.at(cell).is_empty();
        if self.body.grid().get(cell).is_none() && !listed_marks {
            return self.old_text(cell).to_owned();
        }
        self.body.empty_symbol().to_owned()
    }

    /// With a place for each digit: `023006000`.
    fn write_places(&self, cell: Cell, digit: Option<Digit>) -> String {
        let shape = self.body.shape();
        let listed = digit.map_or(self.new.marks().at(cell), |digit| DigitSet::from_iter([digit]));
        let place = |digit| {
            if listed.contains(digit) {
                self.body.symbols.write(digit)
            } else {
                self.body.empty_symbol().to_owned()
            }
        };
        shape.digits().map(place).collect()
    }

    fn old_text(&self, cell: Cell) -> &str {
        self.body.span(cell).of(self.text)
    }
}
