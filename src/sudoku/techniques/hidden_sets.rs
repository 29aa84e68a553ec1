//! Hidden pairs, triples and quads: `N` digits of a unit have only `N` places between them.
//!
//! The unit must hold each of these digits, and no two can share a cell. So they fill all `N`
//! cells, and no other digit can go there.

use super::Technique;
use super::bits::{Mask, count, lowest, members};
use super::board::Board;
use super::choices::tight_choices;
use super::deduction::{Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::{DigitId, UnitId};
use super::wording::{Wording, all_of};
use crate::sudoku::Unit;

struct HiddenSet {
    unit: UnitId,
    digits: Mask,
    places: Mask,
}

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let technique = match N {
        2 => Technique::HiddenPair,
        3 => Technique::HiddenTriple,
        _ => Technique::HiddenQuad,
    };
    for_each_set(board, N, |HiddenSet { unit, digits, places }| {
        let cells = board.geometry.cells_at(unit, places);
        let removes_nothing = cells.into_iter().all(|cell| board.candidates(cell) & !digits == 0);
        if removes_nothing {
            return GO_ON;
        }
        let draft = Draft::new(board, technique, unit)
            .marking(cells)
            .given_places(unit, digits)
            .removing(cells, !digits);
        let area = board.geometry.unit(unit);
        report(draft.because(move |say| reason(say, area, digits)))
    })
}

/// Those that leave another digit one place in the unit.
pub fn direct<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let technique = match N {
        2 => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    for_each_set(board, N, |HiddenSet { unit, digits, places }| {
        let places_left = |digit: DigitId| board.places(unit)[digit] & !places;
        let mut others = members(board.undecided_digits(unit) & !digits);
        let Some(digit) = others.find(|&digit| places_left(digit).is_power_of_two()) else {
            return GO_ON;
        };
        let draft = Draft::new(board, technique, unit)
            .marking(board.geometry.cells_at(unit, places))
            .given_places(unit, digits | 1 << digit)
            .placing(board.geometry.cells_of(unit)[lowest(places_left(digit))], digit);
        let area = board.geometry.unit(unit);
        report(draft.because(move |say| {
            let hidden = reason(say, area, digits);
            format!("{hidden}, which leaves one place for {}", say.digit(digit))
        }))
    })
}

fn for_each_set<const W: usize>(
    board: &Board<W>,
    size: usize,
    mut visit: impl FnMut(HiddenSet) -> Flow,
) -> Flow {
    for unit in board.geometry.units() {
        // A set of all the unit's empty cells says nothing.
        if count(board.open_places(unit)) <= size {
            continue;
        }
        let undecided = board.undecided_digits(unit);
        tight_choices(board.places(unit), undecided, size, size, |digits, places| {
            visit(HiddenSet { unit, digits, places })
        })?;
    }
    GO_ON
}

fn reason(say: &Wording, unit: Unit, digits: Mask) -> String {
    let (digits, cells) = (say.all_digits(digits), all_of(say.pattern));
    format!("In {unit}, the digits {digits} can only go in {cells}")
}
