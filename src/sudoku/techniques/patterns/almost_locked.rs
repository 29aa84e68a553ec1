//! Almost locked sets: cells of one unit that have one candidate more than there are cells.
//!
//! Such a set lacks exactly one of its digits, so if it lacks one, it holds all the others.
//!
//! Two sets are joined by a digit if all its places in one see all its places in the other. Then at
//! most one of them holds it. The sets may share cells, though not one with that candidate.

use super::search::Search;
use super::subsets::{self, Subset};
use crate::sudoku::Cell;
use crate::sudoku::techniques::bits::{CellSet, Mask, count, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::geometry::{DigitId, UnitId};
use crate::sudoku::techniques::wording::{Wording, all_of};
use std::ops::ControlFlow::{self, Continue};

pub struct Set<const W: usize> {
    pub unit: UnitId,
    pub cells: CellSet<W>,
    pub digits: Mask,
    /// The number of cells.
    pub size: usize,
    /// For each of its digits, the cells that lose it if the set holds it.
    pub seeing: Vec<CellSet<W>>,
}

/// A board's almost locked sets.
pub struct Sets<'a, const W: usize> {
    board: &'a Board<'a, W>,
    /// The smallest first.
    pub all: Vec<Set<W>>,
    /// For each cell and digit, the indexes of the sets whose first place for the digit is there.
    by_first_place: Vec<Vec<usize>>,
}

impl<const W: usize> Set<W> {
    fn new(board: &Board<W>, unit: UnitId, cells: CellSet<W>, digits: Mask) -> Self {
        let mut seeing = vec![CellSet::EMPTY; board.geometry.size];
        for digit in members(digits) {
            let holders = board.holders(digit);
            seeing[digit] = board.geometry.seeing_all(cells & holders, holders);
        }
        Self { unit, cells, digits, size: cells.len(), seeing }
    }

    /// `digit` must be one of both sets.
    pub fn is_joined_to(&self, other: &Self, digit: DigitId, board: &Board<W>) -> bool {
        (other.cells & board.holders(digit)).is_within(self.seeing[digit])
    }

    /// The cells that lose the digit if either set holds it.
    pub fn seeing_both(&self, other: &Self, digit: DigitId) -> CellSet<W> {
        self.seeing[digit] & other.seeing[digit]
    }

    pub fn describe(&self, board: &Board<W>) -> Description {
        Description { cells: board.geometry.cells(self.cells), digits: self.digits }
    }
}

impl<'a, const W: usize> Sets<'a, W> {
    pub fn new(board: &'a Board<'a, W>, search: &mut Search) -> ControlFlow<(), Self> {
        let geometry = board.geometry;
        let mut all = Vec::new();
        for unit in geometry.units() {
            for Subset { places, digits } in subsets::of_unit(board, unit, search)? {
                if count(digits) != count(places) + 1 {
                    continue;
                }
                search.spend(count(digits) * count(places) * W)?;
                let cells = geometry.cells_at(unit, places);
                // A set that lies in several units is listed for the first.
                if geometry.units_around(cells).next() == Some(unit) {
                    all.push(Set::new(board, unit, cells, digits));
                }
            }
        }
        all.sort_by_key(|set| set.size);
        let mut by_first_place = vec![Vec::new(); geometry.shape.cell_count() * geometry.size];
        for (index, set) in all.iter().enumerate() {
            for digit in members(set.digits) {
                if let Some(cell) = (set.cells & board.holders(digit)).first() {
                    by_first_place[cell * geometry.size + digit].push(index);
                }
            }
        }
        Continue(Self { board, all, by_first_place })
    }

    /// The sets that one of its digits joins to `set`.
    pub fn joined_to(
        &self,
        set: &Set<W>,
        digit: DigitId,
        search: &mut Search,
    ) -> ControlFlow<(), Vec<&Set<W>>> {
        let mut joined = Vec::new();
        for cell in set.seeing[digit] {
            let indexes = &self.by_first_place[cell * self.board.geometry.size + digit];
            search.spend(1 + indexes.len() * W)?;
            let others = indexes.iter().map(|&index| &self.all[index]);
            joined.extend(others.filter(|other| set.is_joined_to(other, digit, self.board)));
        }
        Continue(joined)
    }
}

/// What a sentence needs of a set.
pub struct Description {
    cells: Vec<Cell>,
    digits: Mask,
}

impl Description {
    /// "(r1c1 and r1c2) lacks just one of 1, 2 and 3".
    pub fn write(&self, say: &Wording) -> String {
        format!("({}) lacks just one of {}", all_of(&self.cells), say.all_digits(self.digits))
    }
}
