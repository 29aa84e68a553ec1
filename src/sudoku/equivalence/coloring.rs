//! Color refinement: telling lines and digits apart by what no symmetry or renaming changes.
//!
//! Colors are hashes. A collision can only make two things look alike that differ, which costs
//! time; it never separates two that correspond.

use crate::sudoku::{Axis, Digit, DigitSet, Grid, MAX_SIZE, Shape, UnitKind};

/// A row or a column: the rows are numbered first, then the columns.
pub(super) type Line = usize;

#[derive(Clone)]
pub(super) struct Coloring {
    lines: [u64; 2 * MAX_SIZE],
    digits: [u64; MAX_SIZE],
}

/// A grid, prepared for refinement.
pub(super) struct Structure {
    pub shape: Shape,
    /// The row, the column and the digit of each clue.
    clues: Vec<[u8; 3]>,
    /// A bit for each line that has a clue.
    occupied: u64,
    start: Coloring,
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (value ^ value >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
}

fn combine(first: u64, second: u64) -> u64 {
    mix(first.wrapping_mul(0xBF58_476D_1CE4_E5B9).wrapping_add(second).wrapping_add(1))
}

fn sum(colors: &[u64]) -> u64 {
    colors.iter().fold(0, |sum, &color| sum.wrapping_add(color))
}

impl Coloring {
    pub fn of_line(&self, line: Line) -> u64 {
        self.lines[line]
    }

    /// Gives a line a color of its own.
    pub fn single_out(&mut self, line: Line) {
        self.lines[line] = combine(self.lines[line], 0);
    }

    /// Keeps each digit from corresponding to any other.
    pub fn fix_digits(&mut self) {
        self.digits = std::array::from_fn(|digit| combine(3, digit as u64));
    }

    pub fn color_count(&self) -> usize {
        let mut colors = [&self.lines[..], &self.digits[..]].concat();
        colors.sort_unstable();
        colors.dedup();
        colors.len()
    }
}

impl Structure {
    pub fn of(grid: &Grid) -> Self {
        let (shape, size) = (grid.shape(), grid.shape().size());
        let clues: Vec<[u8; 3]> = grid
            .clues()
            .map(|(cell, digit)| [cell.row(), size + cell.column(), digit.index()].map(|n| n as u8))
            .collect();
        let occupied =
            clues.iter().fold(0, |lines, [row, column, _]| lines | 1 << row | 1 << column);
        let mut start = Coloring { lines: [0; 2 * MAX_SIZE], digits: [0; MAX_SIZE] };
        for (index, axis) in Axis::BOTH.into_iter().enumerate() {
            for (line, &cycles) in cycles(grid, axis)[..size].iter().enumerate() {
                start.lines[index * size + line] = combine(index as u64, cycles);
            }
        }
        Self { shape, clues, occupied, start }
    }

    pub fn start(&self) -> Coloring {
        self.start.clone()
    }

    pub fn lines(&self) -> std::ops::Range<Line> {
        0..2 * self.shape.size()
    }

    pub fn is_occupied(&self, line: Line) -> bool {
        self.occupied >> line & 1 == 1
    }

    /// What one call of `refine` takes from a budget.
    pub fn refinement_cost(&self) -> u64 {
        (self.clues.len() + 6 * self.shape.size()) as u64
    }

    /// Recolors each line and digit by its clues, and each line by its band or stack too.
    /// Returns a summary of the new colors that doesn't depend on their order.
    pub fn refine(&self, coloring: &mut Coloring) -> u64 {
        let size = self.shape.size();
        let mut seen = Coloring { lines: [0; 2 * MAX_SIZE], digits: [0; MAX_SIZE] };
        for clue in &self.clues {
            let [row, column, digit] = clue.map(usize::from);
            let color = mix(coloring.lines[row] ^ coloring.lines[column] ^ coloring.digits[digit]);
            seen.lines[row] = seen.lines[row].wrapping_add(color);
            seen.lines[column] = seen.lines[column].wrapping_add(color);
            seen.digits[digit] = seen.digits[digit].wrapping_add(color);
        }
        for (index, axis) in Axis::BOTH.into_iter().enumerate() {
            let group_size = axis.group_size(self.shape);
            for first in (index * size..(index + 1) * size).step_by(group_size) {
                let group = &mut coloring.lines[first..first + group_size];
                let group_color = mix(sum(group));
                for (color, seen) in group.iter_mut().zip(&seen.lines[first..]) {
                    *color = combine(*color, seen ^ group_color);
                }
            }
        }
        for (color, &seen) in coloring.digits[..size].iter_mut().zip(&seen.digits) {
            *color = combine(*color, seen);
        }
        sum(&coloring.lines[..2 * size]).wrapping_add(sum(&coloring.digits[..size]))
    }
}

/// Two parallel lines that each hold every digit make a permutation of the digits. This sums up,
/// for each line, the cycle lengths of all of these: in a complete grid, refinement sees nothing.
fn cycles(grid: &Grid, axis: Axis) -> [u64; MAX_SIZE] {
    let shape = grid.shape();
    let kind = if axis == Axis::Rows { UnitKind::Row } else { UnitKind::Column };
    let full_lines: Vec<(usize, Vec<Digit>)> = shape
        .units_of_kind(kind)
        .filter_map(|unit| {
            let digits: Option<Vec<Digit>> = shape.cells_of(unit).map(|at| grid.get(at)).collect();
            Some((unit.index(), digits?))
        })
        .filter(|(_, digits)| DigitSet::from_iter(digits.iter().copied()) == shape.all_digits())
        .collect();
    let (mut sums, group_size) = ([0_u64; MAX_SIZE], axis.group_size(shape));
    for (count, (a, above)) in full_lines.iter().enumerate() {
        for (b, below) in &full_lines[..count] {
            let color =
                combine(cycle_lengths(above, below), u64::from(a / group_size == b / group_size));
            sums[*a] = sums[*a].wrapping_add(color);
            sums[*b] = sums[*b].wrapping_add(color);
        }
    }
    sums
}

fn cycle_lengths(from: &[Digit], to: &[Digit]) -> u64 {
    let mut next = [0; MAX_SIZE];
    from.iter().zip(to).for_each(|(from, to)| next[from.index()] = to.index());
    let (mut left, mut lengths) = (DigitSet::all(from.len()).bits(), 0_u64);
    while left != 0 {
        let (mut digit, mut length) = (left.trailing_zeros() as usize, 0);
        while left >> digit & 1 == 1 {
            (left, digit, length) = (left ^ 1 << digit, next[digit], length + 1);
        }
        lengths = lengths.wrapping_add(mix(length));
    }
    lengths
}
