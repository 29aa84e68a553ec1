//! What a key does to a cell's pencil marks: a digit comes if it is absent, and goes if it is there.

use super::{After, Key, Mode};
use crate::features::Refusal;
use crate::sudoku::{Cell, Digit, DigitSet};
use crate::syntax::{Body, Notation, Symbols, is_separator};

/// The key before a digit that is to be placed, as in `r1c2=5`.
const PLACE: char = '=';
/// They stand between or around marks, and are written for the user.
const PUNCTUATION: [char; 3] = ['{', '}', ','];

pub enum Marking {
    /// The cell gets these marks, and the cursor goes to where `changed` is or was.
    Write {
        marks: DigitSet,
        changed: Option<Digit>,
        after: After,
    },
    Stay(After),
    NextCell,
    Refused(Refusal),
}

/// A cell that a key is pressed in.
pub struct MarkedCell<'a> {
    pub text: &'a str,
    pub body: &'a Body,
    pub cell: Cell,
    pub mode: Mode,
    pub after: After,
    /// Within the block.
    pub cursor: usize,
}

impl MarkedCell<'_> {
    /// `None` if the key is not about marks.
    pub fn press(&self, key: Key) -> Option<Marking> {
        let has_marks = !self.marks().is_empty();
        let is_erasing = matches!(key, Key::Backspace | Key::Delete);
        let is_about_marks = match self.mode {
            Mode::Marks => true,
            Mode::Text => {
                has_marks && self.body.notation() == Notation::Marks && self.after != After::Equals
            }
            Mode::Board => has_marks && is_erasing && !self.body.puzzle.is_marked(),
            Mode::Entry => false,
        };
        match key {
            _ if !is_about_marks => None,
            Key::Enter | Key::Arrow { .. } => None,
            _ if self.body.grid().get(self.cell).is_some() => {
                (!is_erasing).then_some(Marking::Refused(Refusal::Filled(self.cell)))
            }
            Key::Character(character) => Some(self.character(character)),
            Key::Backspace | Key::Delete if self.mode == Mode::Text => Some(self.erase_one(key)),
            Key::Backspace | Key::Delete => Some(self.erase_all()),
        }
    }

    fn marks(&self) -> DigitSet {
        self.body.puzzle.marks().at(self.cell)
    }

    fn read(&self, symbol: &str) -> Option<Digit> {
        self.body.symbols.read(symbol, self.body.shape().size())
    }

    fn character(&self, character: char) -> Marking {
        // The `1` of `12` has been taken for a mark of its own, and is put back as it was.
        if let After::OpenMark { first, was_set } = self.after
            && let Some(digit) = self.read(&format!("{first}{character}"))
            && let Some(first) = self.read(&first.to_string())
        {
            let before = with_mark(self.marks(), first, was_set);
            return toggled(before, digit, After::Placing);
        }
        if let Some(digit) = self.read(&character.to_string()) {
            let may_grow = matches!(self.body.symbols, Symbols::Numbers { .. })
                && self.read(&format!("{character}0")).is_some();
            let open = After::OpenMark { first: character, was_set: self.marks().contains(digit) };
            return toggled(self.marks(), digit, if may_grow { open } else { After::Placing });
        }
        let is_blank = is_separator(character) || self.body.is_empty_cell(&character.to_string());
        match self.mode {
            Mode::Text if character == PLACE => Marking::Stay(After::Equals),
            _ if PUNCTUATION.contains(&character) => Marking::Stay(After::Placing),
            Mode::Text if is_blank => Marking::NextCell,
            _ if is_blank => Marking::Stay(After::Placing),
            _ => Marking::Refused(Refusal::not_a_digit(self.body, &character.to_string())),
        }
    }

    /// The mark before the cursor, or the one after it.
    fn erase_one(&self, key: Key) -> Marking {
        let mut written = self.body.written_marks(self.text, self.cell);
        let erased = if key == Key::Backspace {
            written.filter(|(_, span)| span.start() < self.cursor).last()
        } else {
            written.find(|(_, span)| span.end() > self.cursor)
        };
        match erased {
            Some((digit, _)) => toggled(self.marks(), digit, After::Placing),
            None => Marking::Stay(After::Placing),
        }
    }

    fn erase_all(&self) -> Marking {
        Marking::Write { marks: DigitSet::EMPTY, changed: None, after: After::Placing }
    }
}

fn toggled(marks: DigitSet, digit: Digit, after: After) -> Marking {
    let marks = with_mark(marks, digit, !marks.contains(digit));
    Marking::Write { marks, changed: Some(digit), after }
}

fn with_mark(mut marks: DigitSet, digit: Digit, is_set: bool) -> DigitSet {
    if is_set {
        marks.insert(digit);
    } else {
        marks.remove(digit);
    }
    marks
}

/// Right after a mark, or where it would stand. `None` unless the cell's text lists marks.
pub fn cursor_at(text: &str, body: &Body, cell: Cell, digit: Digit) -> Option<usize> {
    if body.notation() != Notation::Marks {
        return None;
    }
    let written = || body.written_marks(text, cell);
    match written().filter(|&(mark, _)| mark <= digit).last() {
        Some((_, span)) => Some(span.end()),
        None => written().next().map(|(_, span)| span.start()),
    }
}
