//! Hidden pairs, triples and quads: `N` digits of a unit have only `N` places between them.

use super::Technique;
use super::bits::{Mask, count, lowest, members, tight_choices};
use super::board::Board;
use super::deduction::{Draft, Flow, GO_ON, Report};
use super::geometry::UnitId;
use super::words::{Words, all_of};
use crate::sudoku::Unit;

/// Visits each set's unit, digits and places.
fn sets<const W: usize>(
    board: &Board<W>,
    size: usize,
    mut visit: impl FnMut(UnitId, Mask, Mask) -> Flow,
) -> Flow {
    let mut units = board.geometry.units().filter(|&unit| count(board.open(unit)) > size);
    units.try_for_each(|unit| {
        tight_choices(board.places(unit), board.undecided(unit), size, size, |digits, places| {
            visit(unit, digits, places)
        })
    })
}

fn reason(say: &Words, unit: Unit, digits: Mask) -> String {
    format!(
        "In {unit}, the digits {} can only go in {}",
        say.all_digits(digits),
        all_of(say.pattern)
    )
}

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let (technique, tenths) = match N {
        2 => (Technique::HiddenPair, 34),
        3 => (Technique::HiddenTriple, 40),
        _ => (Technique::HiddenQuad, 54),
    };
    sets(board, N, |unit, digits, places| {
        let cells = board.geometry.cells_at(unit, places);
        if cells.into_iter().all(|cell| board.candidates(cell) & !digits == 0) {
            return GO_ON;
        }
        let area = board.geometry.unit(unit);
        let draft = Draft::new(board, technique, tenths, unit)
            .marking(cells)
            .given_places(unit, digits)
            .removing(cells, !digits);
        report(draft.because(move |say| reason(say, area, digits)))
    })
}

/// Those that leave another digit one place in the unit.
pub fn direct<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let (technique, tenths) = match N {
        2 => (Technique::DirectHiddenPair, 20),
        _ => (Technique::DirectHiddenTriple, 25),
    };
    sets(board, N, |unit, digits, places| {
        let left = |digit: usize| board.places(unit)[digit] & !places;
        let mut others = members(board.undecided(unit) & !digits);
        let Some(digit) = others.find(|&digit| left(digit).is_power_of_two()) else { return GO_ON };
        let area = board.geometry.unit(unit);
        let draft = Draft::new(board, technique, tenths, unit)
            .marking(board.geometry.cells_at(unit, places))
            .given_places(unit, digits | 1 << digit)
            .placing(board.geometry.cells_of(unit)[lowest(left(digit))], digit);
        report(draft.because(move |say| {
            format!(
                "{}, which leaves one place for {}",
                reason(say, area, digits),
                say.digit(digit)
            )
        }))
    })
}
