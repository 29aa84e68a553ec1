//! The phrases that sentences share.

use super::bits::{Mask, members};
use super::geometry::DigitId;
use crate::sudoku::{Cell, Digit};
use std::collections::BTreeMap;
use std::fmt::Display;

/// That one of some cells holds a digit.
pub struct Statement {
    pub cells: Vec<Cell>,
    pub digit: DigitId,
}

/// What a technique gets for writing its sentence.
pub struct Wording<'a> {
    /// How the file writes a digit.
    pub symbol: &'a dyn Fn(Digit) -> String,
    /// The deduction's marked cells, in the order in which they were marked.
    pub pattern: &'a [Cell],
}

/// "a", "a and b", "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// "a", "a or b", "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{}{last_joint}{last}", rest.join(", ")),
        _ => items.concat(),
    }
}

impl Wording<'_> {
    pub fn digit(&self, digit: DigitId) -> String {
        (self.symbol)(Digit::from_index(digit))
    }

    /// "1, 2 and 3".
    pub fn all_digits(&self, digits: Mask) -> String {
        all_of(members(digits).map(|digit| self.digit(digit)))
    }

    /// "1, 2 or 3".
    pub fn one_digit(&self, digits: Mask) -> String {
        one_of(members(digits).map(|digit| self.digit(digit)))
    }

    /// "r1c2/r1c3 is 5".
    fn statement(&self, Statement { cells, digit }: &Statement, verb: &str) -> String {
        let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
        format!("{} {verb} {}", cells.join("/"), self.digit(*digit))
    }

    /// Follows statements that are in turn false and true, and says that an outer one holds.
    pub fn chain(&self, statements: &[Statement]) -> String {
        let [first, last] =
            [0, statements.len() - 1].map(|end| self.statement(&statements[end], "is"));
        format!("Either {first} or {last} ({})", self.steps(statements))
    }

    /// The same for statements on one digit, of which the last rules out the first.
    pub fn closed_chain(&self, statements: &[Statement]) -> String {
        let (digit, steps) = (self.digit(statements[0].digit), self.steps(statements));
        format!("Around a closed loop every second step holds {digit} ({steps})")
    }

    fn steps(&self, statements: &[Statement]) -> String {
        let verbs = ["isn't", "is"].into_iter().cycle();
        let mut steps =
            statements.iter().zip(verbs).map(|(statement, verb)| self.statement(statement, verb));
        format!("if {}, then {}", steps.next().unwrap_or_default(), all_of(steps))
    }

    /// "r1c1 and r1c2 can't be 3, and r1c5 can't be 3 or 4".
    pub fn removals(&self, removals: &[(Cell, Digit)]) -> String {
        let mut by_cell = BTreeMap::<Cell, Mask>::new();
        for &(cell, digit) in removals {
            *by_cell.entry(cell).or_default() |= 1 << digit.index();
        }
        let mut by_digits = BTreeMap::<Mask, Vec<Cell>>::new();
        for (cell, digits) in by_cell {
            by_digits.entry(digits).or_default().push(cell);
        }
        let clause =
            |(digits, cells)| format!("{} can't be {}", all_of(cells), self.one_digit(digits));
        list(by_digits.into_iter().map(clause), ", and ")
    }
}
