//! Naked pairs, triples and quads: `N` cells of a unit have only `N` candidates between them.
//!
//! Each of these cells takes one of the digits, and no two take the same. So they use up all `N`,
//! and no other cell of the unit can have any of them.

use super::Technique;
use super::bits::{CellSet, Mask, count, mask_of, members};
use super::board::Board;
use super::choices::tight_choices;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::UnitId;
use super::wording::{Wording, all_of};
use crate::sudoku::Cell;

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let technique = match N {
        2 => Technique::NakedPair,
        3 => Technique::NakedTriple,
        _ => Technique::NakedQuad,
    };
    let geometry = board.geometry;
    for unit in geometry.units() {
        let open = board.open_places(unit);
        // A set of all the unit's empty cells says nothing.
        if count(open) <= N {
            continue;
        }
        tight_choices(&board.candidates_in(unit), open, N, N, |places, digits| {
            let removes_nothing =
                members(digits).all(|digit| board.places(unit)[digit] & !places == 0);
            if removes_nothing {
                return GO_ON;
            }
            let (cells, area) = (geometry.cells_at(unit, places), geometry.unit(unit));
            let draft = Draft::new(board, technique, unit)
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
/// Type 3 of the uniqueness techniques rests on this.
pub struct Completion<const W: usize> {
    /// The subset without the group.
    cells: CellSet<W>,
    /// The same, for the sentence.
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
    let is_outside = |&place: &usize| !group.contains(geometry.cells_of(unit)[place]);
    let outside = mask_of(members(board.open_places(unit)).filter(is_outside));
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
        opening: impl Fn(&Wording) -> String + Send + Sync + 'static,
    ) -> Deduction {
        let Self { cells, names, digits, victims } = self;
        draft.given_candidates(cells).removing(victims, digits).because(move |say| {
            let (cells, digits) = (all_of(&names), say.all_digits(digits));
            format!("{}, and together with {cells} that uses up {digits}", opening(say))
        })
    }
}
