//! Strong links: a digit's places in a unit, split into two ends of which one must hold it.
//!
//! Any split would be true. The useful ones are those in which each end lies in a second unit, so
//! that cells outside the first can see all of it.

use super::bits::{CellSet, contains};
use super::board::Board;
use super::geometry::{DigitId, Geometry, UnitId};
use crate::sudoku::UnitKind::{self, Column, Row, Section};

/// Each end is one cell, or a group of cells that share a section and a line.
type Ends<const W: usize> = [CellSet<W>; 2];

#[derive(Clone, Copy)]
pub struct Link<const W: usize> {
    pub unit: UnitId,
    pub ends: Ends<W>,
}

/// Every strong link on the digit, once in each direction.
pub fn on_digit<const W: usize>(board: &Board<W>, digit: DigitId) -> Vec<Link<W>> {
    let geometry = board.geometry;
    let mut links = Vec::new();
    for unit in geometry.units().filter(|&unit| contains(board.undecided_digits(unit), digit)) {
        let cells = board.holders_in(unit, digit);
        let splits = match geometry.unit(unit).kind {
            Row | Column => [split_line(geometry, cells), None],
            Section => split_section(geometry, cells),
        };
        for [near, far] in splits.into_iter().flatten() {
            links.extend([Link { unit, ends: [near, far] }, Link { unit, ends: [far, near] }]);
        }
    }
    links
}

fn split_line<const W: usize>(geometry: &Geometry<W>, cells: CellSet<W>) -> Option<Ends<W>> {
    split_pair(cells).or_else(|| halves(geometry, cells, Section))
}

/// A section's cells can split in up to two ways.
fn split_section<const W: usize>(
    geometry: &Geometry<W>,
    cells: CellSet<W>,
) -> [Option<Ends<W>>; 2] {
    if let Some(ends) = split_pair(cells) {
        // Two cells that are also in a line count as the line's link.
        let share_a_line = geometry.units_around(cells).count() > 1;
        return if share_a_line { [None, None] } else { [Some(ends), None] };
    }
    let Some([row, column]) = cross(geometry, cells) else {
        return [halves(geometry, cells, Row), halves(geometry, cells, Column)];
    };
    // An arm of one cell sees more without the centre, which the other end then takes.
    let (row_arm, column_arm) = (row - column, column - row);
    match (row_arm.len(), column_arm.len()) {
        (1, 1) => [Some([row_arm, column]), Some([column_arm, row])],
        (1, _) => [Some([row_arm, column]), None],
        (_, 1) => [Some([column_arm, row]), None],
        _ => [Some([row, column]), None],
    }
}

/// Splits exactly two cells.
fn split_pair<const W: usize>(cells: CellSet<W>) -> Option<Ends<W>> {
    if cells.len() != 2 {
        return None;
    }
    let first = CellSet::of(cells.first()?);
    Some([first, cells - first])
}

/// Splits cells that lie in exactly two units of a kind.
fn halves<const W: usize>(
    geometry: &Geometry<W>,
    cells: CellSet<W>,
    kind: UnitKind,
) -> Option<Ends<W>> {
    let first = cells & geometry.set_around(kind, cells.first()?);
    let rest = cells - first;
    let second_unit = geometry.set_around(kind, rest.first()?);
    if rest.is_within(second_unit) { Some([first, rest]) } else { None }
}

/// Splits a section's cells that lie in one row and one column, an "empty rectangle", into those
/// of the row and those of the column. The centre, if it is among them, is in both.
fn cross<const W: usize>(geometry: &Geometry<W>, cells: CellSet<W>) -> Option<Ends<W>> {
    let section = geometry.unit_of(Section, cells.first()?);
    for &centre in geometry.cells_of(section) {
        let row = cells & geometry.set_around(Row, centre);
        let column = cells & geometry.set_around(Column, centre);
        let has_two_arms = row != cells && column != cells;
        if row | column == cells && has_two_arms {
            return Some([row, column]);
        }
    }
    None
}
