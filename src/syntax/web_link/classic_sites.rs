//! The packed forms of sudokuwiki.org and sudokuexchange.com.

use super::contents::{Contents, Square};
use super::error::{BadLink, Unknown};
use crate::sudoku::{Digit, DigitSet, Shape};

const SIZE: u32 = 9;

pub fn is_classic_page(page: &str) -> bool {
    ["", "sudoku", "sudokumobile", "sudokusolver"].iter().any(|own| own.eq_ignore_ascii_case(page))
}

pub fn read_sudokuwiki(page: &str, cells: &str) -> Result<Contents, BadLink> {
    let mut contents = with_squares(match cells.strip_prefix("S9B") {
        Some(pairs) => Vec::from_iter(pairs.chars()).chunks(2).map(of_pair).collect(),
        None => plain_squares(cells),
    }?)?;
    if page.eq_ignore_ascii_case("sudokux") {
        contents.add_statement("diagonal");
    } else if !is_classic_page(page) {
        contents.doubt(Unknown::Key(page.into()));
    }
    Ok(contents)
}

/// A number in base 36: first the clues, then the entries, and then each set of candidates.
fn of_pair(pair: &[char]) -> Result<Square, BadLink> {
    let value = |&symbol: &char| symbol.to_digit(36).ok_or(BadLink::Foreign(symbol));
    let [high, low] = pair else { return Err(BadLink::CutShort) };
    let (number, empty) = (36 * value(high)? + value(low)?, Square::default());
    if number <= SIZE {
        Ok(Square { clue: Digit::new(number as u8), ..empty })
    } else if number <= 2 * SIZE {
        Ok(Square { entry: Digit::new((number - SIZE) as u8), ..empty })
    } else if number - 2 * SIZE <= Shape::CLASSIC.all_digits().bits() {
        Ok(Square { notes: DigitSet::from_bits(number - 2 * SIZE), ..empty })
    } else {
        Err(BadLink::NotADigit(String::from_iter(pair)))
    }
}

pub fn plain_squares(cells: &str) -> Result<Vec<Square>, BadLink> {
    let square = |symbol: char| {
        let value = if symbol == '.' { Some(0) } else { symbol.to_digit(10) };
        let clue = Digit::new(value.ok_or(BadLink::Foreign(symbol))? as u8);
        Ok(Square { clue, ..Square::default() })
    };
    cells.chars().map(square).collect()
}

/// The last decimal place of a character's index is a cell, and the first counts empty ones after it.
pub fn read_sudokuexchange(cells: &str) -> Result<Contents, BadLink> {
    let mut squares = Vec::new();
    for symbol in cells.chars() {
        let mut alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
        let index = alphabet.position(|own| own == symbol).ok_or(BadLink::Foreign(symbol))?;
        squares.push(Square { clue: Digit::new((index % 10) as u8), ..Square::default() });
        squares.extend(std::iter::repeat_n(Square::default(), index / 10));
    }
    with_squares(squares)
}

/// For a 9×9 grid.
pub fn with_squares(squares: Vec<Square>) -> Result<Contents, BadLink> {
    let mut contents = Contents::of_size(SIZE as usize)?;
    let (count, wanted) = (squares.len(), contents.squares.len());
    if count != wanted {
        return Err(BadLink::CellCount { count, wanted });
    }
    contents.squares = squares;
    Ok(contents)
}
