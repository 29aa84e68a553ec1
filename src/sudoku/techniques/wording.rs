//! The phrases that sentences share, the statements and links of chains, and their Eureka notation.

use super::bits::{Mask, members};
use super::geometry::{CellId, DigitId, Geometry};
use crate::sudoku::{Cell, Digit};
use std::collections::BTreeMap;
use std::fmt::Display;

/// Up to this size, the number of a row or column is one character.
const LARGEST_WITH_SHORT_NUMBERS: usize = 9;

/// That one of some cells holds a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub cells: Vec<Cell>,
    pub digit: Digit,
}

impl Statement {
    pub(super) fn new<const W: usize>(
        geometry: &Geometry<W>,
        cells: impl IntoIterator<Item = CellId>,
        digit: DigitId,
    ) -> Self {
        Self { cells: geometry.cells(cells), digit: Digit::from_index(digit) }
    }
}

/// One step of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainLink {
    pub from: Statement,
    pub to: Statement,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

impl ChainLink {
    /// Joins each statement to the next, by a strong link first and then weak and strong in turn.
    pub(super) fn alternating(statements: &[Statement]) -> impl Iterator<Item = Self> {
        statements.array_windows().enumerate().map(|(index, [from, to])| Self {
            from: from.clone(),
            to: to.clone(),
            strong: index % 2 == 0,
        })
    }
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

/// "a", "a, and b", "a, b, and c": for items that may have an "and" of their own.
pub fn all_clauses(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, ", and ")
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
        format!("{} {verb} {}", cells.join("/"), (self.symbol)(*digit))
    }

    /// Follows statements that are in turn false and true, and says that an outer one holds.
    pub fn chain(&self, statements: &[Statement]) -> String {
        let [first, last] =
            [0, statements.len() - 1].map(|end| self.statement(&statements[end], "is"));
        format!("Either {first} or {last} ({})", self.steps(statements))
    }

    /// The same for statements on one digit, of which the last rules out the first.
    pub fn closed_chain(&self, statements: &[Statement]) -> String {
        let (digit, steps) = ((self.symbol)(statements[0].digit), self.steps(statements));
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
        all_clauses(by_digits.into_iter().map(clause))
    }
}

/// The notation in which forums write chains: `(5=9)r1c3 - (9)r1c8 = (9-4)r9c8 = (4)r9c12`.
/// A strong link is `=` and a weak one `-`. A link within a cell goes inside its brackets.
#[derive(Clone, Copy)]
pub struct Eureka {
    /// Whether `c12` could be one column, so that a group must be written `c[1,2]`.
    has_long_numbers: bool,
}

impl Eureka {
    pub fn for_size(size: usize) -> Self {
        Self { has_long_numbers: size > LARGEST_WITH_SHORT_NUMBERS }
    }

    /// A chain and its conclusion. Each link must start where the last ended.
    pub fn write(
        self,
        links: &[ChainLink],
        placement: Option<(Cell, Digit)>,
        removals: &[(Cell, Digit)],
        symbol: &dyn Fn(Digit) -> String,
    ) -> String {
        let mut conclusions = Vec::new();
        if let Some((cell, digit)) = placement {
            conclusions.push(format!("{cell}={}", symbol(digit)));
        }
        let mut victims = BTreeMap::<Digit, Vec<Cell>>::new();
        for &(cell, digit) in removals {
            victims.entry(digit).or_default().push(cell);
        }
        for (digit, cells) in victims {
            conclusions.push(format!("{}<>{}", self.cells(&cells), symbol(digit)));
        }
        format!("{} => {}", self.chain(links, symbol), conclusions.join(", "))
    }

    fn chain(self, links: &[ChainLink], symbol: &dyn Fn(Digit) -> String) -> String {
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return String::new() };
        let mut text = format!("({}", symbol(first.from.digit));
        for ChainLink { from, to, strong } in links {
            let sign = if *strong { '=' } else { '-' };
            if from.cells == to.cells {
                text.push(sign);
            } else {
                text += &format!("){} {sign} (", self.cells(&from.cells));
            }
            text += &symbol(to.digit);
        }
        format!("{text}){}", self.cells(&last.to.cells))
    }

    /// "r12c3", or row by row: "r1c23,r2c1". The cells must be in reading order.
    fn cells(self, cells: &[Cell]) -> String {
        if cells.iter().all(|cell| cell.column() == cells[0].column()) {
            return format!("r{}c{}", self.numbers(cells, Cell::row), cells[0].column() + 1);
        }
        let in_row = |cells: &[Cell]| {
            format!("r{}c{}", cells[0].row() + 1, self.numbers(cells, Cell::column))
        };
        cells.chunk_by(|a, b| a.row() == b.row()).map(in_row).collect::<Vec<_>>().join(",")
    }

    /// The numbers of the cells' rows or columns: "23", or "[2,13]".
    fn numbers(self, cells: &[Cell], line_of: fn(Cell) -> usize) -> String {
        let numbers: Vec<_> = cells.iter().map(|&cell| (line_of(cell) + 1).to_string()).collect();
        if self.has_long_numbers && numbers.len() > 1 {
            format!("[{}]", numbers.join(","))
        } else {
            numbers.concat()
        }
    }
}
