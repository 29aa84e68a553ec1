//! The unique rectangles that the scale leaves out, as a last resort for hints: those that have
//! lost some of their candidates, hidden rectangles, and type 6.
//!
//! The argument of `unique_loops.rs` needs only that the four cells aren't clues. A solution with
//! one digit on each diagonal would give a second, whichever candidates have gone meanwhile. That
//! fails where the marks are clues, since those may forbid the second.

use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::deduction::{Flow, GO_ON, Report};
use super::geometry::{CellId, DigitId, UnitId};
use super::unique_loops::{Loop, Way};
use super::wording::all_of;
use crate::sudoku::UnitKind::{Column, Row, Section};

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    if board.marks_are_clues {
        return GO_ON;
    }
    let geometry = board.geometry;
    for corner in board.cells_with_count(2) {
        let others = board.empty_cells() - CellSet::of(corner);
        let section = geometry.set_around(Section, corner);
        for beside in others & geometry.set_around(Row, corner) {
            for below in others & geometry.set_around(Column, corner) {
                let opposite = beside + below - corner;
                let corners = [corner, beside, opposite, below];
                let is_in_two_sections = section.contains(beside) != section.contains(below);
                if is_in_two_sections && could_be_deadly(board, corners) {
                    let rectangle = Loop::new(board, &corners, board.candidates(corner));
                    let rectangle = rectangle.off_the_scale();
                    rectangle.types_one_to_four(report)?;
                    confined_digits(board, &rectangle, corners, report)?;
                }
            }
        }
    }
    GO_ON
}

/// Whether each diagonal could still take one of the first corner's two digits.
fn could_be_deadly<const W: usize>(board: &Board<W>, corners: [CellId; 4]) -> bool {
    let [digits, beside, opposite, below] = corners.map(|cell| board.candidates(cell));
    let on_diagonal = digits & opposite;
    let off_diagonal = digits & beside & below;
    on_diagonal != 0 && off_diagonal != 0 && on_diagonal | off_diagonal == digits
}

/// That if two lines have a digit only in the rectangle, some candidates would make it deadly.
struct Confinement<const W: usize> {
    digit: DigitId,
    lines: [UnitId; 2],
    victims: CellSet<W>,
    removed: Mask,
}

fn confined_digits<const W: usize>(
    board: &Board<W>,
    rectangle: &Loop<W>,
    corners: [CellId; 4],
    report: Report,
) -> Flow {
    let geometry = board.geometry;
    let [corner, beside, opposite, below] = corners;
    let digits = board.candidates(corner);
    let inside = CellSet::from_iter(corners);
    for digit in members(digits) {
        // A hidden rectangle: the other digit in the opposite corner would put this one on the
        // other diagonal, and so the other digit in the first corner.
        let hidden = Confinement {
            digit,
            lines: [Row, Column].map(|kind| geometry.unit_of(kind, opposite)),
            victims: CellSet::of(opposite),
            removed: digits & !(1 << digit),
        };
        hidden.conclude(board, rectangle, inside, report)?;

        // Type 6: this digit in one corner of the other diagonal would be in both, and would leave
        // the other digit to the two corners that have nothing else.
        if board.candidates(opposite) & !digits == 0 {
            let type_six = Confinement {
                digit,
                lines: [corner, opposite].map(|cell| geometry.unit_of(Row, cell)),
                victims: CellSet::of(beside).with(below),
                removed: 1 << digit,
            };
            type_six.conclude(board, rectangle, inside, report)?;
        }
    }
    GO_ON
}

impl<const W: usize> Confinement<W> {
    /// Reports it if it holds and removes anything. `inside` is the rectangle's four cells.
    fn conclude(
        self,
        board: &Board<W>,
        rectangle: &Loop<W>,
        inside: CellSet<W>,
        report: Report,
    ) -> Flow {
        let Self { digit, lines, victims, removed } = self;
        let is_confined = lines.iter().all(|&line| board.holders_in(line, digit).is_within(inside));
        if !is_confined || !board.any_holds(victims, removed) {
            return GO_ON;
        }
        let mut draft = rectangle.draft(Way::ConfinedDigit).removing(victims, removed);
        for line in lines {
            draft = draft.given_places(line, 1 << digit);
        }
        let (danger, lines) = (rectangle.danger(), lines.map(|line| board.geometry.unit(line)));
        report(draft.because(move |say| {
            let (lines, digit) = (all_of(lines), say.digit(digit));
            format!("{}, and {lines} have their {digit} in those cells", danger(say))
        }))
    }
}
