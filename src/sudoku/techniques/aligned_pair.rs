//! Aligned pair exclusion: two cells can't take both candidates of a cell that they both see.

use super::Technique;
use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::deduction::{Deduction, Draft, Flow, GO_ON, Report};
use super::geometry::CellId;
use super::words::one_of;
use crate::sudoku::UnitKind::Section;

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let pairs = board.cells_with_count(2);
    for second in board.empty() {
        let near = pairs & board.geometry.peers(second);
        for first in board.empty().into_iter().take_while(|&first| first < second) {
            let witnesses = near & board.geometry.peers(first);
            if witnesses.len() >= 2 {
                deduce(board, [first, second], witnesses).map_or(GO_ON, &mut *report)?;
            }
        }
    }
    GO_ON
}

fn deduce<const W: usize>(
    board: &Board<W>,
    [first, second]: [CellId; 2],
    witnesses: CellSet<W>,
) -> Option<Deduction> {
    let geometry = board.geometry;
    let aligned = geometry.peers(first).contains(second);
    // The candidates of `cell` that leave nothing for `other`.
    let hopeless = |cell, other| -> Mask {
        let leaves_nothing = |&digit: &usize| {
            let emptied = (witnesses & board.holders(digit)).into_iter();
            let barred = emptied.fold(0, |all, witness| all | board.candidates(witness));
            let barred = barred & !(1 << digit) | Mask::from(aligned) << digit;
            board.candidates(other) & !barred == 0
        };
        members(board.candidates(cell)).filter(leaves_nothing).map(|digit| 1 << digit).sum()
    };
    let (from_first, from_second) = (hopeless(first, second), hopeless(second, first));
    let removed = from_first | from_second;
    if removed == 0 {
        return None;
    }
    let used = witnesses.into_iter().filter(|&witness| board.candidates(witness) & removed != 0);
    let draft =
        Draft::new(board, Technique::AlignedPairExclusion, 62, geometry.unit_of(Section, first))
            .given_candidates([first, second])
            .given_candidates(used)
            .removing(CellSet::of(first), from_first)
            .removing(CellSet::of(second), from_second);
    Some(draft.because(move |say| {
        let (first, second, witnesses) = (say.pattern[0], say.pattern[1], &say.pattern[2..]);
        let differ = if aligned { "must differ, and " } else { "" };
        let witnesses = one_of(witnesses);
        format!("Cells {first} and {second} {differ}can't take both candidates of {witnesses}")
    }))
}
