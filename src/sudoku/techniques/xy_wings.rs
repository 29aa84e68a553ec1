//! XY-Wing and XYZ-Wing: whatever a pivot cell is, it or one of two pincers holds one digit.

use super::Technique;
use super::bits::{CellSet, count, lowest};
use super::board::Board;
use super::deduction::{Draft, Flow, GO_ON, Report};
use crate::sudoku::UnitKind::Section;

/// `N` is the number of the pivot's candidates.
pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let (technique, tenths) =
        if N == 2 { (Technique::XyWing, 42) } else { (Technique::XyzWing, 44) };
    let geometry = board.geometry;
    let pairs = board.cells_with_count(2);
    for pivot in board.cells_with_count(N) {
        let own = board.candidates(pivot);
        let mut pincers = (pairs & geometry.peers(pivot)).into_iter();
        while let Some(left) = pincers.next() {
            for right in pincers.clone() {
                let (a, b) = (board.candidates(left), board.candidates(right));
                let shared = a & b;
                if own != if N == 2 { a ^ b } else { a | b } || count(shared) != 1 {
                    continue;
                }
                let digit = lowest(shared);
                let wing = CellSet::of(pivot).with(left).with(right);
                let victims =
                    geometry.seeing_all(wing & board.holders(digit), board.holders(digit));
                if victims.is_empty() {
                    continue;
                }
                let draft = Draft::new(board, technique, tenths, geometry.unit_of(Section, pivot))
                    .given_candidates([pivot, left, right])
                    .removing(victims, shared);
                report(draft.because(move |say| {
                    let [pivot, left, right] = [0, 1, 2].map(|at| say.pattern[at]);
                    let [x, y, z] = [a ^ shared, b ^ shared, shared].map(|d| say.one_digit(d));
                    let itself = if N == 2 { String::new() } else { format!("{z} itself, or ") };
                    format!(
                        "Either {pivot} is {itself}{x}, which puts {z} in {left}, \
                         or it is {y}, which puts {z} in {right}"
                    )
                }))?;
            }
        }
    }
    GO_ON
}
