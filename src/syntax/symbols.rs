//! How a grid writes its digits and its empty cells.
//!
//! The twelfth digit is `C` among `1`-`G`, `B` in hexadecimal, `L` among letters alone, and `12`
//! among numbers.

use super::printable;
use crate::sudoku::{Digit, DigitSet};
use std::sync::Arc;

/// `0` to `9`, and then `A` to `Z`.
const RADIX: u32 = 36;
/// No size has a number longer than `25`.
const LONGEST_NUMBER: usize = 2;
/// Stands in for a digit that the symbols don't reach.
const UNKNOWN: char = '?';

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

impl Symbols {
    pub const DIGITS: Self = Self::Characters { first: 1, lowercase: false };
    pub const NUMBERS: Self = Self::Numbers { first: 1 };

    /// 1 to the size, which every layout can read back.
    pub fn plain(size: usize) -> Self {
        if size <= 9 { Self::DIGITS } else { Self::NUMBERS }
    }

    #[inline]
    pub fn write(&self, digit: Digit) -> String {
        match self {
            Self::Characters { first, lowercase } => {
                let value = u32::from(*first) + digit.index() as u32;
                let symbol = char::from_digit(value, RADIX).unwrap_or(UNKNOWN);
                String::from(if *lowercase { symbol } else { symbol.to_ascii_uppercase() })
            }
            Self::Numbers { first } => (usize::from(*first) + digit.index()).to_string(),
            Self::Declared(symbols) => {
                String::from(symbols.get(digit.index()).copied().unwrap_or(UNKNOWN))
            }
        }
    }

    /// The digits in rising order: `2, 3, 6`.
    pub fn list(&self, digits: DigitSet, separator: &str) -> String {
        let written: Vec<String> = digits.iter().map(|digit| self.write(digit)).collect();
        written.join(separator)
    }

    /// Whether digits that are written together could be misread.
    pub fn needs_commas(&self, size: usize) -> bool {
        matches!(self, Self::Numbers { .. }) && size > 9
    }

    /// The digit that the text stands for in a grid of this size.
    #[inline]
    pub fn read(&self, text: &str, size: usize) -> Option<Digit> {
        let index = match self {
            Self::Characters { first, .. } => {
                let value = only_character(text)?.to_digit(RADIX)?;
                value.checked_sub(u32::from(*first))? as usize
            }
            Self::Numbers { first } => parse_number(text)?.checked_sub(usize::from(*first))?,
            Self::Declared(symbols) => position_among(symbols, only_character(text)?)?,
        };
        if index < size { Some(Digit::from_index(index)) } else { None }
    }

    /// Digits that are written together: `1129`, or `1,1,12`.
    pub fn read_list(&self, text: &str, size: usize) -> Option<Vec<Digit>> {
        if text.contains(',') || self.needs_commas(size) {
            text.split(',').map(|symbol| self.read(symbol, size)).collect()
        } else {
            text.chars().map(|symbol| self.read(&symbol.to_string(), size)).collect()
        }
    }

    /// "1 to 9", for messages.
    pub fn describe(&self, size: usize) -> String {
        if let Self::Declared(symbols) = self {
            return printable(&String::from_iter(symbols.iter())).into_owned();
        }
        let lowest = self.write(Digit::from_index(0));
        let highest = self.write(Digit::from_index(size - 1));
        format!("{lowest} to {highest}")
    }
}

#[inline]
fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    let first = characters.next()?;
    if characters.next().is_none() { Some(first) } else { None }
}

fn parse_number(text: &str) -> Option<usize> {
    // `parse` alone would also take `007` and `+7`.
    if text.len() > LONGEST_NUMBER || text.starts_with('+') {
        return None;
    }
    text.parse().ok()
}

/// Case counts only where the symbols have a letter in both.
fn position_among(symbols: &[char], written: char) -> Option<usize> {
    let exact = symbols.iter().position(|&symbol| symbol == written);
    exact.or_else(|| symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&written)))
}

/// Whether the text stands for an empty cell wherever it isn't one of the grid's digits.
#[inline]
pub fn is_empty_symbol(text: &str) -> bool {
    matches!(text, "" | " " | "." | "0" | "_" | "-" | "*" | "x" | "X" | "?")
        || matches!(text, "·" | "•" | "□" | "–")
        || matches!(text, ".." | "00" | "__" | "--")
        || matches!(text, "null" | "None" | "NaN" | "nan" | "&nbsp;" | "&#160;")
}

/// The text of a cell, cut into its symbol and what stands around that.
pub(super) struct Decorated<'a> {
    /// The `u` of `u5` or the `+` of `+5`, which mark a digit that the player placed.
    pub placed: &'a str,
    pub symbol: &'a str,
    /// The `.0` of `5.0`, from a table of floats, or the `.` that marks `5.` as a given.
    pub decimals: &'a str,
}

impl<'a> Decorated<'a> {
    #[inline]
    pub fn of(text: &'a str) -> Self {
        let bare = Self { placed: "", symbol: text, decimals: "" };
        // Most cells are one byte, which leaves no room for more.
        if text.len() < 2 {
            return bare;
        }
        if let Some(symbol) = text.strip_prefix(['u', '+'])
            && is_number(symbol)
        {
            return Self { placed: &text[..1], symbol, decimals: "" };
        }
        if let Some(symbol) = text.trim_end_matches('0').strip_suffix('.')
            && is_number(symbol)
        {
            return Self { placed: "", symbol, decimals: &text[symbol.len()..] };
        }
        bare
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of pencil marks, as `236` and `023006000` both list them.
pub(super) fn listed_digits(text: &str) -> impl Iterator<Item = Digit> {
    text.chars().filter_map(|mark| Digit::new(mark.to_digit(10)? as u8))
}
