//! The pencil marks of a puzzle being solved, kept in every form that a technique reads.

use super::bits::{CellSet, Mask, count, members};
use super::geometry::{CellId, DigitId, Geometries, Geometry, UnitId};
use super::{Deduction, Start};
use crate::sudoku::MAX_SIZE;

#[derive(Clone)]
struct UnitMarks {
    /// For each digit, where it can go.
    places: [Mask; MAX_SIZE],
    /// The places of the empty cells.
    open: Mask,
    /// The digits with exactly one place.
    lone: Mask,
    /// The digits with any place.
    missing: Mask,
}

/// `W` is the number of words in a set of cells.
#[derive(Clone)]
pub struct Board<'g, const W: usize> {
    pub geometry: &'g Geometry<W>,
    /// As in its [`Start`].
    pub marks_are_clues: bool,
    /// By cell. A filled cell has none.
    candidates: Vec<Mask>,
    units: Vec<UnitMarks>,
    /// For each digit, the cells that have it as a candidate.
    holders: [CellSet<W>; MAX_SIZE],
    empty: CellSet<W>,
    /// The cells with exactly one candidate.
    forced: CellSet<W>,
}

impl<'g, const W: usize> Board<'g, W> {
    /// Under the classic rules.
    pub fn new<'a>(start: impl Into<Start<'a>>, geometries: &'g Geometries<W>) -> Self {
        let start = start.into();
        Self::on(geometries.get(start.grid.shape()), start)
    }

    /// The candidates are those of the marks that the geometry's units leave.
    pub fn on(geometry: &'g Geometry<W>, start: Start) -> Self {
        let Start { grid, marks, marks_are_clues, .. } = start;
        let mut used = [0; 3 * MAX_SIZE];
        for (cell, &value) in grid.values().iter().enumerate() {
            for seat in geometry.seats(cell) {
                // An empty cell's bit is shifted out.
                used[seat.unit] |= (1 << value) >> 1;
            }
        }
        let unmarked = UnitMarks { places: [0; MAX_SIZE], open: 0, lone: 0, missing: 0 };
        let mut board = Self {
            geometry,
            marks_are_clues,
            candidates: vec![0; grid.values().len()],
            units: vec![unmarked; geometry.units().len()],
            holders: [CellSet::EMPTY; MAX_SIZE],
            empty: CellSet::EMPTY,
            forced: CellSet::EMPTY,
        };
        let all = grid.shape().all_digits().bits();
        for cell in (0..grid.values().len()).filter(|&cell| grid.values()[cell] == 0) {
            let seats = geometry.seats(cell);
            let allowed = marks.map_or(all, |marks| marks.at(geometry.cell(cell)).bits());
            board.mark(cell, seats.iter().fold(allowed, |left, seat| left & !used[seat.unit]));
        }
        board
    }

    /// Gives an empty cell its first candidates.
    fn mark(&mut self, cell: CellId, digits: Mask) {
        self.candidates[cell] = digits;
        self.empty.insert(cell);
        if digits.is_power_of_two() {
            self.forced.insert(cell);
        }
        let seats = self.geometry.seats(cell);
        for seat in seats {
            let unit = &mut self.units[seat.unit];
            unit.open |= 1 << seat.place;
            // Each digit gains a place: it is lone now if it had none before.
            unit.lone = (unit.lone & !digits) | (digits & !unit.missing);
            unit.missing |= digits;
        }
        for digit in members(digits) {
            self.holders[digit].insert(cell);
            for seat in seats {
                self.units[seat.unit].places[digit] |= 1 << seat.place;
            }
        }
    }

    pub fn remove(&mut self, cell: CellId, digit: DigitId) {
        self.candidates[cell] &= !(1 << digit);
        self.holders[digit].remove(cell);
        if self.candidates[cell].is_power_of_two() {
            self.forced.insert(cell);
        } else {
            self.forced.remove(cell);
        }
        for seat in self.geometry.seats(cell) {
            let unit = &mut self.units[seat.unit];
            let places = unit.places[digit] & !(1 << seat.place);
            unit.places[digit] = places;
            // Without branches, which couldn't be predicted.
            unit.missing &= !(Mask::from(places == 0) << digit);
            let at_most_one = Mask::from(places & places.wrapping_sub(1) == 0);
            unit.lone = (unit.lone | at_most_one << digit) & unit.missing;
        }
    }

    pub fn place(&mut self, cell: CellId, digit: DigitId) {
        for candidate in members(self.candidates[cell]) {
            self.remove(cell, candidate);
        }
        for peer in self.holders[digit] & self.geometry.peers(cell) {
            self.remove(peer, digit);
        }
        self.empty.remove(cell);
        for seat in self.geometry.seats(cell) {
            self.units[seat.unit].open &= !(1 << seat.place);
        }
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        let shape = self.geometry.shape;
        for &(cell, digit) in &deduction.removals {
            self.remove(shape.index(cell), digit.index());
        }
        if let Some((cell, digit)) = deduction.placement {
            self.place(shape.index(cell), digit.index());
        }
    }

    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    pub fn empty_cells(&self) -> CellSet<W> {
        self.empty
    }

    /// The cells with exactly one candidate.
    pub fn forced_cells(&self) -> CellSet<W> {
        self.forced
    }

    pub fn candidates(&self, cell: CellId) -> Mask {
        self.candidates[cell]
    }

    /// The candidates of the unit's cells, by place.
    pub fn candidates_in(&self, unit: UnitId) -> [Mask; MAX_SIZE] {
        let mut masks = [0; MAX_SIZE];
        for (mask, &cell) in masks.iter_mut().zip(self.geometry.cells_of(unit)) {
            *mask = self.candidates[cell];
        }
        masks
    }

    /// The cells that have this candidate.
    pub fn holders(&self, digit: DigitId) -> CellSet<W> {
        self.holders[digit]
    }

    pub fn holders_in(&self, unit: UnitId, digit: DigitId) -> CellSet<W> {
        self.holders[digit] & self.geometry.set_of(unit)
    }

    /// The empty cells with exactly this many candidates.
    pub fn cells_with_count(&self, candidates: usize) -> CellSet<W> {
        self.empty.into_iter().filter(|&cell| count(self.candidates[cell]) == candidates).collect()
    }

    /// The places of each digit in the unit.
    pub fn places(&self, unit: UnitId) -> &[Mask; MAX_SIZE] {
        &self.units[unit].places
    }

    /// The places of the unit's empty cells.
    pub fn open_places(&self, unit: UnitId) -> Mask {
        self.units[unit].open
    }

    /// The digits with exactly one place in the unit.
    pub fn lone_digits(&self, unit: UnitId) -> Mask {
        self.units[unit].lone
    }

    /// The digits with two or more places in the unit.
    pub fn undecided_digits(&self, unit: UnitId) -> Mask {
        self.units[unit].missing & !self.units[unit].lone
    }

    /// Whether any of the cells has any of the digits.
    pub fn any_holds(&self, cells: CellSet<W>, digits: Mask) -> bool {
        members(digits).any(|digit| self.holders[digit].meets(cells))
    }
}
