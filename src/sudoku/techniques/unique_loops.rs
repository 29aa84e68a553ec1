//! Unique rectangles and loops, types 1 to 4. With one solution, a deadly loop can't hold just
//! its two digits, so one of its cells with further candidates, its "exits", takes one of those.

use super::bits::{CellSet, Mask, count, lowest, members, tight_choices};
use super::board::Board;
use super::deduction::{Deduction, Draft, Flow, GO_ON, Report};
use super::geometry::{CellId, UnitId};
use super::scale::OFF_THE_SCALE;
use super::words::{Words, all_of, one_of};
use super::{Technique, loops, naked_sets};
use crate::sudoku::UnitKind::Section;

/// The largest subset of type 3, which is also the largest that a 9×9 grid can need.
const MAX_SUBSET: usize = 4;

pub struct Loop<'a, const W: usize> {
    board: &'a Board<W>,
    cells: &'a [CellId],
    digits: Mask,
    exits: CellSet<W>,
    extras: Mask,
    tenths: usize,
}

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    loops::each(board, &mut |cells, digits| {
        Loop::new(board, cells, digits).types_one_to_four(report)
    })
}

impl<'a, const W: usize> Loop<'a, W> {
    pub fn new(board: &'a Board<W>, cells: &'a [CellId], digits: Mask) -> Self {
        let extras_of = |&cell: &CellId| board.candidates(cell) & !digits;
        let exits = cells.iter().copied().filter(|cell| extras_of(cell) != 0).collect();
        let extras = cells.iter().fold(0, |all, cell| all | extras_of(cell));
        let tenths = match cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        Self { board, cells, digits, exits, extras, tenths }
    }

    pub fn off_the_scale(self) -> Self {
        Self { tenths: OFF_THE_SCALE, ..self }
    }

    pub fn types_one_to_four(&self, report: Report) -> Flow {
        if self.exits.len() == 1 {
            return report(self.one_exit());
        }
        if count(self.extras) == 1 {
            self.one_extra(report)?;
        }
        if self.exits.len() == 2 {
            for unit in self.board.geometry.units_around(self.exits) {
                for size in (2..=MAX_SUBSET).filter(|_| count(self.extras) > 1) {
                    self.naked_subset(unit, size, report)?;
                    self.hidden_subset(unit, size, report)?;
                }
                self.locked_digit(unit, report)?;
            }
        }
        GO_ON
    }

    /// Of two finds with one rating, the lower `kind` is taken.
    pub fn draft(&self, kind: isize, surcharge: usize) -> Draft<'a, W> {
        let is_rectangle = self.cells.len() == 4;
        let technique =
            if is_rectangle { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let area = self.board.geometry.unit_of(Section, self.cells[0]);
        let plain = self.cells.iter().copied().filter(|&cell| !self.exits.contains(cell));
        Draft::new(self.board, technique, self.tenths + surcharge, area)
            .marking(self.cells.iter().copied())
            .given_candidates(plain)
            .ranked(kind)
    }

    /// The opening of each sentence.
    pub fn danger(&self) -> impl Fn(&Words) -> String + use<W> {
        let (length, digits) = (self.cells.len(), self.digits);
        move |say| {
            let (cells, digits) = (all_of(&say.pattern[..length]), say.all_digits(digits));
            format!("With only {digits} in {cells} the puzzle would have two solutions")
        }
    }

    /// The opening, and that an exit takes an extra candidate.
    fn escape(&self) -> impl Fn(&Words) -> String + use<W> {
        let (danger, extras) = (self.danger(), self.extras);
        let exits = self.board.geometry.cells(self.exits);
        move |say| format!("{}: {} is {}", danger(say), one_of(&exits), say.one_digit(extras))
    }

    /// Type 1.
    fn one_exit(&self) -> Deduction {
        self.draft(1, 0).removing(self.exits, self.digits).because(self.danger())
    }

    /// Type 2.
    fn one_extra(&self, report: Report) -> Flow {
        let holders = self.board.holders(lowest(self.extras));
        let victims = self.board.geometry.seeing_all(self.exits, holders);
        if victims.is_empty() {
            return GO_ON;
        }
        let draft = self.draft(2, 0).given_candidates(self.exits).removing(victims, self.extras);
        report(draft.because(self.escape()))
    }

    /// Type 3, in which the exits act as one cell of a naked subset.
    fn naked_subset(&self, unit: UnitId, size: usize, report: Report) -> Flow {
        if 2 * size > count(self.board.open(unit)) {
            return GO_ON;
        }
        naked_sets::completions(self.board, unit, self.exits, self.extras, size, |subset| {
            let draft = self.draft(3, size - 1).given_candidates(self.exits);
            report(subset.conclude(draft, self.escape()))
        })
    }

    /// Type 3, in which the exits act as one place of a hidden subset.
    fn hidden_subset(&self, unit: UnitId, size: usize, report: Report) -> Flow {
        let board = self.board;
        if 2 * size >= count(board.open(unit)) {
            return GO_ON;
        }
        let mut conclude = |others: Mask, places: Mask| {
            let digits = self.digits | others;
            let cells = board.geometry.cells_at(unit, places) - self.exits;
            if !board.any_holds(cells, board.undecided(unit) & !digits) {
                return GO_ON;
            }
            let draft = self.draft(3, size - 2).marking(cells).given_places(unit, digits);
            let (danger, area) = (self.danger(), board.geometry.unit(unit));
            let [exits, rest] = [self.exits, cells].map(|cells| board.geometry.cells(cells));
            report(draft.removing(cells, !digits).because(move |say| {
                let (digits, exits, rest) = (say.all_digits(digits), one_of(&exits), all_of(&rest));
                format!("{}: {area} needs {digits} in {rest} and in {exits}", danger(say))
            }))
        };
        let own = members(self.digits).fold(0, |all, digit| all | board.places(unit)[digit]);
        // The two exits count as one place, so `size` digits span one place more.
        match size - 2 {
            0 if count(own) == size + 1 => conclude(0, own),
            0 => GO_ON,
            more => {
                let places = board.places(unit).map(|places| places | own);
                let others = board.undecided(unit) & !self.digits & !self.extras;
                tight_choices(&places, others, more, size + 1, conclude)
            }
        }
    }

    /// Type 4.
    fn locked_digit(&self, unit: UnitId, report: Report) -> Flow {
        let board = self.board;
        for digit in members(self.digits) {
            let other = self.digits & !(1 << digit);
            let is_locked = board.holders_in(unit, digit).is_within(self.exits);
            if !is_locked || !board.any_holds(self.exits, other) {
                continue;
            }
            let draft = self.draft(4, 0).given_places(unit, 1 << digit);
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
