//! How a cell writes its pencil marks.
//!
//! | text | means |
//! |---|---|
//! | `159` | three marks |
//! | `{5}` | one mark, since `5` is a placed digit |
//! | `{1,12}` | two marks, where digits are numbers |
//! | `*59`, `59#` | two marks, in a cell that a forum post points at |

use super::{Span, Symbols};
use crate::sudoku::{Digit, DigitSet};

const FLAGS: [char; 2] = ['*', '#'];

/// Which cells have braces around their marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Braces {
    WhereNeeded,
    /// For a grid with so few marks that they would pass for typos.
    Always,
}

/// `digits` is not empty.
pub fn write(digits: DigitSet, symbols: &Symbols, braces: Braces) -> String {
    if matches!(symbols, Symbols::Numbers { .. }) {
        format!("{{{}}}", symbols.list(digits, ","))
    } else if digits.len() == 1 || braces == Braces::Always {
        format!("{{{}}}", symbols.list(digits, ""))
    } else {
        symbols.list(digits, "")
    }
}

/// Whether a character stands around or between marks.
#[inline]
pub fn is_gap(character: char) -> bool {
    matches!(character, '{' | '}' | '(' | ')' | '[' | ']' | ',' | '/' | ' ')
        || FLAGS.contains(&character)
}

/// The places of a text's marks. What is no digit of the grid comes without one.
pub fn each(
    text: &str,
    symbols: &Symbols,
    size: usize,
) -> impl Iterator<Item = (Option<Digit>, Span)> {
    let is_number = matches!(symbols, Symbols::Numbers { .. });

    let mut characters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = characters.find(|&(_, character)| !is_gap(character))?;
        let mut span = Span::of_character(start, first);
        while is_number && let Some((offset, next)) = characters.next_if(|&(_, next)| !is_gap(next))
        {
            span = span.cover(Span::of_character(offset, next));
        }
        Some((symbols.read(span.of(text), size), span))
    })
}

/// The text of a cell, cut into its flags and what they point at.
pub struct Flagged<'a> {
    pub before: &'a str,
    pub core: &'a str,
    pub after: &'a str,
}

impl<'a> Flagged<'a> {
    /// A flag with nothing to point at is a symbol of its own, as `*` is for an empty cell.
    pub fn of(text: &'a str) -> Self {
        let rest = text.trim_start_matches(FLAGS);
        let core = rest.trim_end_matches(FLAGS);
        if core.is_empty() {
            return Self { before: "", core: text, after: "" };
        }
        Self { before: &text[..text.len() - rest.len()], core, after: &rest[core.len()..] }
    }

    pub fn has_flags(&self) -> bool {
        !self.before.is_empty() || !self.after.is_empty()
    }

    pub fn around(&self, core: &str) -> String {
        format!("{}{core}{}", self.before, self.after)
    }
}
