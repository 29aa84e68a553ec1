//! XY-Wing and XYZ-Wing: whatever a pivot cell is, it or one of two pincers holds one digit.
//!
//! The pivot sees two pincers, with the candidates x and z, and y and z. If the pivot is x, the
//! first pincer is z, and if it is y, the second is. In an XYZ-Wing it may also be z itself. In
//! every case one of the wing's cells is z, so a cell that sees all those that could be can't.

use super::Technique;
use super::bits::{CellSet, count, lowest};
use super::board::Board;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::CellId;
use crate::sudoku::UnitKind::Section;

/// `N` is the number of the pivot's candidates.
pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let pairs = board.cells_with_count(2);
    for pivot in board.cells_with_count(N) {
        let in_pivot = board.candidates(pivot);
        let mut pincers = (pairs & board.geometry.peers(pivot)).into_iter();
        while let Some(left) = pincers.next() {
            for right in pincers.clone() {
                let (xz, yz) = (board.candidates(left), board.candidates(right));
                let needed_in_pivot = if N == 2 { xz ^ yz } else { xz | yz };
                if in_pivot == needed_in_pivot
                    && count(xz & yz) == 1
                    && let Some(deduction) = deduce(board, [pivot, left, right])
                {
                    report(deduction)?;
                }
            }
        }
    }
    GO_ON
}

/// `None` if the wing removes nothing.
fn deduce<const W: usize>(board: &Board<W>, wing: [CellId; 3]) -> Option<Deduction> {
    let [pivot, left, right] = wing;
    let z = board.candidates(left) & board.candidates(right);
    let holders = board.holders(lowest(z));
    let victims = board.geometry.seeing_all(CellSet::from_iter(wing) & holders, holders);
    if victims.is_empty() {
        return None;
    }
    let (x, y) = (board.candidates(left) & !z, board.candidates(right) & !z);
    let pivot_has_z = holders.contains(pivot);
    let technique = if pivot_has_z { Technique::XyzWing } else { Technique::XyWing };
    let draft = Draft::new(board, technique, board.geometry.unit_of(Section, pivot))
        .given_candidates(wing)
        .removing(victims, z);
    let [pivot, left, right] = wing.map(|cell| board.geometry.cell(cell));
    Some(draft.because(move |say| {
        let [x, y, z] = [x, y, z].map(|digit| say.one_digit(digit));
        let itself = if pivot_has_z { format!("{z} itself, or ") } else { String::new() };
        format!(
            "Either {pivot} is {itself}{x}, which puts {z} in {left}, \
             or it is {y}, which puts {z} in {right}"
        )
    }))
}
