//! The search for deadly loops: cells in which two digits could trade places.
//!
//! Every unit holds either none of a loop's cells, or one from an odd and one from an even
//! position. If a solution had only the two digits there, each of those units would hold both, and
//! would still do so after they traded places in the whole loop.

use super::bits::{CellSet, Mask, count, members};
use super::board::Board;
use super::deduction::{Flow, GO_ON};
use super::geometry::CellId;

/// The cells that one search may try from one start. Only large grids come near it.
const MAX_TRIES: usize = 2_000;
/// The shortest loop is a rectangle.
pub const RECTANGLE_CELLS: usize = 4;

/// Visits the loops, and their two digits, that a uniqueness technique could use: those with
/// further candidates in at most two cells, or with the same one in all.
pub fn for_each<const W: usize>(
    board: &Board<W>,
    visit: &mut dyn FnMut(&[CellId], Mask) -> Flow,
) -> Flow {
    let mut earlier_starts = CellSet::EMPTY;
    let mut search =
        Search { board, visit, path: Vec::new(), digits: 0, allowed: CellSet::EMPTY, tries: 0 };
    for start in board.cells_with_count(2) {
        search.digits = board.candidates(start);
        // A loop through an earlier start was found from there.
        search.allowed = board.empty_cells() - earlier_starts;
        for digit in members(search.digits) {
            search.allowed = search.allowed & board.holders(digit);
        }
        search.tries = 0;
        if search.allowed.len() >= RECTANGLE_CELLS {
            search.try_cell(start, PathSummary::default())?;
        }
        earlier_starts.insert(start);
    }
    GO_ON
}

struct Search<'a, const W: usize> {
    board: &'a Board<'a, W>,
    visit: &'a mut dyn FnMut(&[CellId], Mask) -> Flow,
    path: Vec<CellId>,
    /// The two digits of the loop.
    digits: Mask,
    /// The cells that the path may use.
    allowed: CellSet<W>,
    tries: usize,
}

#[derive(Clone, Copy, Default)]
struct PathSummary {
    /// A bit for each unit that holds a cell from an even position; the same for odd ones.
    units: [u128; 2],
    /// How many cells have further candidates.
    extra_cells: usize,
    /// Those candidates.
    extra_digits: Mask,
}

impl<const W: usize> Search<'_, W> {
    /// Adds a cell to the path, if it fits, and goes on from it in every way.
    fn try_cell(&mut self, cell: CellId, mut summary: PathSummary) -> Flow {
        let geometry = self.board.geometry;
        let units = geometry.seats(cell).iter().fold(0, |units, seat| units | 1 << seat.unit);
        let parity = self.path.len() % 2;
        let extra = self.board.candidates(cell) & !self.digits;
        summary.extra_cells += usize::from(extra != 0);
        summary.extra_digits |= extra;
        let is_too_loose = summary.extra_cells > 2 && count(summary.extra_digits) > 1;
        let repeats_a_unit = summary.units[parity] & units != 0;
        if is_too_loose || repeats_a_unit || self.tries == MAX_TRIES {
            return GO_ON;
        }
        self.tries += 1;
        summary.units[parity] |= units;
        self.path.push(cell);
        let [even_units, odd_units] = summary.units;
        if even_units != odd_units {
            self.try_peers(cell, summary)?;
        } else if geometry.peers(cell).contains(self.path[0]) && self.path[1] < cell {
            // The last test lets through one of the loop's two directions.
            (self.visit)(&self.path, self.digits)?;
        }
        self.path.pop();
        GO_ON
    }

    #[inline]
    fn try_peers(&mut self, cell: CellId, summary: PathSummary) -> Flow {
        let geometry = self.board.geometry;
        let mut untried = self.allowed;
        for &used in &self.path {
            untried.remove(used);
        }
        for seat in geometry.seats(cell) {
            let unit = geometry.set_of(seat.unit);
            for next in untried & unit {
                self.try_cell(next, summary)?;
            }
            untried = untried - unit;
        }
        GO_ON
    }
}
