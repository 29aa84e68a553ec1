//! One step of reasoning, as a value.

use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::geometry::{CellId, DigitId, UnitId};
use super::words::Words;
use super::{Rating, Technique};
use crate::sudoku::{Cell, Digit, DigitSet, Shape, Unit};
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

#[derive(Clone)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    /// The cells to mark, in the order in which the reasoning visits them.
    pub pattern: Vec<Cell>,
    pub placement: Option<(Cell, Digit)>,
    /// Candidates that go, apart from those that a placement takes with it.
    pub removals: Vec<(Cell, Digit)>,
    /// Where to look.
    pub area: Unit,
    /// Among the finds of one technique, the lowest is taken: the exact tenths, then a tie-break.
    pub(super) order: (u8, isize),
    premises: Vec<Premise>,
    reason: Arc<dyn Fn(&Words) -> String + Send + Sync>,
}

/// Pencil marks that a deduction reads, and so needs as earlier deductions left them.
#[derive(Clone, Copy)]
enum Premise {
    Candidates(Cell),
    Places(Unit, DigitSet),
    Everything,
}

impl Deduction {
    /// The reasoning and its conclusion, with each digit written as `symbol` gives it.
    pub fn sentence(&self, symbol: &dyn Fn(Digit) -> String) -> String {
        let words = Words { symbol, pattern: &self.pattern };
        let conclusion = match self.placement {
            Some((cell, digit)) => format!("{cell} is {}", symbol(digit)),
            None => words.removals(&self.removals),
        };
        format!("{}, so {conclusion}.", (self.reason)(&words))
    }

    /// Whether this could fail to hold without an earlier deduction's removals.
    pub(super) fn builds_on(&self, earlier: &Self, shape: Shape) -> bool {
        earlier.removals.iter().any(|&(cell, digit)| {
            self.premises.iter().any(|&premise| match premise {
                Premise::Everything => true,
                Premise::Candidates(read) => read == cell,
                Premise::Places(unit, digits) => {
                    digits.contains(digit) && shape.unit_of(unit.kind, cell) == unit
                }
            })
        })
    }
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = self.sentence(&|digit| digit.value().to_string());
        write!(f, "{} {}: {sentence}", self.rating, self.technique.name())
    }
}

/// `Break` ends a search.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// Takes each deduction that a technique finds.
pub(super) type Report<'a> = &'a mut dyn FnMut(Deduction) -> Flow;

/// A deduction being put together from a board's indexes.
pub(super) struct Draft<'a, const W: usize> {
    board: &'a Board<W>,
    technique: Technique,
    order: (u8, isize),
    area: UnitId,
    pattern: Vec<Cell>,
    placement: Option<(Cell, Digit)>,
    removals: Vec<(Cell, Digit)>,
    premises: Vec<Premise>,
}

impl<'a, const W: usize> Draft<'a, W> {
    pub fn new(board: &'a Board<W>, technique: Technique, tenths: usize, area: UnitId) -> Self {
        let (pattern, removals, premises) = (Vec::new(), Vec::new(), Vec::new());
        let order = (tenths as u8, 0);
        Self { board, technique, order, area, pattern, placement: None, removals, premises }
    }

    pub fn marking(mut self, cells: impl IntoIterator<Item = CellId>) -> Self {
        for cell in cells.into_iter().map(|cell| self.board.geometry.cell(cell)) {
            if !self.pattern.contains(&cell) {
                self.pattern.push(cell);
            }
        }
        self
    }

    /// Marks cells, and relies on their having no further candidates.
    pub fn given_candidates(mut self, cells: impl IntoIterator<Item = CellId> + Clone) -> Self {
        let read = cells.clone().into_iter().map(|cell| self.board.geometry.cell(cell));
        self.premises.extend(read.map(Premise::Candidates));
        self.marking(cells)
    }

    /// Relies on the digits' having no further places in the unit.
    pub fn given_places(mut self, unit: UnitId, digits: Mask) -> Self {
        let unit = self.board.geometry.unit(unit);
        self.premises.push(Premise::Places(unit, DigitSet::from_bits(digits)));
        self
    }

    pub fn given_everything(mut self) -> Self {
        self.premises.push(Premise::Everything);
        self
    }

    pub fn placing(mut self, cell: CellId, digit: DigitId) -> Self {
        self.placement = Some((self.board.geometry.cell(cell), Digit::from_index(digit)));
        self
    }

    /// Removes whichever of the digits these cells have.
    pub fn removing(mut self, cells: CellSet<W>, digits: Mask) -> Self {
        for cell in cells {
            for digit in members(self.board.candidates(cell) & digits) {
                self.removals.push((self.board.geometry.cell(cell), Digit::from_index(digit)));
            }
        }
        self
    }

    /// Among finds of one rating, the lowest `rank` is taken.
    pub fn ranked(mut self, rank: isize) -> Self {
        self.order.1 = rank;
        self
    }

    /// `reason` is the sentence up to its ", so". It runs only when someone reads it.
    pub fn because(
        mut self,
        reason: impl Fn(&Words) -> String + Send + Sync + 'static,
    ) -> Deduction {
        self.removals.sort_unstable();
        self.removals.dedup();
        Deduction {
            technique: self.technique,
            rating: Rating::from_tenths(self.order.0),
            pattern: self.pattern,
            placement: self.placement,
            removals: self.removals,
            area: self.board.geometry.unit(self.area),
            order: self.order,
            premises: self.premises,
            reason: Arc::new(reason),
        }
    }
}
