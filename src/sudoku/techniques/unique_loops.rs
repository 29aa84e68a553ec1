//! Unique rectangles and loops, types 1 to 4.
//!
//! If the cells of a deadly loop (see `loops.rs`) held just its two digits, these could trade
//! places and give a second solution. So in a puzzle with one solution, one of the loop's cells
//! with further candidates, its "exits", takes one of those "extras". The four types are four ways
//! to use that.

use super::bits::{CellSet, Mask, count, lowest, members};
use super::board::Board;
use super::choices::tight_choices;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::{CellId, UnitId};
use super::loops::{self, RECTANGLE_CELLS};
use super::naked_sets;
use super::scale::{Adjustment, Technique};
use super::wording::{Wording, all_of, one_of};
use crate::sudoku::UnitKind::Section;

/// The largest subset of type 3, which is also the largest that a 9×9 grid can need.
const MAX_SUBSET: usize = 4;

/// The ways to use a loop. Of two finds with one difficulty, the earlier way is taken.
#[derive(Clone, Copy)]
pub enum Way {
    OneExit,
    OneExtra,
    Subset,
    LockedDigit,
    /// Those of `rectangles.rs`.
    ConfinedDigit,
}

pub struct Loop<'a, const W: usize> {
    board: &'a Board<'a, W>,
    cells: &'a [CellId],
    digits: Mask,
    exits: CellSet<W>,
    extras: Mask,
    is_on_the_scale: bool,
}

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    loops::for_each(board, &mut |cells, digits| {
        Loop::new(board, cells, digits).types_one_to_four(report)
    })
}

impl<'a, const W: usize> Loop<'a, W> {
    pub fn new(board: &'a Board<'a, W>, cells: &'a [CellId], digits: Mask) -> Self {
        let mut exits = CellSet::EMPTY;
        let mut extras = 0;
        for &cell in cells {
            let further = board.candidates(cell) & !digits;
            if further != 0 {
                exits.insert(cell);
                extras |= further;
            }
        }
        Self { board, cells, digits, exits, extras, is_on_the_scale: true }
    }

    pub fn off_the_scale(self) -> Self {
        Self { is_on_the_scale: false, ..self }
    }

    pub fn types_one_to_four(&self, report: Report) -> Flow {
        if self.exits.len() == 1 {
            return report(self.one_exit());
        }
        if count(self.extras) == 1 {
            self.one_extra(report)?;
        }
        if self.exits.len() != 2 {
            return GO_ON;
        }
        for unit in self.board.geometry.units_around(self.exits) {
            if count(self.extras) > 1 {
                for size in 2..=MAX_SUBSET {
                    self.naked_subset(unit, size, report)?;
                    self.hidden_subset(unit, size, report)?;
                }
            }
            self.locked_digit(unit, report)?;
        }
        GO_ON
    }

    /// What the deductions from this loop share.
    pub fn draft(&self, way: Way) -> Draft<'a, W> {
        let is_rectangle = self.cells.len() == RECTANGLE_CELLS;
        let technique =
            if is_rectangle { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let area = self.board.geometry.unit_of(Section, self.cells[0]);
        let plain = self.cells.iter().copied().filter(|&cell| !self.exits.contains(cell));
        let draft = Draft::new(self.board, technique, area)
            .adjusted(Adjustment::LoopOf { cells: self.cells.len() })
            .ranked(way as isize)
            .marking(self.cells.iter().copied())
            .given_candidates(plain);
        if self.is_on_the_scale { draft } else { draft.adjusted(Adjustment::OffTheScale) }
    }

    /// The opening of each sentence.
    pub fn danger(&self) -> impl Fn(&Wording) -> String + use<W> {
        let (length, digits) = (self.cells.len(), self.digits);
        move |say| {
            let (cells, digits) = (all_of(&say.pattern[..length]), say.all_digits(digits));
            format!("With only {digits} in {cells} the puzzle would have two solutions")
        }
    }

    /// The opening, and that an exit takes an extra candidate.
    fn escape(&self) -> impl Fn(&Wording) -> String + use<W> {
        let (danger, extras) = (self.danger(), self.extras);
        let exits = self.board.geometry.cells(self.exits);
        move |say| format!("{}: {} is {}", danger(say), one_of(&exits), say.one_digit(extras))
    }

    /// Type 1: the only exit takes an extra.
    fn one_exit(&self) -> Deduction {
        self.draft(Way::OneExit).removing(self.exits, self.digits).because(self.danger())
    }

    /// Type 2: an exit takes the only extra, which leaves the cells that see them all.
    fn one_extra(&self, report: Report) -> Flow {
        let holders = self.board.holders(lowest(self.extras));
        let victims = self.board.geometry.seeing_all(self.exits, holders);
        if victims.is_empty() {
            return GO_ON;
        }
        let draft =
            self.draft(Way::OneExtra).given_candidates(self.exits).removing(victims, self.extras);
        report(draft.because(self.escape()))
    }

    /// Type 3, in which the exits act as one cell of a naked subset.
    fn naked_subset(&self, unit: UnitId, size: usize, report: Report) -> Flow {
        // Past half the unit, the other cells make the smaller subset, a hidden one.
        if 2 * size > count(self.board.open_places(unit)) {
            return GO_ON;
        }
        naked_sets::completions(self.board, unit, self.exits, self.extras, size, |subset| {
            let draft = self
                .draft(Way::Subset)
                .adjusted(Adjustment::NakedSubsetInLoop)
                .adjusted(Adjustment::SubsetOf { digits: size })
                .given_candidates(self.exits);
            report(subset.conclude(draft, self.escape()))
        })
    }

    /// Type 3, in which the exits act as one place of a hidden subset that includes the loop's two
    /// digits. They are only one place for it, since one of them takes an extra.
    fn hidden_subset(&self, unit: UnitId, size: usize, report: Report) -> Flow {
        let board = self.board;
        // From half the unit on, the other cells make the smaller subset, a naked one.
        if 2 * size >= count(board.open_places(unit)) {
            return GO_ON;
        }
        let loop_places =
            members(self.digits).fold(0, |places, digit| places | board.places(unit)[digit]);
        // Both exits are among the places, so `size` digits span one place more.
        let span = size + 1;
        let more_digits = size - 2;
        if more_digits == 0 {
            if count(loop_places) != span {
                return GO_ON;
            }
            return self.conclude_hidden(unit, self.digits, loop_places, report);
        }
        let places = board.places(unit).map(|places| places | loop_places);
        let eligible = board.undecided_digits(unit) & !self.digits & !self.extras;
        tight_choices(&places, eligible, more_digits, span, |others, places| {
            self.conclude_hidden(unit, self.digits | others, places, report)
        })
    }

    /// Removes all other digits from the hidden subset's places, apart from the exits.
    fn conclude_hidden(&self, unit: UnitId, digits: Mask, places: Mask, report: Report) -> Flow {
        let board = self.board;
        let cells = board.geometry.cells_at(unit, places) - self.exits;
        if !board.any_holds(cells, board.undecided_digits(unit) & !digits) {
            return GO_ON;
        }
        let draft = self
            .draft(Way::Subset)
            .adjusted(Adjustment::SubsetOf { digits: count(digits) })
            .marking(cells)
            .given_places(unit, digits)
            .removing(cells, !digits);
        let (danger, area) = (self.danger(), board.geometry.unit(unit));
        let (exits, rest) = (board.geometry.cells(self.exits), board.geometry.cells(cells));
        report(draft.because(move |say| {
            let (digits, exits, rest) = (say.all_digits(digits), one_of(&exits), all_of(&rest));
            format!("{}: {area} needs {digits} in {rest} and in {exits}", danger(say))
        }))
    }

    /// Type 4: one exit takes a digit of the loop, which has no other place in their unit. Then the
    /// other takes an extra, and neither takes the loop's second digit.
    fn locked_digit(&self, unit: UnitId, report: Report) -> Flow {
        let board = self.board;
        for digit in members(self.digits) {
            let other = self.digits & !(1 << digit);
            let is_locked = board.holders_in(unit, digit).is_within(self.exits);
            if !is_locked || !board.any_holds(self.exits, other) {
                continue;
            }
            let draft = self.draft(Way::LockedDigit).given_places(unit, 1 << digit);
            let (danger, area) = (self.danger(), board.geometry.unit(unit));
            let exits = board.geometry.cells(self.exits);
            report(draft.removing(self.exits, other).because(move |say| {
                let (digit, exits) = (say.digit(digit), one_of(&exits));
                format!("{}, and {area} has its {digit} in {exits}", danger(say))
            }))?;
        }
        GO_ON
    }
}
