//! The sets of a unit's cells that have few candidates between them.

use super::search::Search;
use crate::sudoku::techniques::bits::{Mask, count, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::geometry::UnitId;
use std::ops::ControlFlow::{self, Continue};

/// Up to this size, a unit has few enough subsets to try them all.
const LARGEST_SEARCHED_IN_FULL: usize = 9;
/// The most candidates that a subset has above that size.
const MOST_DIGITS_IN_LARGE_GRIDS: usize = 6;

#[derive(Clone, Copy)]
pub struct Subset {
    /// Its cells, as places in the unit.
    pub places: Mask,
    /// The candidates of all its cells.
    pub digits: Mask,
}

/// The subsets of the unit's empty cells, apart from the empty one.
pub fn of_unit<const W: usize>(
    board: &Board<W>,
    unit: UnitId,
    search: &mut Search,
) -> ControlFlow<(), Vec<Subset>> {
    let size = board.geometry.size;
    let most_digits =
        if size <= LARGEST_SEARCHED_IN_FULL { size } else { MOST_DIGITS_IN_LARGE_GRIDS };
    let candidates = board.candidates_in(unit);
    let mut subsets = vec![Subset { places: 0, digits: 0 }];
    for place in members(board.open_places(unit)) {
        search.spend(subsets.len())?;
        for index in 0..subsets.len() {
            let Subset { places, digits } = subsets[index];
            let larger = Subset { places: places | 1 << place, digits: digits | candidates[place] };
            if count(larger.digits) <= most_digits {
                subsets.push(larger);
            }
        }
    }
    subsets.remove(0);
    Continue(subsets)
}
