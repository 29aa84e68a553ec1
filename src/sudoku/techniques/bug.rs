//! The bivalue universal grave, types 1 to 4. If every cell had two candidates, and every digit
//! two places in each unit, solutions would come in pairs. So one of the extra candidates is true.

use super::bits::{CellSet, Mask, count, lowest, members};
use super::board::Board;
use super::deduction::{Draft, Flow, GO_ON, Report};
use super::geometry::{CellId, DigitId};
use super::words::{Words, one_of};
use super::{Technique, naked_sets};
use crate::sudoku::UnitKind::Section;

/// The subset of type 3 that reaches the top of the scale.
const MAX_SUBSET: usize = 6;

/// The candidates without which the board would be a grave.
fn extra_candidates<const W: usize>(board: &Board<W>) -> Option<Vec<(CellId, DigitId)>> {
    let crowded = board.empty() - board.cells_with_count(2);
    let (mut extras, mut surplus_digits) = (Vec::new(), 0 as Mask);
    let mut suspects = CellSet::EMPTY;
    for unit in board.geometry.units() {
        for digit in members(board.undecided(unit)).filter(|&d| count(board.places(unit)[d]) > 2) {
            let here = board.holders_in(unit, digit) & crowded;
            here.first()?;
            extras.extend(here.single().map(|cell| (cell, digit)));
            surplus_digits |= 1 << digit;
            suspects = suspects | here;
        }
    }
    if count(surplus_digits) == 1 {
        extras.extend(suspects.into_iter().map(|cell| (cell, lowest(surplus_digits))));
    }
    extras.sort_unstable();
    extras.dedup();
    let mut grave = board.clone();
    extras.iter().for_each(|&(cell, digit)| grave.remove(cell, digit));
    let in_pairs = |unit| grave.places(unit).iter().all(|&places| matches!(count(places), 0 | 2));
    let is_grave =
        grave.cells_with_count(2) == grave.empty() && board.geometry.units().all(in_pairs);
    is_grave.then_some(extras)
}

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let geometry = board.geometry;
    let Some(extras) = extra_candidates(board) else { return GO_ON };
    let cells: CellSet<W> = extras.iter().map(|&(cell, _)| cell).collect();
    let Some(first) = cells.first() else { return GO_ON };
    let digits = extras.iter().fold(0, |all, &(_, digit)| all | 1 << digit);
    let draft = |technique, tenths| {
        let area = geometry.unit_of(Section, first);
        Draft::new(board, technique, tenths, area).marking(cells).given_everything()
    };
    let named: Vec<_> = extras.iter().map(|&(cell, digit)| (geometry.cell(cell), digit)).collect();
    let opening = move |say: &Words| {
        let ways = named.iter().map(|&(cell, digit)| format!("{cell} is {}", say.digit(digit)));
        format!(
            "Just two choices for every cell and every digit would rule out a single solution, \
             which means that {}",
            one_of(ways)
        )
    };

    if cells.len() == 1 {
        return report(draft(Technique::BugType1, 56).removing(cells, !digits).because(opening));
    }
    let victims = geometry.seeing_all(cells, board.holders(lowest(digits)));
    if count(digits) == 1 && !victims.is_empty() {
        report(draft(Technique::BugType2, 57).removing(victims, digits).because(opening.clone()))?;
    }
    let shared = cells.into_iter().fold(!digits, |all, cell| all & board.candidates(cell));
    if let (2, 1, Some(unit)) = (cells.len(), count(shared), geometry.units_around(cells).next()) {
        let draft = cells.into_iter().fold(draft(Technique::BugType4, 57), |draft, cell| {
            let own = extras.iter().filter(|extra| extra.0 == cell);
            draft.removing(CellSet::of(cell), !own.fold(shared, |all, extra| all | 1 << extra.1))
        });
        let (opening, area) = (opening.clone(), geometry.unit(unit));
        report(draft.because(move |say| {
            let (digit, cells) = (say.one_digit(shared), one_of(say.pattern));
            format!("{}, and {area} has its {digit} in {cells}", opening(say))
        }))?;
    }
    for size in (2..=MAX_SUBSET).filter(|_| count(digits) > 1) {
        for unit in geometry.units_around(cells) {
            naked_sets::completions(board, unit, cells, digits, size, |subset| {
                report(subset.conclude(draft(Technique::BugType3, 56 + size), opening.clone()))
            })?;
        }
    }
    GO_ON
}
