//! How a finder builds a [`Deduction`]: what it read, what follows, and why.

use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::deduction::{Deduction, Lazy, Premise};
use super::geometry::{CellId, DigitId, UnitId};
use super::scale::{Adjustment, Difficulty, Technique};
use super::wording::{ChainLink, Eureka, Statement, Wording};
use crate::sudoku::{Cell, Digit, DigitSet};
use std::sync::Arc;

/// A deduction being put together from a board's indexes.
///
/// The `given_` methods must name all the pencil marks that the reasoning reads. A hint leaves out
/// every earlier step that touched none of them.
pub struct Draft<'a, const W: usize> {
    board: &'a Board<'a, W>,
    technique: Technique,
    difficulty: Difficulty,
    rank: isize,
    area: UnitId,
    pattern: Vec<Cell>,
    placement: Option<(Cell, Digit)>,
    removals: Vec<(Cell, Digit)>,
    premises: Vec<Premise>,
    links: Vec<ChainLink>,
    lines: Option<Lazy<Vec<String>>>,
    eureka: Option<Eureka>,
}

impl<'a, const W: usize> Draft<'a, W> {
    /// `area` is where a hint tells the user to look.
    pub fn new(board: &'a Board<'a, W>, technique: Technique, area: UnitId) -> Self {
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
            links: Vec::new(),
            lines: None,
            eureka: None,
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

    /// Relies on the digits' having no further places in these cells, which needn't be a unit.
    pub fn given_places_among(mut self, cells: CellSet<W>, digits: Mask) -> Self {
        for cell in cells {
            let absent = DigitSet::from_bits(digits & !self.board.candidates(cell));
            self.premises.push(Premise::Lacks(self.board.geometry.cell(cell), absent));
        }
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

    /// Adds links for a board to draw, after any earlier ones. It marks no cells.
    pub fn with_links(mut self, links: impl IntoIterator<Item = ChainLink>) -> Self {
        self.links.extend(links);
        self
    }

    /// Links statements that are in turn false and true, and ends the text with their Eureka
    /// notation. That is one unbroken chain, so the draft must have no other links.
    pub fn with_chain(mut self, statements: &[Statement]) -> Self {
        self.eureka = Some(Eureka::for_size(self.board.geometry.size));
        self.with_links(ChainLink::alternating(statements))
    }

    /// Puts lines of text below the sentence. `lines` runs only when someone reads them.
    pub fn with_lines(
        mut self,
        lines: impl Fn(&Wording) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        self.lines = Some(Arc::new(lines));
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
            links: self.links,
            reason: Arc::new(reason),
            lines: self.lines,
            eureka: self.eureka,
        }
    }
}
