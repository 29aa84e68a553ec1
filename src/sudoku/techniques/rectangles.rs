//! The unique rectangles that the scale leaves out, as a last resort for hints: those that have
//! lost some of their candidates, hidden rectangles, and type 6.

use super::bits::{CellSet, Mask, members};
use super::board::Board;
use super::deduction::{Flow, GO_ON, Report};
use super::geometry::{CellId, DigitId, UnitId};
use super::unique_loops::Loop;
use super::words::all_of;
use crate::sudoku::UnitKind::{Column, Row, Section};

pub fn find<const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let geometry = board.geometry;
    let others = |kind, cell| geometry.set_of(geometry.unit_of(kind, cell)) - CellSet::of(cell);
    for corner in board.cells_with_count(2) {
        let digits = board.candidates(corner);
        let section = geometry.set_of(geometry.unit_of(Section, corner));
        for beside in others(Row, corner) & board.empty() {
            for below in others(Column, corner) & board.empty() {
                let opposite = beside + below - corner;
                let on_diagonal = board.candidates(corner) & board.candidates(opposite);
                let off_diagonal = board.candidates(beside) & board.candidates(below) & digits;
                let could_be_deadly =
                    on_diagonal != 0 && off_diagonal != 0 && on_diagonal | off_diagonal == digits;
                if could_be_deadly && section.contains(beside) != section.contains(below) {
                    let corners = [corner, beside, opposite, below];
                    let rectangle = Loop::new(board, &corners, digits).off_the_scale();
                    rectangle.types_one_to_four(report)?;
                    confined(board, &rectangle, corners, report)?;
                }
            }
        }
    }
    GO_ON
}

/// The two kinds that need one digit to have no places outside the rectangle in two lines.
fn confined<const W: usize>(
    board: &Board<W>,
    rectangle: &Loop<W>,
    corners: [CellId; 4],
    report: Report,
) -> Flow {
    let geometry = board.geometry;
    let [corner, beside, opposite, below] = corners;
    let (digits, inside) = (board.candidates(corner), corners.into_iter().collect());
    let mut conclude = |digit: DigitId, lines: [UnitId; 2], cells: CellSet<W>, removed: Mask| {
        let is_confined = lines.iter().all(|&line| board.holders_in(line, digit).is_within(inside));
        if !is_confined || !board.any_holds(cells, removed) {
            return GO_ON;
        }
        let draft = rectangle.draft(5, 0).removing(cells, removed);
        let draft = lines.iter().fold(draft, |draft, &line| draft.given_places(line, 1 << digit));
        let (danger, lines) = (rectangle.danger(), lines.map(|line| geometry.unit(line)));
        report(draft.because(move |say| {
            let (lines, digit) = (all_of(lines), say.digit(digit));
            format!("{}, and {lines} have their {digit} in those cells", danger(say))
        }))
    };
    for digit in members(digits) {
        let crossing = [Row, Column].map(|kind| geometry.unit_of(kind, opposite));
        conclude(digit, crossing, CellSet::of(opposite), digits & !(1 << digit))?;
        if board.candidates(opposite) & !digits == 0 {
            let rows = [corner, opposite].map(|cell| geometry.unit_of(Row, cell));
            conclude(digit, rows, CellSet::of(beside).with(below), 1 << digit)?;
        }
    }
    GO_ON
}
