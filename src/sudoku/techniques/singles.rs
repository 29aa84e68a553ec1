//! A unit's last cell, a digit's last place, and a cell's last candidate.

use super::Technique;
use super::bits::{lowest, members};
use super::board::Board;
use super::deduction::{Deduction, Draft, Flow, GO_ON, Report};
use super::geometry::{CellId, DigitId, UnitId};
use crate::sudoku::UnitKind;

pub const NAKED_TENTHS: usize = 23;

/// Most steps are singles, so ratings take them in this form, which allocates nothing.
#[derive(Clone, Copy)]
pub struct Single {
    pub technique: Technique,
    pub tenths: usize,
    pub cell: CellId,
    pub digit: DigitId,
    unit: UnitId,
}

impl Single {
    fn in_unit<const W: usize>(board: &Board<W>, unit: UnitId, digit: DigitId) -> Self {
        let cell = board.geometry.cells_of(unit)[lowest(board.places(unit)[digit])];
        let (technique, tenths) = match board.geometry.unit(unit).kind {
            _ if board.open(unit).is_power_of_two() => (Technique::LastCell, 10),
            UnitKind::Section => (Technique::HiddenSingle, 12),
            UnitKind::Row | UnitKind::Column => (Technique::HiddenSingle, 15),
        };
        Self { technique, tenths, cell, digit, unit }
    }

    fn in_cell<const W: usize>(board: &Board<W>, cell: CellId) -> Self {
        let digit = lowest(board.candidates(cell));
        let unit = board.geometry.unit_of(UnitKind::Section, cell);
        Self { technique: Technique::NakedSingle, tenths: NAKED_TENTHS, cell, digit, unit }
    }

    fn deduction<const W: usize>(self, board: &Board<W>) -> Deduction {
        let Self { technique, tenths, cell, digit, unit } = self;
        let draft = Draft::new(board, technique, tenths, unit).marking([cell]).placing(cell, digit);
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

/// The easiest single in a unit. Sections are numbered first, which puts 1.2 before 1.5.
pub fn easiest_hidden<const W: usize>(board: &Board<W>) -> Option<Single> {
    let last_cell = board.forced().into_iter().find_map(|cell| {
        let mut units = board.geometry.seats(cell).iter().map(|seat| seat.unit);
        units.find(|&unit| board.open(unit).is_power_of_two())
    });
    let unit = last_cell.or_else(|| board.geometry.units().find(|&unit| board.lone(unit) != 0))?;
    Some(Single::in_unit(board, unit, lowest(board.lone(unit))))
}

pub fn first_naked<const W: usize>(board: &Board<W>) -> Option<Single> {
    board.forced().first().map(|cell| Single::in_cell(board, cell))
}

pub fn hidden<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    for unit in board.geometry.units() {
        for digit in members(board.lone(unit)) {
            report(Single::in_unit(board, unit, digit).deduction(board))?;
        }
    }
    GO_ON
}

pub fn naked<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let mut cells = board.forced().into_iter();
    cells.try_for_each(|cell| report(Single::in_cell(board, cell).deduction(board)))
}
