//! The search for deadly loops: cells in which two digits could trade places, because every unit
//! holds none of the cells, or one from an odd and one from an even position.

use super::bits::{CellSet, Mask, count, members};
use super::board::Board;
use super::deduction::{Flow, GO_ON};
use super::geometry::CellId;

/// The cells that one search may try from one start. Only large grids come near it.
const MAX_TRIES: usize = 2_000;

/// Visits the loops, and their two digits, that a uniqueness technique could use: those with
/// further candidates in at most two cells, or with the same one in all.
pub fn each<const W: usize>(
    board: &Board<W>,
    visit: &mut dyn FnMut(&[CellId], Mask) -> Flow,
) -> Flow {
    let mut done = CellSet::EMPTY;
    let mut search =
        Search { board, visit, path: Vec::new(), digits: 0, allowed: CellSet::EMPTY, tries: 0 };
    for start in board.cells_with_count(2) {
        search.digits = board.candidates(start);
        // A loop through an earlier start was found from there.
        search.allowed =
            members(search.digits).fold(board.empty() - done, |all, d| all & board.holders(d));
        search.tries = 0;
        if search.allowed.len() >= 4 {
            search.step(start, Trail::default())?;
        }
        done.insert(start);
    }
    GO_ON
}

struct Search<'a, const W: usize> {
    board: &'a Board<W>,
    visit: &'a mut dyn FnMut(&[CellId], Mask) -> Flow,
    path: Vec<CellId>,
    digits: Mask,
    allowed: CellSet<W>,
    tries: usize,
}

#[derive(Clone, Copy, Default)]
struct Trail {
    /// The units that hold a cell from an even position, and from an odd one.
    units: [u128; 2],
    extra_cells: usize,
    extra_digits: Mask,
}

impl<const W: usize> Search<'_, W> {
    fn step(&mut self, cell: CellId, mut trail: Trail) -> Flow {
        let geometry = self.board.geometry;
        let units = geometry.seats(cell).iter().fold(0, |all, seat| all | 1 << seat.unit);
        let parity = self.path.len() % 2;
        let extra = self.board.candidates(cell) & !self.digits;
        trail.extra_cells += usize::from(extra != 0);
        trail.extra_digits |= extra;
        let too_loose = trail.extra_cells > 2 && count(trail.extra_digits) > 1;
        if too_loose || trail.units[parity] & units != 0 || self.tries == MAX_TRIES {
            return GO_ON;
        }
        self.tries += 1;
        trail.units[parity] |= units;
        self.path.push(cell);
        if trail.units[0] != trail.units[1] {
            let mut left = self.path.iter().fold(self.allowed, |left, &at| left - CellSet::of(at));
            for seat in geometry.seats(cell) {
                let unit = geometry.set_of(seat.unit);
                (left & unit).into_iter().try_for_each(|next| self.step(next, trail))?;
                left = left - unit;
            }
        } else if geometry.peers(cell).contains(self.path[0]) && self.path[1] < cell {
            (self.visit)(&self.path, self.digits)?;
        }
        self.path.pop();
        GO_ON
    }
}
