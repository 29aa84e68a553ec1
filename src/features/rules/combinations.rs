//! The sets of digits that a cage may still hold, as hover lists them.

use crate::sudoku::rules::{Constraint, Demand, combinations};
use crate::sudoku::{DigitSet, MAX_SIZE};
use crate::syntax::Body;

/// No cage of a 9×9 grid has more than 12.
const MOST_LISTED: usize = 24;

/// "Combinations: 159 168", for a rule that gives different digits a sum.
pub fn combinations_line(body: &Body, rule: usize) -> Option<String> {
    let (puzzle, shape) = (&body.puzzle, body.shape());
    let (cells, sum) = puzzle.rules().constraints_of(rule).iter().find_map(|each| match each {
        Constraint { cells, demand: Demand::DistinctSum(sum) } => Some((cells, *sum)),
        _ => None,
    })?;
    let candidates = puzzle.candidates();
    let choices_of = |&cell| puzzle.grid().get(cell).map_or(candidates.at(cell), DigitSet::only);
    let choices: Vec<DigitSet> = cells.iter().map(choices_of).collect();
    let available = choices.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let possible =
        combinations(available, cells.len(), sum).filter(|&digits| can_be_placed(digits, &choices));
    let separator = if body.symbols.needs_commas(shape.size()) { "," } else { "" };
    let mut listed: Vec<String> =
        possible.take(MOST_LISTED + 1).map(|digits| body.symbols.list(digits, separator)).collect();
    if let Some(surplus) = listed.get_mut(MOST_LISTED) {
        *surplus = "and more".into();
    }
    Some(if listed.is_empty() {
        "No combination is left.".into()
    } else {
        format!("Combinations: {}", listed.join(" "))
    })
}

/// Whether each cell can take a different one of the digits, from among its choices.
fn can_be_placed(digits: DigitSet, choices: &[DigitSet]) -> bool {
    let mut placing = Placing { choices, holders: [None; MAX_SIZE] };
    (0..choices.len()).all(|cell| {
        let mut untried = digits;
        placing.give_digit(cell, &mut untried)
    })
}

struct Placing<'a> {
    choices: &'a [DigitSet],
    /// For each digit, the index of the cell that has it.
    holders: [Option<usize>; MAX_SIZE],
}

impl Placing<'_> {
    /// Takes a free digit, or one whose holder can find another.
    fn give_digit(&mut self, cell: usize, untried: &mut DigitSet) -> bool {
        while let Some(digit) = (self.choices[cell] & *untried).first() {
            untried.remove(digit);
            if self.holders[digit.index()].is_none_or(|holder| self.give_digit(holder, untried)) {
                self.holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
}
