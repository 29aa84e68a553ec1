//! Tells cells that are meant as a grid from a rule, a word or a hash of the same length.

use crate::syntax::read::cells::{Token, is_used_throughout, most_common_foreign};
use crate::syntax::{Declarations, Span};

/// One cell in so many may be foreign. Dots make it surer that a grid is meant.
const CELLS_PER_SLIP: usize = 20;
const DOTTED_CELLS_PER_SLIP: usize = 8;
/// A stand-in needs this many digits beside it, or else it is a line that someone drew.
const FEWEST_CLUES: usize = 4;

/// How many digits the cells have; `None` if they are no grid of this size.
pub fn count_digits(
    source: &str,
    cells: &[Span],
    size: usize,
    declared: &Declarations,
) -> Option<usize> {
    let texts = || cells.iter().map(|cell| cell.of(source));
    let (mut numerals, mut letters, mut foreign, mut empties) = (0, 0, 0, 0);
    for text in texts() {
        match Token::of(text, size, declared) {
            Token::Foreign => foreign += 1,
            Token::Letter(_) => letters += 1,
            Token::Empty | Token::Zero => empties += 1,
            Token::Number(_) | Token::Declared | Token::Marks => numerals += 1,
        }
    }
    // Small grids are written in digits or in letters, never in both.
    let letters_are_foreign = size <= 9 && numerals > 0;
    if letters_are_foreign {
        foreign += std::mem::take(&mut letters);
    }
    let digits = numerals + letters;
    if foreign > 0 && digits >= FEWEST_CLUES {
        let is_foreign = |text: &&str| match Token::of(text, size, declared) {
            Token::Letter(_) => letters_are_foreign,
            token => token == Token::Foreign,
        };
        if let Some((symbol, count)) = most_common_foreign(texts().filter(is_foreign))
            && is_used_throughout(symbol, count, empties, size)
        {
            (foreign, empties) = (foreign - count, empties + count);
        }
    }
    let has_dots = texts().any(|text| text == ".");
    let is_rule = digits == 0 && !has_dots && texts().all(|text| text != "0");
    let slips = cells.len() / if has_dots { DOTTED_CELLS_PER_SLIP } else { CELLS_PER_SLIP };
    // Even the smallest grid may have one, if the rest is plainly a puzzle.
    let slips = slips.max(usize::from(empties >= FEWEST_CLUES && digits >= FEWEST_CLUES));
    (!is_rule && foreign <= slips).then_some(digits)
}
