//! What can be seen to be wrong with a grid without any search.

mod classic;
pub(super) mod variant;

use super::rules::{Breach, Candidates};
use super::{Cell, Digit, DigitSet, Grid, MAX_SIZE, Rules, Shape, Unit, UnitKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A digit that stands in several cells of a unit.
    Conflict { unit: Unit, digit: Digit, cells: Vec<Cell> },
    /// Digits that break a variant rule.
    Broken(Breach),
    /// An empty cell that no digit fits.
    NoCandidate(Cell),
    /// A digit that a unit lacks and has no cell for.
    NoPlace { unit: Unit, digit: Digit },
}

impl Fault {
    /// The digits that are at odds. `None` for a dead end.
    pub fn clashing_cells(&self) -> Option<&[Cell]> {
        match self {
            Self::Conflict { cells, .. } | Self::Broken(Breach { cells, .. }) => Some(cells),
            Self::NoCandidate(_) | Self::NoPlace { .. } => None,
        }
    }
}

/// The digits that fit each empty cell of a grid.
#[expect(clippy::large_enum_variant, reason = "the classic rules should take no allocation")]
pub(super) enum Fitting {
    Classic(UnitDigits),
    Variant(Candidates),
}

impl Fitting {
    pub fn of(grid: &Grid, rules: &Rules) -> Self {
        if rules.is_classic() {
            Self::Classic(UnitDigits::of(grid))
        } else {
            Self::Variant(rules.fitting(grid))
        }
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> DigitSet {
        match self {
            Self::Classic(used) => used.candidates(cell),
            Self::Variant(candidates) => candidates[cell],
        }
    }
}

/// A set of digits for each unit.
#[derive(Clone, Debug)]
pub(super) struct UnitDigits {
    shape: Shape,
    rows: [DigitSet; MAX_SIZE],
    columns: [DigitSet; MAX_SIZE],
    sections: [DigitSet; MAX_SIZE],
}

/// The indexes of a cell's three units.
#[derive(Clone, Copy)]
struct Address {
    row: usize,
    column: usize,
    section: usize,
}

impl Address {
    #[inline]
    fn of(cell: Cell, shape: Shape) -> Self {
        let section = shape.unit_of(UnitKind::Section, cell).index();
        Self { row: cell.row(), column: cell.column(), section }
    }
}

impl UnitDigits {
    fn none(shape: Shape) -> Self {
        let none = [DigitSet::EMPTY; MAX_SIZE];
        Self { shape, rows: none, columns: none, sections: none }
    }

    /// The digits that stand in each unit.
    pub fn of(grid: &Grid) -> Self {
        let mut used = Self::none(grid.shape());
        for_each_cell(grid, |address, digit| used.add(address, digit));
        used
    }

    #[inline]
    fn add(&mut self, Address { row, column, section }: Address, digits: DigitSet) {
        self.rows[row] = self.rows[row] | digits;
        self.columns[column] = self.columns[column] | digits;
        self.sections[section] = self.sections[section] | digits;
    }

    #[inline]
    fn around(&self, Address { row, column, section }: Address) -> DigitSet {
        self.rows[row] | self.columns[column] | self.sections[section]
    }

    pub fn in_unit(&self, unit: Unit) -> DigitSet {
        match unit.kind {
            UnitKind::Row => self.rows[unit.index()],
            UnitKind::Column => self.columns[unit.index()],
            UnitKind::Section => self.sections[unit.index()],
        }
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.add(Address::of(cell, self.shape), DigitSet::only(digit));
    }

    /// The digits not yet in the row, column or section of an empty cell.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.shape.all_digits() - self.around(Address::of(cell, self.shape))
    }
}

/// Visits each cell with its digit as a set, which is empty for an empty cell. Going by bands and
/// stacks gives the section without a division.
fn for_each_cell(grid: &Grid, mut visit: impl FnMut(Address, DigitSet)) {
    let (shape, values) = (grid.shape(), grid.values());
    let (height, width, size) = (shape.height(), shape.width(), shape.size());
    let (band_count, stack_count) = (width, height);
    for band in 0..band_count {
        for row in band * height..(band + 1) * height {
            for stack in 0..stack_count {
                let section = band * stack_count + stack;
                for column in stack * width..(stack + 1) * width {
                    let digit = DigitSet::from_bits((1 << values[row * size + column]) >> 1);
                    visit(Address { row, column, section }, digit);
                }
            }
        }
    }
}

/// The grid's conflicts or, if it has none, its dead ends.
pub(super) fn find_under(grid: &Grid, rules: &Rules) -> Vec<Fault> {
    if rules.is_classic() { find(grid) } else { variant::find(grid, rules) }
}

/// The same under the classic rules, as are the functions below.
pub(super) fn find(grid: &Grid) -> Vec<Fault> {
    if grid.as_9x9().is_some_and(classic::is_faultless) {
        return Vec::new();
    }
    let conflicts = conflicts(grid);
    if conflicts.is_empty() { dead_ends(grid) } else { conflicts }
}

/// Each digit that stands twice or more in a unit.
pub(super) fn conflicts(grid: &Grid) -> Vec<Fault> {
    let shape = grid.shape();
    let (mut seen, mut repeated) = (UnitDigits::none(shape), UnitDigits::none(shape));
    for_each_cell(grid, |address, digit| {
        let Address { row, column, section } = address;
        repeated.rows[row] = repeated.rows[row] | (seen.rows[row] & digit);
        repeated.columns[column] = repeated.columns[column] | (seen.columns[column] & digit);
        repeated.sections[section] = repeated.sections[section] | (seen.sections[section] & digit);
        seen.add(address, digit);
    });
    let mut faults = Vec::new();
    for unit in shape.units() {
        for digit in repeated.in_unit(unit).iter() {
            let cells = shape.cells_of(unit).filter(|&cell| grid.get(cell) == Some(digit));
            faults.push(Fault::Conflict { unit, digit, cells: cells.collect() });
        }
    }
    faults
}

/// The cells without a candidate, then the digits without a place.
fn dead_ends(grid: &Grid) -> Vec<Fault> {
    let used = UnitDigits::of(grid);
    let shape = grid.shape();
    let all = shape.all_digits();
    let mut faults = Vec::new();
    let mut possible = used.clone();
    for_each_cell(grid, |address, digit| {
        let candidates = if digit.is_empty() { all - used.around(address) } else { digit };
        if candidates.is_empty() {
            faults.push(Fault::NoCandidate(Cell::new(address.row, address.column)));
        }
        possible.add(address, candidates);
    });
    for unit in shape.units() {
        for digit in (all - possible.in_unit(unit)).iter() {
            faults.push(Fault::NoPlace { unit, digit });
        }
    }
    faults
}

/// The digits that would fit in a cell if it were empty.
pub(super) fn fitting(grid: &Grid, rules: &Rules, cell: Cell) -> DigitSet {
    Fitting::of(&grid.with(cell, None), rules).at(cell)
}
