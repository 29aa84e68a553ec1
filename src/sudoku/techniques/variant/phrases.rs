//! The phrases that the sentences about rules share.

use crate::sudoku::rules::Rule;
use crate::sudoku::techniques::bits::{Mask, count, lowest, members};
use crate::sudoku::techniques::wording::Wording;

/// A shorter run of digits is listed.
const SHORTEST_RANGE: usize = 4;

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "Take the thermometer at r1c1: its digits must rise from the bulb."
pub fn introduction(rule: &Rule) -> String {
    format!("Take {}: {}.", rule.name(), rule.demand())
}

impl Wording<'_> {
    /// "{1,3}"
    pub fn set(&self, digits: Mask) -> String {
        let digits: Vec<String> = members(digits).map(|digit| self.digit(digit)).collect();
        format!("{{{}}}", digits.join(","))
    }

    /// "1, 2 or 5", or "3 to 8".
    pub fn range(&self, digits: Mask) -> String {
        self.run(digits).unwrap_or_else(|| self.one_digit(digits))
    }

    /// "1, 2 and 5", or "3 to 8".
    pub fn all_in_range(&self, digits: Mask) -> String {
        self.run(digits).unwrap_or_else(|| self.all_digits(digits))
    }

    fn run(&self, digits: Mask) -> Option<String> {
        let (first, length) = (lowest(digits), count(digits));
        let is_run = length >= SHORTEST_RANGE && digits >> first == (1 << length) - 1;
        is_run.then(|| format!("{} to {}", self.digit(first), self.digit(first + length - 1)))
    }
}
