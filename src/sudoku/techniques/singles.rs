//! A unit's last cell, a digit's last place, and a cell's last candidate.
//!
//! Every unit holds every digit, so a digit with one place left in a unit goes there: a hidden
//! single. Every cell holds a digit, so a cell with one candidate left takes it: a naked single.

use super::bits::{lowest, members};
use super::board::Board;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::{CellId, DigitId, UnitId};
use super::scale::{Adjustment, Difficulty, Technique};
use crate::sudoku::UnitKind;

/// Most steps are singles, so ratings take them in this form, which allocates nothing.
#[derive(Clone, Copy)]
pub struct Single {
    pub technique: Technique,
    pub difficulty: Difficulty,
    pub cell: CellId,
    pub digit: DigitId,
    unit: UnitId,
}

impl Single {
    fn in_unit<const W: usize>(board: &Board<W>, unit: UnitId, digit: DigitId) -> Self {
        let cell = board.geometry.cells_of(unit)[lowest(board.places(unit)[digit])];
        let is_last_cell = board.open_places(unit).is_power_of_two();
        let technique = if is_last_cell { Technique::LastCell } else { Technique::HiddenSingle };
        let mut difficulty = technique.difficulty();
        if !is_last_cell && board.geometry.unit(unit).kind != UnitKind::Section {
            difficulty = difficulty.adjusted(Adjustment::SingleInLine);
        }
        Self { technique, difficulty, cell, digit, unit }
    }

    fn in_cell<const W: usize>(board: &Board<W>, cell: CellId) -> Self {
        let digit = lowest(board.candidates(cell));
        let unit = board.geometry.unit_of(UnitKind::Section, cell);
        let technique = Technique::NakedSingle;
        Self { technique, difficulty: technique.difficulty(), cell, digit, unit }
    }

    fn deduction<const W: usize>(self, board: &Board<W>) -> Deduction {
        let Self { technique, difficulty, cell, digit, unit } = self;
        let draft = Draft::new(board, technique, unit)
            .with_difficulty(difficulty)
            .marking([cell])
            .placing(cell, digit);
        let area = board.geometry.unit(unit);
        match technique {
            Technique::LastCell => draft
                .because(move |say| format!("Only {} is missing from {area}", say.digit(digit))),
            Technique::HiddenSingle => draft.given_places(unit, 1 << digit).because(move |say| {
                format!("In {area}, the digit {} has only one place left", say.digit(digit))
            }),
            _ => draft.given_candidates([cell]).because(move |say| {
                format!("Every digit but {} is ruled out of {}", say.digit(digit), say.pattern[0])
            }),
        }
    }
}

/// The easiest single in a unit. Sections are numbered first, and their singles are easier.
pub fn easiest_hidden<const W: usize>(board: &Board<W>) -> Option<Single> {
    // A unit's last cell has one candidate, so only the units of such cells need a look.
    let unit_with_last_cell = board.forced_cells().into_iter().find_map(|cell| {
        let mut units = board.geometry.seats(cell).iter().map(|seat| seat.unit);
        units.find(|&unit| board.open_places(unit).is_power_of_two())
    });
    let unit = unit_with_last_cell
        .or_else(|| board.geometry.units().find(|&unit| board.lone_digits(unit) != 0))?;
    Some(Single::in_unit(board, unit, lowest(board.lone_digits(unit))))
}

pub fn first_naked<const W: usize>(board: &Board<W>) -> Option<Single> {
    board.forced_cells().first().map(|cell| Single::in_cell(board, cell))
}

pub fn hidden<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    for unit in board.geometry.units() {
        for digit in members(board.lone_digits(unit)) {
            report(Single::in_unit(board, unit, digit).deduction(board))?;
        }
    }
    GO_ON
}

pub fn naked<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    for cell in board.forced_cells() {
        report(Single::in_cell(board, cell).deduction(board))?;
    }
    GO_ON
}
