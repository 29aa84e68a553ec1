//! The bivalue universal grave, or BUG, types 1 to 4.
//!
//! In a grave, every empty cell has two candidates, and every missing digit two places in each
//! unit. Given one solution of it, the other candidate of every cell makes a second. So a puzzle
//! with one solution is never a grave. If it would be one without a few extra candidates, one of
//! those is true. The four types are four ways to use that.

use super::bits::{CellSet, Mask, count, lowest, mask_of, members};
use super::board::Board;
use super::deduction::{Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::{CellId, DigitId};
use super::naked_sets;
use super::scale::{Adjustment, Technique};
use super::wording::{Wording, one_of};
use crate::sudoku::UnitKind::Section;

/// The subset of type 3 that reaches the top of the scale.
const MAX_SUBSET: usize = 6;

/// A candidate that stands between the board and a grave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Extra {
    cell: CellId,
    digit: DigitId,
}

/// A board that would be a grave without its extras.
struct NearGrave<'a, const W: usize> {
    board: &'a Board<'a, W>,
    extras: Vec<Extra>,
    /// The cells and the digits of the extras.
    cells: CellSet<W>,
    digits: Mask,
}

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let Some(grave) = NearGrave::of(board) else { return GO_ON };
    if grave.cells.len() == 1 {
        return grave.one_cell(report);
    }
    grave.one_digit(report)?;
    grave.locked_digit(report)?;
    grave.naked_subset(report)
}

/// A guess at the extras. A digit with more than two places in a unit has an extra there, in a cell
/// that doesn't have just two candidates. `None` if there is no such cell.
fn likely_extras<const W: usize>(board: &Board<W>) -> Option<Vec<Extra>> {
    let crowded = board.empty_cells() - board.cells_with_count(2);
    let mut extras = Vec::new();
    let mut surplus_digits: Mask = 0;
    let mut possible_cells = CellSet::EMPTY;
    for unit in board.geometry.units() {
        for digit in members(board.undecided_digits(unit)) {
            if count(board.places(unit)[digit]) <= 2 {
                continue;
            }
            let cells = board.holders_in(unit, digit) & crowded;
            if cells.is_empty() {
                return None;
            }
            if let Some(cell) = cells.single() {
                extras.push(Extra { cell, digit });
            }
            surplus_digits |= 1 << digit;
            possible_cells = possible_cells | cells;
        }
    }
    // With one digit in surplus, a crowded cell can have no other extra.
    if count(surplus_digits) == 1 {
        let digit = lowest(surplus_digits);
        extras.extend(possible_cells.into_iter().map(|cell| Extra { cell, digit }));
    }
    extras.sort_unstable();
    extras.dedup();
    Some(extras)
}

fn is_grave_without<const W: usize>(board: &Board<W>, extras: &[Extra]) -> bool {
    let mut board = board.clone();
    for extra in extras {
        board.remove(extra.cell, extra.digit);
    }
    let in_pairs = |unit| board.places(unit).iter().all(|&places| matches!(count(places), 0 | 2));
    board.cells_with_count(2) == board.empty_cells() && board.geometry.units().all(in_pairs)
}

impl<'a, const W: usize> NearGrave<'a, W> {
    fn of(board: &'a Board<'a, W>) -> Option<Self> {
        let extras = likely_extras(board)?;
        if extras.is_empty() || !is_grave_without(board, &extras) {
            return None;
        }
        let cells = extras.iter().map(|extra| extra.cell).collect();
        let digits = mask_of(extras.iter().map(|extra| extra.digit));
        Some(Self { board, extras, cells, digits })
    }

    /// Type 1: the extras are all in one cell, which takes one of them.
    fn one_cell(&self, report: Report) -> Flow {
        let draft = self.draft(Technique::BugType1).removing(self.cells, !self.digits);
        report(draft.because(self.opening()))
    }

    /// Type 2: the extras are all one digit, which leaves the cells that see them all.
    fn one_digit(&self, report: Report) -> Flow {
        let holders = self.board.holders(lowest(self.digits));
        let victims = self.board.geometry.seeing_all(self.cells, holders);
        if count(self.digits) != 1 || victims.is_empty() {
            return GO_ON;
        }
        let draft = self.draft(Technique::BugType2).removing(victims, self.digits);
        report(draft.because(self.opening()))
    }

    /// Type 3: the cells with extras share a unit, and act as one cell of a naked subset there.
    fn naked_subset(&self, report: Report) -> Flow {
        if count(self.digits) == 1 {
            return GO_ON;
        }
        let Self { board, cells, digits, .. } = *self;
        for size in 2..=MAX_SUBSET {
            for unit in board.geometry.units_around(cells) {
                naked_sets::completions(board, unit, cells, digits, size, |subset| {
                    let draft = self.draft(Technique::BugType3);
                    let draft = draft.adjusted(Adjustment::SubsetOf { digits: size });
                    report(subset.conclude(draft, self.opening()))
                })?;
            }
        }
        GO_ON
    }

    /// Type 4: two cells of a unit have the extras, and are also the two places of another digit.
    /// One takes that digit and the other an extra, so their other candidates go.
    fn locked_digit(&self, report: Report) -> Flow {
        let board = self.board;
        let mut shared = !self.digits;
        for cell in self.cells {
            shared &= board.candidates(cell);
        }
        if self.cells.len() != 2 || count(shared) != 1 {
            return GO_ON;
        }
        let Some(unit) = board.geometry.units_around(self.cells).next() else { return GO_ON };
        let mut draft = self.draft(Technique::BugType4);
        for cell in self.cells {
            let own = self.extras.iter().filter(|extra| extra.cell == cell);
            let kept = shared | mask_of(own.map(|extra| extra.digit));
            draft = draft.removing(CellSet::of(cell), !kept);
        }
        let (opening, area) = (self.opening(), board.geometry.unit(unit));
        report(draft.because(move |say| {
            let (digit, cells) = (say.one_digit(shared), one_of(say.pattern));
            format!("{}, and {area} has its {digit} in {cells}", opening(say))
        }))
    }

    fn draft(&self, technique: Technique) -> Draft<'a, W> {
        let area = self.board.geometry.unit_of(Section, self.extras[0].cell);
        Draft::new(self.board, technique, area).marking(self.cells).given_everything()
    }

    /// The start of each sentence: that one of the extras is true.
    fn opening(&self) -> impl Fn(&Wording) -> String + use<W> {
        let (shape, extras) = (self.board.geometry.shape, self.extras.clone());
        move |say| {
            let ways = extras
                .iter()
                .map(|extra| format!("{} is {}", shape.cell(extra.cell), say.digit(extra.digit)));
            format!(
                "Just two choices for every cell and every digit would rule out a single solution, \
                 which means that {}",
                one_of(ways)
            )
        }
    }
}
