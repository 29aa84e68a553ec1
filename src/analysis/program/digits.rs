//! Reads the digits that a step names, in the symbols of the grid that it runs on.

use super::Value;
use crate::analysis::Obstacle;
use crate::sudoku::{Digit, DigitSet};
use crate::syntax::Symbols;

pub(super) fn first_repeat(digits: &[Digit]) -> Option<Digit> {
    let mut seen = DigitSet::EMPTY;
    for &digit in digits {
        if seen.contains(digit) {
            return Some(digit);
        }
        seen.insert(digit);
    }
    None
}

/// A digit in the grid's own symbols, or by its number where that can't be misread.
pub(super) fn digit(text: &str, value: &Value) -> Result<Digit, Obstacle> {
    let (size, symbols) = (value.grid().shape().size(), &value.symbols);
    if let Some(digit) = symbols.read(text, size) {
        return Ok(digit);
    }
    // Where the symbols start at 0, `10` could be the tenth digit or the one after `9`.
    let starts_at_zero = symbols.read("0", size).is_some();
    match Symbols::NUMBERS.read(text, size) {
        Some(digit) if !starts_at_zero => Ok(digit),
        _ => Err(Obstacle::NotADigit { text: text.into(), digits: symbols.describe(size) }),
    }
}

/// Digits as marks are written: `59`, or `5,12` where they are numbers.
pub(super) fn digit_set(text: &str, value: &Value) -> Result<DigitSet, Obstacle> {
    if text.contains(',') || matches!(value.symbols, Symbols::Numbers { .. }) {
        text.split(',').map(|item| digit(item, value)).collect()
    } else {
        text.chars().map(|symbol| digit(&symbol.to_string(), value)).collect()
    }
}

/// A list that names every digit once: `2143`, `21 43`, `2 1 4 3` or `2,1,4,3`.
pub(super) fn digit_order(text: &str, value: &Value) -> Result<Vec<Digit>, Obstacle> {
    let size = value.grid().shape().size();
    let items = items_of(text, size);
    if items.len() != size {
        return Err(Obstacle::DigitCount { listed: items.len(), size });
    }
    let in_symbols: Result<Vec<Digit>, _> = items.iter().map(|item| digit(item, value)).collect();
    // A whole list of the numbers from 1 is clear, whatever the grid's symbols.
    let in_numbers =
        || items.iter().map(|item| Symbols::NUMBERS.read(item, size)).collect::<Option<_>>();
    let digits = in_symbols.or_else(|error| in_numbers().ok_or(error))?;
    match first_repeat(&digits) {
        Some(repeated) => Err(Obstacle::RepeatedDigit(value.symbols.write(repeated))),
        None => Ok(digits),
    }
}

/// The words of a list if they are meant as digits, or else its characters.
fn items_of(text: &str, size: usize) -> Vec<String> {
    let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    if words.len() == size || text.contains(',') {
        words.into_iter().map(String::from).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}
