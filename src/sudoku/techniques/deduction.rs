//! One step of reasoning as a value, and the [`Draft`] from which a technique builds one.

use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::geometry::{CellId, DigitId, UnitId};
use super::scale::{Adjustment, Difficulty, Rating, Technique};
use super::wording::Wording;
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
    pub(super) difficulty: Difficulty,
    /// Among finds of one difficulty, the lowest is taken.
    rank: isize,
    premises: Vec<Premise>,
    reason: Arc<dyn Fn(&Wording) -> String + Send + Sync>,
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
        let wording = Wording { symbol, pattern: &self.pattern };
        let conclusion = match self.placement {
            Some((cell, digit)) => format!("{cell} is {}", symbol(digit)),
            None => wording.removals(&self.removals),
        };
        format!("{}, so {conclusion}.", (self.reason)(&wording))
    }

    /// Whether to take this find rather than another of the same finder.
    pub(super) fn goes_before(&self, other: &Self) -> bool {
        (self.difficulty, self.rank) < (other.difficulty, other.rank)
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

/// Whether a finder should look for more.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());
pub(super) const STOP: Flow = ControlFlow::Break(());

/// Takes each deduction that a technique finds.
pub(super) type Report<'a> = &'a mut dyn FnMut(Deduction) -> Flow;

/// A deduction being put together from a board's indexes.
///
/// The `given_` methods must name all the pencil marks that the reasoning reads. A hint leaves out
/// every earlier step that touched none of them.
pub(super) struct Draft<'a, const W: usize> {
    board: &'a Board<W>,
    technique: Technique,
    difficulty: Difficulty,
    rank: isize,
    area: UnitId,
    pattern: Vec<Cell>,
    placement: Option<(Cell, Digit)>,
    removals: Vec<(Cell, Digit)>,
    premises: Vec<Premise>,
}

impl<'a, const W: usize> Draft<'a, W> {
    /// `area` is where a hint tells the user to look.
    pub fn new(board: &'a Board<W>, technique: Technique, area: UnitId) -> Self {
        Self {
            board,
            technique,
            difficulty: technique.difficulty(),
            rank: 0,
            area,
            pattern: Vec::new(),
            placement: None,
            removals: Vec::new(),
            premises: Vec::new(),
        }
    }

    pub fn adjusted(mut self, adjustment: Adjustment) -> Self {
        self.difficulty = self.difficulty.adjusted(adjustment);
        self
    }

    /// For a difficulty that already has its adjustments.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Adds cells to the pattern, each only once.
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

    /// Relies on the whole board.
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

    /// Among finds of one difficulty, the lowest `rank` is taken.
    pub fn ranked(mut self, rank: isize) -> Self {
        self.rank = rank;
        self
    }

    /// `reason` is the sentence up to its ", so". It runs only when someone reads it.
    pub fn because(
        mut self,
        reason: impl Fn(&Wording) -> String + Send + Sync + 'static,
    ) -> Deduction {
        self.removals.sort_unstable();
        self.removals.dedup();
        Deduction {
            technique: self.technique,
            rating: self.difficulty.rating(),
            pattern: self.pattern,
            placement: self.placement,
            removals: self.removals,
            area: self.board.geometry.unit(self.area),
            difficulty: self.difficulty,
            rank: self.rank,
            premises: self.premises,
            reason: Arc::new(reason),
        }
    }
}
