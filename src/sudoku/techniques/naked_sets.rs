//! Naked pairs, triples and quads: `N` cells of a unit have only `N` candidates between them.

use super::Technique;
use super::bits::{CellSet, Mask, count, members, tight_choices};
use super::board::Board;
use super::deduction::{Deduction, Draft, Flow, GO_ON, Report};
use super::geometry::UnitId;
use super::words::{Words, all_of};
use crate::sudoku::Cell;

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let (technique, tenths) = match N {
        2 => (Technique::NakedPair, 30),
        3 => (Technique::NakedTriple, 36),
        _ => (Technique::NakedQuad, 50),
    };
    let geometry = board.geometry;
    for unit in geometry.units().filter(|&unit| count(board.open(unit)) > N) {
        tight_choices(&board.candidates_in(unit), board.open(unit), N, N, |places, digits| {
            if members(digits).all(|digit| board.places(unit)[digit] & !places == 0) {
                return GO_ON;
            }
            let (cells, area) = (geometry.cells_at(unit, places), geometry.unit(unit));
            let draft = Draft::new(board, technique, tenths, unit)
                .given_candidates(cells)
                .removing(geometry.set_of(unit) - cells, digits);
            report(draft.because(move |say| {
                let (cells, digits) = (all_of(say.pattern), say.all_digits(digits));
                format!("In {area}, {cells} must hold {digits} between them")
            }))
        })?;
    }
    GO_ON
}

/// A naked subset of which one "cell" is a group that is known to hold one of its digits.
pub struct Completion<const W: usize> {
    cells: CellSet<W>,
    names: Vec<Cell>,
    digits: Mask,
    victims: CellSet<W>,
}

/// Visits the useful subsets of `size` digits that `group`, which holds one of `extras`,
/// makes with other cells of the unit.
pub fn completions<const W: usize>(
    board: &Board<W>,
    unit: UnitId,
    group: CellSet<W>,
    extras: Mask,
    size: usize,
    mut visit: impl FnMut(Completion<W>) -> Flow,
) -> Flow {
    let geometry = board.geometry;
    let outside =
        members(board.open(unit)).filter(|&at| !group.contains(geometry.cells_of(unit)[at]));
    let outside = outside.map(|place| 1 << place).sum();
    tight_choices(&board.candidates_in(unit), outside, size - 1, size, |places, digits| {
        let victims = geometry.cells_at(unit, outside & !places);
        if extras & !digits != 0 || !board.any_holds(victims, digits) {
            return GO_ON;
        }
        let cells = geometry.cells_at(unit, places);
        visit(Completion { cells, names: geometry.cells(cells), digits, victims })
    })
}

impl<const W: usize> Completion<W> {
    /// `opening` says why the group holds one of the digits.
    pub fn conclude(
        self,
        draft: Draft<W>,
        opening: impl Fn(&Words) -> String + Send + Sync + 'static,
    ) -> Deduction {
        let Self { cells, names, digits, victims } = self;
        draft.given_candidates(cells).removing(victims, digits).because(move |say| {
            let (cells, digits) = (all_of(&names), say.all_digits(digits));
            format!("{}, and together with {cells} that uses up {digits}", opening(say))
        })
    }
}
