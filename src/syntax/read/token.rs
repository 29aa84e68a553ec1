//! What the text of one cell can be, before the grid's symbols are known.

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
    Bad,
}

impl Token {
    #[inline]
    pub fn of(text: &str, size: usize, declared: &Declarations) -> Self {
        match *text.as_bytes() {
            [b'.'] => Self::Empty,
            [digit @ b'1'..=b'9']
                if usize::from(digit - b'0') <= size && declared.symbols.is_none() =>
            {
                Self::Number(digit - b'0')
            }
            _ => Self::of_unusual(text, size, declared),
        }
    }

    fn of_unusual(text: &str, size: usize, declared: &Declarations) -> Self {
        let text = Decorated::of(text).symbol;
        if let Some(symbols) = declared.symbols_for(size) {
            let known = |c: char| symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&c));
            if text.chars().count() == 1 && text.chars().all(known) {
                return Self::Declared;
            }
        }
        let number =
            |value: u8| if usize::from(value) <= size { Self::Number(value) } else { Self::Bad };
        match *text.as_bytes() {
            [b'0'] => Self::Zero,
            [digit @ b'1'..=b'9'] => number(digit - b'0'),
            [letter]
                if letter.is_ascii_alphabetic()
                    && usize::from(letter.to_ascii_lowercase() - b'a') < size =>
            {
                Self::Letter(letter.to_ascii_lowercase() - b'a' + 10)
            }
            _ if is_empty_symbol(text) => Self::Empty,
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] if size > 9 => {
                number((tens - b'0') * 10 + ones - b'0')
            }
            ref marks if size <= 9 && are_marks(marks, size) => Self::Marks,
            _ => Self::Bad,
        }
    }

    pub fn is_empty(self) -> bool {
        matches!(self, Self::Empty | Self::Zero)
    }
}

fn are_marks(marks: &[u8], size: usize) -> bool {
    let in_range = marks.iter().all(|mark| (b'1'..=b'0' + size as u8).contains(mark));
    in_range && marks.iter().enumerate().all(|(index, mark)| !marks[..index].contains(mark))
}
