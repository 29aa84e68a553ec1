//! Pointing and claiming: a digit's places in one unit all lie in a second one.

use super::Technique;
use super::bits::{CellSet, lowest, members};
use super::board::Board;
use super::deduction::{Draft, Flow, GO_ON, Report};
use super::geometry::{DigitId, UnitId};
use super::words::Words;
use crate::sudoku::UnitKind::{Column, Row, Section};

struct Lock<const W: usize> {
    digit: DigitId,
    base: UnitId,
    cover: UnitId,
    points: bool,
    cells: CellSet<W>,
    victims: CellSet<W>,
}

fn locks<const W: usize>(board: &Board<W>, mut visit: impl FnMut(Lock<W>) -> Flow) -> Flow {
    let geometry = board.geometry;
    for (from, to) in [(Section, Column), (Section, Row), (Column, Section), (Row, Section)] {
        for base in geometry.units_of_kind(from) {
            for digit in members(board.undecided(base)) {
                let first = geometry.cells_of(base)[lowest(board.places(base)[digit])];
                let cover = geometry.unit_of(to, first);
                let cells = board.holders_in(base, digit);
                let covered = board.holders_in(cover, digit);
                if cells.is_within(covered) && cells != covered {
                    let (points, victims) = (from == Section, covered - cells);
                    visit(Lock { digit, base, cover, points, cells, victims })?;
                }
            }
        }
    }
    GO_ON
}

impl<const W: usize> Lock<W> {
    fn reason(&self, board: &Board<W>) -> impl Fn(&Words) -> String + use<W> {
        let (base, cover) = (board.geometry.unit(self.base), board.geometry.unit(self.cover));
        let digit = self.digit;
        move |say| format!("In {base}, the digit {} can only go in {cover}", say.digit(digit))
    }
}

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    locks(board, |lock| {
        let (technique, tenths) =
            if lock.points { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
        let draft = Draft::new(board, technique, tenths, lock.base)
            .marking(lock.cells)
            .given_places(lock.base, 1 << lock.digit)
            .removing(lock.victims, 1 << lock.digit);
        report(draft.because(lock.reason(board)))
    })
}

/// Those that leave the digit one place in a unit of the same kind as the first.
pub fn direct<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let geometry = board.geometry;
    locks(board, |lock| {
        let (digit, kind) = (lock.digit, geometry.unit(lock.base).kind);
        for unit in lock.victims.into_iter().map(|victim| geometry.unit_of(kind, victim)) {
            let Some(cell) = (board.holders_in(unit, digit) - lock.victims).single() else {
                continue;
            };
            let (technique, tenths) = match lock.points {
                true => (Technique::DirectPointing, 17),
                false => (Technique::DirectClaiming, 19),
            };
            let (locked, area) = (lock.reason(board), geometry.unit(unit));
            let draft = Draft::new(board, technique, tenths, unit)
                .marking(lock.cells)
                .given_places(lock.base, 1 << digit)
                .given_places(unit, 1 << digit)
                .placing(cell, digit);
            report(draft.because(move |say| {
                format!("{}, which leaves it one place in {area}", locked(say))
            }))?;
        }
        GO_ON
    })
}
