//! X-Wing, Swordfish and Jellyfish: in `N` lines, a digit's places lie in `N` crossing lines.

use super::Technique;
use super::bits::{CellSet, Mask, lowest, members, tight_choices};
use super::board::Board;
use super::deduction::{Draft, Flow, GO_ON, Report};
use super::words::all_of;
use crate::sudoku::MAX_SIZE;
use crate::sudoku::UnitKind::{Column, Row};

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let (technique, tenths) = match N {
        2 => (Technique::XWing, 32),
        3 => (Technique::Swordfish, 38),
        _ => (Technique::Jellyfish, 52),
    };
    let geometry = board.geometry;
    for (along, across) in [(Column, Row), (Row, Column)] {
        let first = geometry.units_of_kind(along).start;
        for digit in 0..geometry.size {
            let (mut places, mut undecided) = ([0; MAX_SIZE], 0);
            for (line, unit) in geometry.units_of_kind(along).enumerate() {
                places[line] = board.places(unit)[digit];
                undecided |= (board.undecided(unit) >> digit & 1) << line;
            }
            tight_choices(&places, undecided, N, N, |base, cover| {
                if members(undecided & !base).all(|line| places[line] & cover == 0) {
                    return GO_ON;
                }
                let covered = |lines: Mask| {
                    let cells = members(lines).map(|line| geometry.cells_at(first + line, cover));
                    cells.fold(CellSet::EMPTY, |all, cells| all | cells) & board.holders(digit)
                };
                let draft = Draft::new(board, technique, tenths, first + lowest(base))
                    .marking(covered(base))
                    .removing(covered(undecided & !base), 1 << digit);
                let draft = members(base)
                    .fold(draft, |draft, line| draft.given_places(first + line, 1 << digit));
                report(draft.because(move |say| {
                    let [base, cover] = [base, cover].map(|m| all_of(members(m).map(|i| i + 1)));
                    let digit = say.digit(digit);
                    format!(
                        "In {along}s {base}, the digit {digit} can only go in {across}s {cover}"
                    )
                }))
            })?;
        }
    }
    GO_ON
}
