//! Aligned pair exclusion: two cells can't take both candidates of a cell that they both see.
//!
//! That third cell, a guard, would be left with nothing. Nor can the two take the same digit if
//! they see each other. A candidate of one cell goes if this rules out pairing it with each
//! candidate of the other.

use super::Technique;
use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::CellId;
use super::wording::one_of;
use crate::sudoku::UnitKind::Section;

/// A lone guard removes a candidate only as part of a naked pair, which an easier rung has found.
const MIN_GUARDS: usize = 2;

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let pairs = board.cells_with_count(2);
    for second in board.empty_cells() {
        let seen_by_second = pairs & board.geometry.peers(second);
        for first in board.empty_cells().into_iter().take_while(|&first| first < second) {
            let guards = seen_by_second & board.geometry.peers(first);
            if guards.len() >= MIN_GUARDS
                && let Some(deduction) = deduce(board, [first, second], guards)
            {
                report(deduction)?;
            }
        }
    }
    GO_ON
}

/// `None` if the pair removes nothing.
fn deduce<const W: usize>(
    board: &Board<W>,
    [first, second]: [CellId; 2],
    guards: CellSet<W>,
) -> Option<Deduction> {
    let geometry = board.geometry;
    let must_differ = geometry.peers(first).contains(second);
    let from_first = unpairable(board, [first, second], guards, must_differ);
    let from_second = unpairable(board, [second, first], guards, must_differ);
    let removed = from_first | from_second;
    if removed == 0 {
        return None;
    }
    let used_guards = guards.into_iter().filter(|&guard| board.candidates(guard) & removed != 0);
    let draft =
        Draft::new(board, Technique::AlignedPairExclusion, geometry.unit_of(Section, first))
            .given_candidates([first, second])
            .given_candidates(used_guards)
            .removing(CellSet::of(first), from_first)
            .removing(CellSet::of(second), from_second);
    Some(draft.because(move |say| {
        let (first, second, guards) = (say.pattern[0], say.pattern[1], one_of(&say.pattern[2..]));
        let differ = if must_differ { "must differ, and " } else { "" };
        format!("Cells {first} and {second} {differ}can't take both candidates of {guards}")
    }))
}

/// The candidates of `cell` that would leave nothing for `other`.
#[inline]
fn unpairable<const W: usize>(
    board: &Board<W>,
    [cell, other]: [CellId; 2],
    guards: CellSet<W>,
    must_differ: bool,
) -> Mask {
    let mut unpairable = 0;
    for digit in members(board.candidates(cell)) {
        let mut barred = Mask::from(must_differ) << digit;
        for guard in guards & board.holders(digit) {
            barred |= board.candidates(guard) & !(1 << digit);
        }
        if board.candidates(other) & !barred == 0 {
            unpairable |= 1 << digit;
        }
    }
    unpairable
}
