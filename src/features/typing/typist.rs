//! Presses keys in one grid, keeping its text and the caret up to date between them.

use super::landing::{is_flag, is_symbol};
use super::marks::{self, MarkedCell, Marking};
use super::{After, Caret, Key, Mode, Stroke};
use crate::analysis::{Document, Entry};
use crate::features::{Refusal, audit, write};
use crate::sudoku::{Cell, Digit, DigitSet, Shape, Transformation};
use crate::syntax::rewrite::{reread, rewrite};
use crate::syntax::{Block, Body, Edit, Notation, Span, Symbols, apply_edits, is_separator};
use std::sync::Arc;

pub struct Typist<'a> {
    document: &'a Document,
    entry: &'a Entry,
    /// The entry's block, as the keys so far have left it.
    block: Arc<Block>,
    shape: Shape,
    mode: Mode,
    caret: Caret,
    /// Where the user put the cursor, within the block.
    placed_at: usize,
}

/// What a key asks for.
struct Intent {
    write: Option<Write>,
    caret: Caret,
    refusal: Option<Refusal>,
}

#[derive(Clone, Copy)]
enum Write {
    Digit(Cell, Option<Digit>),
    /// In the caret's cell, with the mark that the cursor goes to.
    Marks(DigitSet, Option<Digit>),
}

impl Intent {
    fn go_to(caret: Caret) -> Self {
        Self { write: None, caret, refusal: None }
    }
}

impl<'a> Typist<'a> {
    pub fn new(
        document: &'a Document,
        entry: &'a Entry,
        shape: Shape,
        caret: Caret,
        placed_at: usize,
        mode: Mode,
    ) -> Self {
        Self { document, entry, block: entry.block.clone(), shape, mode, caret, placed_at }
    }

    /// `None` if the key is plain text.
    pub fn press(&mut self, key: Key) -> Option<Stroke> {
        let block = self.block.clone();
        let body = block.body(self.entry.place.grid)?;
        if self.mode == Mode::Text && self.is_text(body, key) {
            return None;
        }
        let (text, cell, mode) = (&*block.text, self.cell(), self.mode);
        let marked =
            MarkedCell { text, body, cell, mode, after: self.caret.after, cursor: self.placed_at };
        if let Some(marking) = marked.press(key) {
            return self.mark(marking);
        }
        let intent = match key {
            Key::Character(character) => self.character(body, character),
            Key::Enter => match self.next_row() {
                Some(caret) => Intent::go_to(caret),
                None if self.mode == Mode::Text => return Some(self.open_line_below()),
                None => Intent::go_to(self.stay(After::Move)),
            },
            Key::Backspace if matches!(self.mode, Mode::Text | Mode::Entry) => self.backspace(body),
            Key::Backspace | Key::Delete => self.write(self.cell(), None, self.stay(After::Move)),
            Key::Arrow { rows, columns } => Intent::go_to(self.arrow(rows, columns)),
        };
        self.carry_out(intent)
    }

    fn mark(&mut self, marking: Marking) -> Option<Stroke> {
        let refusal = match marking {
            Marking::Write { marks, changed, after } => {
                let write = Some(Write::Marks(marks, changed));
                return self.carry_out(Intent { write, ..Intent::go_to(self.stay(after)) });
            }
            Marking::NextCell => {
                let cell = (self.caret.cell + 1).min(self.shape.cell_count() - 1);
                return self.carry_out(Intent::go_to(Caret { cell, after: After::Placing }));
            }
            Marking::Stay(after) => {
                self.caret.after = after;
                None
            }
            Marking::Refused(refusal) => Some(refusal),
        };
        Some(self.stroke(Vec::new(), refusal))
    }

    fn cell(&self) -> Cell {
        self.shape.cell(self.caret.cell)
    }

    fn stay(&self, after: After) -> Caret {
        Caret { after, ..self.caret }
    }

    /// Typing has run into a row that can't be read, or past the end of a grid on one line.
    fn is_text(&self, body: &Body, key: Key) -> bool {
        let ends_line = self.caret.after == After::GridEnd && !body.has_row_lines(&self.block.text);
        !body.is_read(self.cell())
            || is_flag(body, key)
            || (ends_line && matches!(key, Key::Character(_)))
    }

    fn character(&self, body: &Body, character: char) -> Intent {
        if let After::OpenNumber { first, replaced } = self.caret.after {
            let number = format!("{first}{character}");
            if let Some(digit) = body.symbols.read(&number, self.shape.size()) {
                return self.write(self.cell(), Some(digit), self.after_symbol(self.caret.cell));
            }
            if self.mode == Mode::Board && character.is_ascii_digit() {
                let restored =
                    Digit::new(replaced).filter(|digit| digit.index() < self.shape.size());
                let intent = self.write(self.cell(), restored, self.stay(After::Move));
                return Intent { refusal: Some(Refusal::not_a_digit(body, &number)), ..intent };
            }
        }
        // Any other key ends an open number.
        let caret = match self.caret.after {
            After::OpenNumber { .. } => self.after_symbol(self.caret.cell),
            _ => self.caret,
        };
        if is_symbol(body, character) || (character == ' ' && self.mode == Mode::Board) {
            self.symbol(body, character, caret)
        } else if is_separator(character) {
            Intent::go_to(self.separator(body, character, caret))
        } else {
            let refusal = Refusal::not_a_digit(body, &character.to_string());
            let after = match caret.after {
                After::GridEnd | After::Typo { .. } => caret.after,
                before => After::Typo { at_row_end: before == After::RowEnd },
            };
            Intent { refusal: Some(refusal), ..Intent::go_to(Caret { after, ..caret }) }
        }
    }

    fn symbol(&self, body: &Body, character: char, caret: Caret) -> Intent {
        let (cell, size) = (self.shape.cell(caret.cell), self.shape.size());
        if caret.after == After::GridEnd {
            return Intent { refusal: Some(Refusal::PastLastCell(cell)), ..Intent::go_to(caret) };
        }
        let digit = body.symbols.read(&character.to_string(), size);
        // On a board every number stays open, so that 26 is refused whole and not read as 6.
        let may_grow = matches!(body.symbols, Symbols::Numbers { .. })
            && matches!(character, '1'..='9')
            && (self.mode == Mode::Board
                || body.symbols.read(&format!("{character}0"), size).is_some());
        let next = if may_grow {
            let replaced = body.grid().get(cell).map_or(0, Digit::value);
            Caret { after: After::OpenNumber { first: character, replaced }, ..caret }
        } else if self.mode == Mode::Text && body.notation() == Notation::Marks {
            // A second key would change the next cell's marks, which is seldom meant.
            Caret { after: After::Placing, ..caret }
        } else {
            self.after_symbol(caret.cell)
        };
        let intent = self.write(cell, digit, next);
        // A dot passes over a given, and half a number says nothing about it yet.
        let passes = self.mode != Mode::Board && (digit.is_none() || may_grow);
        if passes { Intent { refusal: None, ..intent } } else { intent }
    }

    /// The layout has its own separators, so typed ones only move the cursor.
    fn separator(&self, body: &Body, character: char, caret: Caret) -> Caret {
        let ends_field = matches!(character, ',' | ';' | '\t');
        let is_behind_cell = self.mode == Mode::Text
            && caret.after == After::Placing
            && self.placed_at > body.span(self.shape.cell(caret.cell)).start();
        match caret.after {
            _ if self.mode == Mode::Board => caret,
            After::Symbol if ends_field => Caret { after: After::Move, ..caret },
            After::Symbol | After::RowEnd | After::GridEnd => caret,
            // As in `5,,7`, a field without a symbol is passed over.
            _ if ends_field || is_behind_cell => match self.after_symbol(caret.cell) {
                Caret { cell, after: After::Symbol } => Caret { cell, after: After::Move },
                at_row_end => at_row_end,
            },
            _ => Caret { after: After::Move, ..caret },
        }
    }

    /// Where the caret goes once the cell with this index is written.
    fn after_symbol(&self, cell: usize) -> Caret {
        let next = cell + 1;
        if self.mode == Mode::Board {
            Caret { cell, after: After::Move }
        } else if next == self.shape.cell_count() {
            Caret { cell, after: After::GridEnd }
        } else if next.is_multiple_of(self.shape.size()) {
            Caret { cell: next, after: After::RowEnd }
        } else {
            Caret { cell: next, after: After::Symbol }
        }
    }

    /// `None` below the last row.
    fn next_row(&self) -> Option<Caret> {
        if matches!(self.caret.after, After::RowEnd | After::Typo { at_row_end: true }) {
            return Some(self.stay(After::Move));
        }
        let cell = (self.cell().row() + 1) * self.shape.size();
        (cell < self.shape.cell_count()).then_some(Caret { cell, after: After::Move })
    }

    fn arrow(&self, rows: isize, columns: isize) -> Caret {
        let size = self.shape.size();
        let wrapped = |line: usize, by: isize| (line + size).saturating_add_signed(by) % size;
        let cell =
            Cell::new(wrapped(self.cell().row(), rows), wrapped(self.cell().column(), columns));
        Caret { cell: self.shape.index(cell), after: After::Placing }
    }

    /// Takes back the last symbol or, where the user has put the cursor, the digit there.
    fn backspace(&self, body: &Body) -> Intent {
        let (own, previous) = (self.caret.cell, self.caret.cell.saturating_sub(1));
        let emptied = match self.caret.after {
            After::Typo { at_row_end } => {
                return Intent::go_to(self.stay(if at_row_end {
                    After::RowEnd
                } else {
                    After::Move
                }));
            }
            After::GridEnd | After::OpenNumber { .. } | After::OpenMark { .. } | After::Equals => {
                own
            }
            After::Move | After::Symbol | After::RowEnd => previous,
            After::Placing => {
                let is_behind = |index| {
                    let span = body.span(self.shape.cell(index));
                    self.mode == Mode::Text
                        && span.start() < self.placed_at
                        && self.placed_at <= span.end()
                };
                let is_filled = body.grid().get(self.cell()).is_some();
                if is_behind(own) || (is_filled && !is_behind(previous)) { own } else { previous }
            }
        };
        self.write(self.shape.cell(emptied), None, Caret { cell: emptied, after: After::Move })
    }

    /// The caret moves even past a given, so that the keys after it land where they should.
    fn write(&self, cell: Cell, digit: Option<Digit>, caret: Caret) -> Intent {
        match write::keep_given(self.entry, cell, digit) {
            Ok(()) => Intent { write: Some(Write::Digit(cell, digit)), caret, refusal: None },
            Err(refusal) => Intent { write: None, caret, refusal: Some(refusal) },
        }
    }

    fn carry_out(&mut self, Intent { write, caret, mut refusal }: Intent) -> Option<Stroke> {
        let mut edits = Vec::new();
        match write.map(|write| self.write_block(write)) {
            Some(Ok(written)) => edits = written,
            Some(Err(reason)) => refusal = Some(reason),
            None => {}
        }
        self.caret = caret;
        let body = self.block.body(self.entry.place.grid)?;
        let span = body.span(self.cell());
        let is_behind = self.mode == Mode::Text
            && matches!(caret.after, After::GridEnd | After::OpenNumber { .. });
        self.placed_at = if is_behind { span.end() } else { span.start() };
        if let Some(Write::Marks(_, Some(digit))) = write
            && let Some(at_mark) = marks::cursor_at(&self.block.text, body, self.cell(), digit)
        {
            self.placed_at = at_mark;
        }
        Some(self.stroke(edits, refusal))
    }

    fn stroke(&self, edits: Vec<Edit>, refusal: Option<Refusal>) -> Stroke {
        Stroke {
            edits: self.entry.placed(edits),
            cursor: self.entry.start + self.placed_at,
            caret: Some(self.caret),
            refusal,
        }
    }

    fn write_block(&mut self, write: Write) -> Result<Vec<Edit>, Refusal> {
        let grid = self.entry.place.grid;
        let edits = match write {
            Write::Digit(cell, digit) => write::cell(&self.block, grid, cell, digit)?,
            Write::Marks(marks, _) => {
                let body = self.block.intact(grid).ok_or(Refusal::Unreadable)?;
                let puzzle = body.puzzle.with_marks_at(self.cell(), marks)?;
                rewrite(&self.block, grid, &puzzle, &Transformation::identity())?
            }
        };
        if edits.is_empty() {
            return Ok(edits);
        }
        // The document has none of these keys yet, so the audit takes them all as one edit.
        let (old, new) = (&self.entry.block.text, apply_edits(&self.block.text, &edits));
        let all_keys = Edit::minimal(old, Span::new(0, old.len()), &new);
        audit::check(self.document, &self.entry.placed(all_keys))?;
        let block = reread(&self.block, &edits);
        if block.grids.len() != self.block.grids.len() {
            return Err(Refusal::NoRoomForMarks);
        }
        self.block = Arc::new(block);
        Ok(edits)
    }

    /// Enter in the last row starts a line below the grid's frame.
    fn open_line_below(&self) -> Stroke {
        let lines = self.block.grids[self.entry.place.grid].span.whole_lines(&self.block.text);
        let (end, line_end) = (self.entry.start + lines.end(), self.entry.line_end);
        Stroke {
            edits: vec![Edit::insert(end, line_end)],
            cursor: end + line_end.len(),
            caret: None,
            refusal: None,
        }
    }
}
