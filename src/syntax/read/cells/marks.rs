//! Tells the text of a cell with pencil marks, before the grid's symbols are known and after.
//! `syntax::marks` has the forms.

use super::lists::is_list_of_marks;
use crate::sudoku::DigitSet;
use crate::syntax::marks::{self, Flagged};
use crate::syntax::punctuation::is_bar;
use crate::syntax::{Declarations, Symbols};

/// `{1,2,…,25}`.
const LONGEST_BRACED: usize = 70;
/// The base-36 value of `A`.
const FIRST_LETTER: usize = 10;

/// The length of the `{5}` or `{1,12}` that starts at an offset, if it is a cell by itself. In a
/// program's lists, braces touch each other, and what they hold repeats or falls.
pub fn braced_length(text: &str, offset: usize) -> Option<usize> {
    let rest = &text[offset..text.floor_char_boundary(offset + LONGEST_BRACED)];
    let inside = &rest["{".len()..rest.find('}')?];
    let end = offset + inside.len() + "{}".len();
    let is_lone = inside.chars().count() == 1;
    let sets_apart = |neighbour: char| {
        neighbour.is_whitespace()
            || is_bar(neighbour)
            || matches!(neighbour, '*' | '#')
            || (is_lone && matches!(neighbour, ',' | ';' | '"'))
    };
    let stands_apart = text[..offset].chars().next_back().is_none_or(sets_apart)
        && text[end..].chars().next().is_none_or(sets_apart);
    (stands_apart && (are_rising_numbers(inside) || are_distinct_symbols(inside)))
        .then_some(end - offset)
}

fn are_rising_numbers(list: &str) -> bool {
    let numbers = || list.split(',').map(|number| number.parse::<u8>().ok());
    numbers().all(|number| number.is_some()) && numbers().is_sorted_by(|one, next| one < next)
}

fn are_distinct_symbols(text: &str) -> bool {
    let is_symbol = |symbol: char| symbol.is_alphanumeric() || !symbol.is_ascii();
    let is_new =
        |(index, symbol): (usize, char)| is_symbol(symbol) && !text[..index].contains(symbol);
    !text.is_empty() && text.char_indices().all(is_new)
}

pub fn is_braced(text: &str) -> bool {
    let core = Flagged::of(text).core;
    core.starts_with('{') && braced_length(core, 0) == Some(core.len())
}

/// Whether a text would be marks, or a flagged digit, in some alphabet of this size.
pub fn may_be_marks(text: &str, size: usize, declared: &Declarations) -> bool {
    let core = Flagged::of(text).core;
    if text.len() < 2 || core.contains('{') {
        return is_braced(text);
    }
    if let Some(symbols) = declared.symbols_for(size) {
        return read(core, &Symbols::Declared(symbols.clone()), size).is_some();
    }
    // Unlike a word, marks rise.
    let values = || core.chars().map(|symbol| symbol.to_digit(36).map(|value| value as usize));
    let lowest = values().next().flatten().unwrap_or(0);
    let highest = if lowest >= FIRST_LETTER { FIRST_LETTER + size - 1 } else { size };
    values().all(|value| value.is_some_and(|value| value <= highest))
        && values().is_sorted_by(|one, next| one < next)
        && (lowest > 0 || size > 9)
}

/// `None` unless each mark is a digit, and none comes twice.
pub fn read(text: &str, symbols: &Symbols, size: usize) -> Option<DigitSet> {
    let core = Flagged::of(text).core;
    let is_list = is_braced(core) || (size <= 9 && is_list_of_marks(core, size));
    // Numbers that stand together would be one number.
    if !is_list && (matches!(symbols, Symbols::Numbers { .. }) || core.contains(marks::is_gap)) {
        return None;
    }
    let mut digits = DigitSet::EMPTY;
    for (digit, _) in marks::each(core, symbols, size) {
        digits.insert(digit.filter(|&digit| !digits.contains(digit))?);
    }
    (!digits.is_empty()).then_some(digits)
}
