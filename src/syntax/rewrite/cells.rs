//! Chooses the new text of each cell.
//!
//! A cell's text may say more than its digit does: `u5` was placed by the player, and `632` has its
//! pencil marks in an order of its own. If a transformation explains what a cell now holds, all that
//! comes along from the cell that moved there. Otherwise the cell is written afresh.

use crate::sudoku::{Cell, Digit, DigitSet, Puzzle, Transformation};
use crate::syntax::symbols::Decorated;
use crate::syntax::{Body, Notation};

/// A text for each cell of `new`, in reading order.
pub fn new_texts(text: &str, body: &Body, new: &Puzzle, carried: &Transformation) -> Vec<String> {
    let writer = CellWriter { text, body, new, carried };
    body.shape().cells().map(|cell| writer.write(cell, new.grid().get(cell))).collect()
}

struct CellWriter<'a> {
    text: &'a str,
    body: &'a Body,
    new: &'a Puzzle,
    carried: &'a Transformation,
}

impl CellWriter<'_> {
    fn write(&self, cell: Cell, digit: Option<Digit>) -> String {
        // A cell that can't be read counts as empty, but what the user wrote there must stay.
        if !self.body.is_read(cell) && digit.is_none() {
            return self.old_text(cell).to_owned();
        }
        let origin = self.origin(cell, digit);
        if self.body.notation() == Notation::Places {
            return self.write_places(cell, digit, origin);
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
            // `.0` is the table's style and stays, while `u` spoke of the digit that is gone.
            let decimals = Decorated::of(self.old_text(cell)).decimals;
            return self.body.symbols.write(digit) + decimals;
        };
        if self.body.grid().get(origin) == Some(digit) {
            return self.old_text(origin).to_owned();
        }
        let Decorated { placed, decimals, .. } = Decorated::of(self.old_text(origin));
        format!("{placed}{}{decimals}", self.body.symbols.write(digit))
    }

    fn write_empty(&self, cell: Cell, origin: Option<Cell>) -> String {
        let (old_marks, marks) = (self.body.puzzle.marks(), self.new.marks().at(cell));
        if self.body.notation() == Notation::Marks && !marks.is_empty() {
            return match origin {
                Some(origin) if old_marks.at(origin) == marks => self.old_text(origin).to_owned(),
                _ => self.body.symbols.list(marks, ""),
            };
        }
        // A grid may mix its symbols for an empty cell, and one that stays empty keeps its own.
        if self.body.grid().get(cell).is_none() && old_marks.at(cell).is_empty() {
            return self.old_text(cell).to_owned();
        }
        self.body.empty_symbol().to_owned()
    }

    /// With a place for each digit: `023006000`.
    fn write_places(&self, cell: Cell, digit: Option<Digit>, origin: Option<Cell>) -> String {
        let shape = self.body.shape();
        let listed = match (digit, origin) {
            (Some(digit), _) => DigitSet::from_iter([digit]),
            (None, Some(_)) => self.new.marks().at(cell),
            // Nothing is known of a cell that was just emptied.
            (None, None) => shape.all_digits(),
        };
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
