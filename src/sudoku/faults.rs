//! What can be seen to be wrong with a grid without any search.

use super::{Cell, Digit, DigitSet, Grid, MAX_SIZE, Shape, Unit};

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

/// Visits each cell's unit indexes and its digit as a set, without a division.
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
    if grid.classic().is_some_and(is_sound_classic) {
        return Vec::new();
    }
    let conflicts = conflicts(grid);
    if conflicts.is_empty() { dead_ends(grid) } else { conflicts }
}

/// Whether a 9×9 grid has no fault. This runs on every grid of a collection before its first
/// diagnostics go out, so it takes a row at a time: a word for each stack, a 16-bit lane a cell.
fn is_sound_classic(values: &[u8; 81]) -> bool {
    const LANES: u64 = 1 | 1 << 16 | 1 << 32;
    const ALL: u64 = 0x1FF * LANES;
    // The union of a word's lanes, in each of them.
    let spread = |word: u64| ((word | word >> 16 | word >> 32) & 0x1FF) * LANES;
    let unions = |words: &[[u64; 3]; 9]| {
        let (mut rows, mut columns, mut sections) = ([0; 9], [0; 3], [[0; 3]; 3]);
        for (row, stacks) in words.iter().enumerate() {
            rows[row] = spread(stacks[0] | stacks[1] | stacks[2]);
            (0..3).for_each(|stack| sections[row / 3][stack] |= stacks[stack]);
        }
        (0..3).for_each(|stack| {
            columns[stack] = sections[0][stack] | sections[1][stack] | sections[2][stack]
        });
        (rows, columns, sections.map(|band| band.map(spread)))
    };
    // Bit 15 of each lane that isn't zero.
    let occupied = |word: u64| (word + 0x7FFF * LANES) & (0x8000 * LANES);
    let mut words = [[0; 3]; 9];
    for (word, cells) in words.as_flattened_mut().iter_mut().zip(values.as_chunks::<3>().0) {
        *word = cells.iter().rfold(0, |word, &value| word << 16 | 1 << (value & 15) >> 1);
    }
    let (rows, columns, sections) = unions(&words);
    // A digit that repeats in a unit adds to the sum of its cells, but not to their union.
    let total = |word: u64| (word.wrapping_mul(LANES) >> 32) & 0xFFFF;
    let in_units = total(columns.iter().sum())
        + ((rows.iter().chain(sections.as_flattened()).sum::<u64>()) & 0xFFFF);
    if in_units != 3 * total(words.as_flattened().iter().sum()) {
        return false;
    }
    let mut every_cell_has_one = 0x8000 * LANES;
    for (row, stacks) in words.iter_mut().enumerate() {
        for (stack, word) in stacks.iter_mut().enumerate() {
            let filled = (occupied(*word) >> 15) * 0x1FF;
            *word |= ALL & !(rows[row] | columns[stack] | sections[row / 3][stack] | filled);
            every_cell_has_one &= occupied(*word);
        }
    }
    let (rows, columns, sections) = unions(&words);
    let in_every_unit = rows
        .iter()
        .chain(&columns)
        .chain(sections.as_flattened())
        .fold(ALL, |all, unit| all & unit);
    every_cell_has_one == 0x8000 * LANES && in_every_unit == ALL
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

fn dead_ends(grid: &Grid) -> Vec<Fault> {
    let used = UnitDigits::of(grid);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rng::Rng;
    use crate::sudoku::testing::{random_solution, thinned};

    #[test]
    fn the_quick_test_agrees_with_the_lists_of_faults() {
        let (mut rng, mut kinds) = (Rng::new(1), [0; 3]);
        for _ in 0..5000 {
            let mut grid =
                thinned(&random_solution(Shape::CLASSIC, &mut rng), rng.below(101), &mut rng);
            let cell = Shape::CLASSIC.cell(rng.below(81));
            grid.set(
                cell,
                fitting(&grid, cell).iter().nth(rng.below(2)).or(Digit::new(rng.below(10) as u8)),
            );
            let kind = [conflicts(&grid), dead_ends(&grid)]
                .iter()
                .position(|faults| !faults.is_empty())
                .unwrap_or(2);
            assert_eq!(is_sound_classic(grid.classic().unwrap()), kind == 2, "{grid:?}");
            kinds[kind] += 1;
        }
        assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
    }
}
