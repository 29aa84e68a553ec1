//! How a grid writes its digits.

use crate::sudoku::{Digit, DigitSet};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// One character a digit, from `0`…`9`, `A`…`Z`. `first` is the base-36 value of digit 1:
    /// 1 for `1`-`9` and `1`-`G`, 0 for hexadecimal, 10 for letters alone.
    Characters { first: u8, lowercase: bool },
    /// Decimal numbers that start at `first`, which is 1 or 0.
    Numbers { first: u8 },
    /// Those of an `@symbols` line.
    Declared(Arc<[char]>),
}

/// Whether the text stands for an empty cell wherever it isn't one of the grid's digits.
pub fn is_empty_symbol(text: &str) -> bool {
    matches!(
        text,
        "" | " "
            | "."
            | "0"
            | "_"
            | "-"
            | "*"
            | "x"
            | "X"
            | "?"
            | "·"
            | "•"
            | "□"
            | "–"
            | ".."
            | "00"
            | "__"
            | "--"
            | "null"
            | "None"
            | "NaN"
            | "nan"
    )
}

impl Symbols {
    pub const DIGITS: Self = Self::Characters { first: 1, lowercase: false };
    pub const NUMBERS: Self = Self::Numbers { first: 1 };

    /// 1 to the size, which every layout can read back.
    pub fn plain(size: usize) -> Self {
        if size <= 9 { Self::DIGITS } else { Self::NUMBERS }
    }

    pub fn write(&self, digit: Digit) -> String {
        match self {
            Self::Characters { first, lowercase } => {
                let value = u32::from(*first) + digit.index() as u32;
                let symbol = char::from_digit(value, 36).unwrap_or('?');
                if *lowercase { symbol } else { symbol.to_ascii_uppercase() }.into()
            }
            Self::Numbers { first } => (usize::from(*first) + digit.index()).to_string(),
            Self::Declared(symbols) => symbols.get(digit.index()).copied().unwrap_or('?').into(),
        }
    }

    pub fn list(&self, digits: DigitSet, separator: &str) -> String {
        digits.iter().map(|digit| self.write(digit)).collect::<Vec<_>>().join(separator)
    }

    pub fn read(&self, text: &str, size: usize) -> Option<Digit> {
        let mut chars = text.chars();
        let only = chars.next().filter(|_| chars.next().is_none());
        let index = match self {
            Self::Characters { first, .. } => {
                only?.to_digit(36)?.checked_sub((*first).into())? as usize
            }
            Self::Numbers { first } if text.len() <= 2 && !text.starts_with('+') => {
                text.parse::<usize>().ok()?.checked_sub((*first).into())?
            }
            Self::Numbers { .. } => return None,
            Self::Declared(symbols) => {
                let only = only?;
                let exact = symbols.iter().position(|&symbol| symbol == only);
                exact.or_else(|| symbols.iter().position(|s| s.eq_ignore_ascii_case(&only)))?
            }
        };
        (index < size).then(|| Digit::from_index(index))
    }

    /// "1 to 9", for messages.
    pub fn describe(&self, size: usize) -> String {
        match self {
            Self::Declared(symbols) => super::printable(&String::from_iter(symbols.iter())).into(),
            _ => [0, size - 1].map(|index| self.write(Digit::from_index(index))).join(" to "),
        }
    }

    /// The characters in the longest symbol.
    pub fn width(&self, size: usize) -> usize {
        self.write(Digit::from_index(size - 1)).chars().count()
    }
}
