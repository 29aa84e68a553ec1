//! Pointing and claiming: a digit's places in one unit all lie in a second one.
//!
//! The first unit, the base, must hold the digit, and so holds it where the two overlap. The second
//! unit, the cover, can hold it only once, and so nowhere else. A section points along a line, and
//! a line claims the digit from a section.

use super::Technique;
use super::bits::{CellSet, lowest, members};
use super::board::Board;
use super::deduction::{Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::{DigitId, UnitId};
use super::wording::Wording;
use crate::sudoku::UnitKind::{Column, Row, Section};

/// A digit that is locked into the overlap of two units.
struct Lock<const W: usize> {
    digit: DigitId,
    base: UnitId,
    cover: UnitId,
    is_pointing: bool,
    /// The digit's places in the base.
    cells: CellSet<W>,
    /// Its other places in the cover.
    victims: CellSet<W>,
}

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    for_each_lock(board, |lock| {
        let technique = if lock.is_pointing { Technique::Pointing } else { Technique::Claiming };
        let draft = Draft::new(board, technique, lock.base)
            .marking(lock.cells)
            .given_places(lock.base, 1 << lock.digit)
            .removing(lock.victims, 1 << lock.digit);
        report(draft.because(lock.reason(board)))
    })
}

/// Those that leave the digit one place in a unit of the same kind as the base.
pub fn direct<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let geometry = board.geometry;
    for_each_lock(board, |lock| {
        let digit = lock.digit;
        let kind = geometry.unit(lock.base).kind;
        for victim in lock.victims {
            let unit = geometry.unit_of(kind, victim);
            let Some(cell) = (board.holders_in(unit, digit) - lock.victims).single() else {
                continue;
            };
            let technique = if lock.is_pointing {
                Technique::DirectPointing
            } else {
                Technique::DirectClaiming
            };
            let draft = Draft::new(board, technique, unit)
                .marking(lock.cells)
                .given_places(lock.base, 1 << digit)
                .given_places(unit, 1 << digit)
                .placing(cell, digit);
            let (locked, area) = (lock.reason(board), geometry.unit(unit));
            report(draft.because(move |say| {
                format!("{}, which leaves it one place in {area}", locked(say))
            }))?;
        }
        GO_ON
    })
}

/// Visits the locks that remove something, those that point first.
fn for_each_lock<const W: usize>(board: &Board<W>, mut visit: impl FnMut(Lock<W>) -> Flow) -> Flow {
    let geometry = board.geometry;
    let kinds = [(Section, Column), (Section, Row), (Column, Section), (Row, Section)];
    for (base_kind, cover_kind) in kinds {
        for base in geometry.units_of_kind(base_kind) {
            for digit in members(board.undecided_digits(base)) {
                // A unit that holds all the places holds the first.
                let first = geometry.cells_of(base)[lowest(board.places(base)[digit])];
                let cover = geometry.unit_of(cover_kind, first);
                let cells = board.holders_in(base, digit);
                let covered = board.holders_in(cover, digit);
                if cells.is_within(covered) && cells != covered {
                    let is_pointing = base_kind == Section;
                    visit(Lock {
                        digit,
                        base,
                        cover,
                        is_pointing,
                        cells,
                        victims: covered - cells,
                    })?;
                }
            }
        }
    }
    GO_ON
}

impl<const W: usize> Lock<W> {
    fn reason(&self, board: &Board<W>) -> impl Fn(&Wording) -> String + use<W> {
        let (base, cover) = (board.geometry.unit(self.base), board.geometry.unit(self.cover));
        let digit = self.digit;
        move |say| format!("In {base}, the digit {} can only go in {cover}", say.digit(digit))
    }
}
