//! What the text of one cell can be, before the grid's symbols are known.

use super::lists::is_list_of_marks;
use crate::syntax::Declarations;
use crate::syntax::symbols::{Decorated, is_empty_symbol};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Empty,
    /// `0`, which is an empty cell or a digit.
    Zero,
    Number(u8),
    /// By its base-36 value: `A` is 10.
    Letter(u8),
    /// One of the `@symbols`.
    Declared,
    /// Several digits, of a size up to 9.
    Marks,
    /// A slip, or a grid's own symbol for an empty cell.
    Foreign,
}

impl Token {
    #[inline]
    pub fn of(text: &str, size: usize, declared: &Declarations) -> Self {
        match *text.as_bytes() {
            [b'.'] => Self::Empty,
            [digit @ b'1'..=b'9'] if declared.symbols.is_none() => Self::number(digit - b'0', size),
            [b'0'] if declared.symbols.is_none() => Self::Zero,
            _ => Self::of_unusual(text, size, declared),
        }
    }

    #[inline]
    fn number(value: u8, size: usize) -> Self {
        if usize::from(value) <= size { Self::Number(value) } else { Self::Foreign }
    }

    fn of_unusual(text: &str, size: usize, declared: &Declarations) -> Self {
        let text = Decorated::of(text).symbol;
        if let Some(symbols) = declared.symbols_for(size) {
            let is_declared =
                |written: char| symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&written));
            if text.chars().count() == 1 && text.chars().all(is_declared) {
                return Self::Declared;
            }
        }
        let place_in_alphabet = |letter: u8| letter.to_ascii_lowercase() - b'a';
        match *text.as_bytes() {
            [b'0'] => Self::Zero,
            [digit @ b'1'..=b'9'] => Self::number(digit - b'0', size),
            [letter]
                if letter.is_ascii_alphabetic()
                    && usize::from(place_in_alphabet(letter)) < size =>
            {
                Self::Letter(place_in_alphabet(letter) + 10)
            }
            _ if is_empty_symbol(text) => Self::Empty,
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] if size > 9 => {
                Self::number((tens - b'0') * 10 + ones - b'0', size)
            }
            ref marks if size <= 9 && are_marks(marks, size) => Self::Marks,
            _ if size <= 9 && is_list_of_marks(text, size) => Self::Marks,
            _ => Self::Foreign,
        }
    }

    pub fn is_empty(self) -> bool {
        matches!(self, Self::Empty | Self::Zero)
    }

    /// Whether it is a digit, or marks, that no word would have.
    pub fn is_numeral(self) -> bool {
        matches!(self, Self::Number(_) | Self::Declared | Self::Marks)
    }
}

fn are_marks(marks: &[u8], size: usize) -> bool {
    let are_in_range = marks.iter().all(|mark| (b'1'..=b'0' + size as u8).contains(mark));
    are_in_range && marks.iter().enumerate().all(|(index, mark)| !marks[..index].contains(mark))
}
