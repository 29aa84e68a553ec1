//! Strong links: a digit's places in a unit, split into two ends of which one must hold it.

use super::bits::CellSet;
use super::board::Board;
use super::geometry::{DigitId, UnitId};
use crate::sudoku::UnitKind::{self, Column, Row, Section};

#[derive(Clone, Copy)]
pub struct Link<const W: usize> {
    pub unit: UnitId,
    /// Each end is one cell, or a group of cells that share a section and a line.
    pub ends: [CellSet<W>; 2],
}

/// Every strong link on the digit, once in each direction.
pub fn on_digit<const W: usize>(board: &Board<W>, digit: DigitId) -> Vec<Link<W>> {
    let geometry = board.geometry;
    let mut links = Vec::new();
    for unit in geometry.units().filter(|&unit| board.undecided(unit) >> digit & 1 == 1) {
        let cells = board.holders_in(unit, digit);
        let mut add = |[a, b]: [CellSet<W>; 2]| {
            links.extend([Link { unit, ends: [a, b] }, Link { unit, ends: [b, a] }]);
        };
        let in_section = geometry.unit(unit).kind == Section;
        if let (2, Some(first)) = (cells.len(), cells.first().map(CellSet::of)) {
            // Two cells of a section that are also in a line count as the line's link.
            if !in_section || geometry.units_around(cells).count() == 1 {
                add([first, cells - first]);
            }
        } else if !in_section {
            halves(board, cells, Section).into_iter().for_each(add);
        } else if let Some([row, column]) = cross(board, cells) {
            // An arm of one cell sees more without the centre, which the other end then takes.
            let splits = [[row - column, column], [column - row, row]];
            splits.into_iter().filter(|[arm, _]| arm.len() == 1).for_each(&mut add);
            if splits.iter().all(|[arm, _]| arm.len() > 1) {
                add([row, column]);
            }
        } else {
            [Row, Column].into_iter().filter_map(|kind| halves(board, cells, kind)).for_each(add);
        }
    }
    links
}

/// Splits cells that lie in exactly two units of a kind.
fn halves<const W: usize>(
    board: &Board<W>,
    cells: CellSet<W>,
    kind: UnitKind,
) -> Option<[CellSet<W>; 2]> {
    let leading = |cells: CellSet<W>| {
        Some(cells & board.geometry.set_of(board.geometry.unit_of(kind, cells.first()?)))
    };
    let first = leading(cells)?;
    let second = leading(cells - first)?;
    (first | second == cells).then_some([first, second])
}

/// Splits a section's cells that lie in one row and one column: an "empty rectangle".
fn cross<const W: usize>(board: &Board<W>, cells: CellSet<W>) -> Option<[CellSet<W>; 2]> {
    let geometry = board.geometry;
    let section = geometry.unit_of(Section, cells.first()?);
    geometry.cells_of(section).iter().find_map(|&centre| {
        let [row, column] =
            [Row, Column].map(|kind| cells & geometry.set_of(geometry.unit_of(kind, centre)));
        let has_two_arms = row != cells && column != cells;
        (row | column == cells && has_two_arms).then_some([row, column])
    })
}
