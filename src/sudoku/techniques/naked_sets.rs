//! Naked pairs, triples and quads: `N` cells of a unit have only `N` candidates between them.

use super::Technique;
use super::bits::{count, members, tight_choices};
use super::board::Board;
use super::deduction::{Draft, Flow, GO_ON, Report};
use super::words::all_of;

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
