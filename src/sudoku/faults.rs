//! What can be seen to be wrong with a grid without any search.

use super::{Cell, Digit, DigitSet, Grid, MAX_SIZE, Shape, Unit, UnitKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A digit that stands in several cells of a unit.
    Conflict { unit: Unit, digit: Digit, cells: Vec<Cell> },
    /// An empty cell that no digit fits.
    NoCandidate(Cell),
    /// A digit that a unit lacks and has no cell for.
    NoPlace { unit: Unit, digit: Digit },
}

/// A set of digits for each unit.
#[derive(Clone, Debug)]
pub struct UnitDigits {
    shape: Shape,
    digits: [[DigitSet; MAX_SIZE]; 3],
}

impl UnitDigits {
    fn new(shape: Shape) -> Self {
        Self { shape, digits: [[DigitSet::EMPTY; MAX_SIZE]; 3] }
    }

    /// The digits that stand in each unit.
    pub fn of(grid: &Grid) -> Self {
        let mut used = Self::new(grid.shape());
        for_each_cell(grid, |units, digit| used.add(units, digit));
        used
    }

    fn add(&mut self, units: [usize; 3], digits: DigitSet) {
        for (sets, index) in self.digits.iter_mut().zip(units) {
            sets[index] = sets[index] | digits;
        }
    }

    fn around(&self, [row, column, section]: [usize; 3]) -> DigitSet {
        self.digits[0][row] | self.digits[1][column] | self.digits[2][section]
    }

    pub fn in_unit(&self, unit: Unit) -> DigitSet {
        self.digits[unit.kind as usize][unit.index()]
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.add(self.shape.units_of(cell).map(Unit::index), DigitSet::from_iter([digit]));
    }

    /// The digits not yet in the row, column or section of an empty cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.shape.all_digits() - self.around(self.shape.units_of(cell).map(Unit::index))
    }
}

/// Visits each cell's unit indexes and its digit as a set. This runs on every grid of a
/// collection, so it walks section by section and divides nothing.
fn for_each_cell(grid: &Grid, mut visit: impl FnMut([usize; 3], DigitSet)) {
    let (shape, values) = (grid.shape(), grid.values());
    let (height, width, size) = (shape.height(), shape.width(), shape.size());
    for band in 0..width {
        for row in band * height..(band + 1) * height {
            for stack in 0..height {
                for column in stack * width..(stack + 1) * width {
                    let digit = DigitSet::from_bits(1 << values[row * size + column] >> 1);
                    visit([row, column, band * height + stack], digit);
                }
            }
        }
    }
}

/// The grid's conflicts or, if it has none, its dead ends.
pub fn find(grid: &Grid) -> Vec<Fault> {
    let used = UnitDigits::of(grid);
    let distinct: usize = grid.shape().units().map(|unit| used.in_unit(unit).len()).sum();
    if distinct == UnitKind::ALL.len() * grid.clue_count() {
        dead_ends(grid, &used)
    } else {
        conflicts(grid)
    }
}

pub fn conflicts(grid: &Grid) -> Vec<Fault> {
    let shape = grid.shape();
    let mut faults = Vec::new();
    for unit in shape.units() {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in shape.cells_of(unit).filter_map(|cell| grid.get(cell)) {
            if seen.contains(digit) {
                repeated.insert(digit);
            }
            seen.insert(digit);
        }
        faults.extend(repeated.iter().map(|digit| {
            let cells = shape.cells_of(unit).filter(|&cell| grid.get(cell) == Some(digit));
            Fault::Conflict { unit, digit, cells: cells.collect() }
        }));
    }
    faults
}

fn dead_ends(grid: &Grid, used: &UnitDigits) -> Vec<Fault> {
    let (shape, all) = (grid.shape(), grid.shape().all_digits());
    let mut faults = Vec::new();
    let mut possible = used.clone();
    for_each_cell(grid, |units, digit| {
        let candidates = if digit.is_empty() { all - used.around(units) } else { digit };
        if candidates.is_empty() {
            faults.push(Fault::NoCandidate(Cell::new(units[0], units[1])));
        }
        possible.add(units, candidates);
    });
    for unit in shape.units() {
        faults.extend(
            (all - possible.in_unit(unit)).iter().map(|digit| Fault::NoPlace { unit, digit }),
        );
    }
    faults
}

/// The digits that would fit in a cell if it were empty.
pub fn fitting(grid: &Grid, cell: Cell) -> DigitSet {
    UnitDigits::of(&grid.with(cell, None)).candidates(cell)
}
