//! Color refinement: telling lines and digits apart by what no disguise changes.
//!
//! Every row, column and digit has a color. A round recolors each by the colors that meet in its
//! clues, and a line by those of its band or stack too. It reads no position and no digit's name,
//! and joins colors by adding them, so their order doesn't count. Things that correspond in two
//! equivalent grids therefore have equal colors after every round.
//!
//! Colors are hashes. A collision can only make two things look alike that differ, which costs
//! time; it never separates two that correspond.

use crate::sudoku::{Axis, DigitSet, Grid, MAX_SIZE, Shape};
use std::ops::Range;

/// A row or a column: the rows are numbered first, then the columns.
pub type Line = usize;
pub type Color = u64;

// Arbitrary marks that keep the different uses of `combine` apart.
const SINGLED_OUT: u64 = 0;
const FIXED_DIGIT: u64 = 3;

#[derive(Clone)]
pub struct Coloring {
    lines: [Color; 2 * MAX_SIZE],
    digits: [Color; MAX_SIZE],
}

impl Coloring {
    const BLANK: Self = Self { lines: [0; 2 * MAX_SIZE], digits: [0; MAX_SIZE] };

    pub fn of_line(&self, line: Line) -> Color {
        self.lines[line]
    }

    /// One color for several lines, whatever their order.
    pub fn of_lines(&self, lines: Range<Line>) -> Color {
        sum(&self.lines[lines])
    }

    /// Gives a line a color of its own.
    pub fn single_out(&mut self, line: Line) {
        self.lines[line] = combine(self.lines[line], SINGLED_OUT);
    }

    /// Keeps each digit from corresponding to any other.
    pub fn fix_digits(&mut self) {
        self.digits = std::array::from_fn(|digit| combine(FIXED_DIGIT, digit as u64));
    }

    fn color_count(&self) -> usize {
        let mut colors = [&self.lines[..], &self.digits[..]].concat();
        colors.sort_unstable();
        colors.dedup();
        colors.len()
    }
}

/// The two lines and the digit's index that meet in a filled cell.
struct Clue {
    row: u8,
    column: u8,
    digit: u8,
}

/// A grid, prepared for refinement.
pub struct Refiner {
    shape: Shape,
    clues: Vec<Clue>,
    /// A bit for each line that has a clue.
    occupied: u64,
    first_coloring: Coloring,
}

impl Refiner {
    pub fn of(grid: &Grid) -> Self {
        let shape = grid.shape();
        let mut refiner =
            Self { shape, clues: Vec::new(), occupied: 0, first_coloring: Coloring::BLANK };
        for (cell, digit) in grid.clues() {
            let (row, column) = (cell.row() as u8, (shape.size() + cell.column()) as u8);
            refiner.clues.push(Clue { row, column, digit: digit.index() as u8 });
            refiner.occupied |= 1 << row | 1 << column;
        }
        for axis in Axis::BOTH {
            for (line, cycles) in refiner.lines_along(axis).zip(cycle_colors(grid, axis)) {
                refiner.first_coloring.lines[line] = combine(axis as u64, cycles);
            }
        }
        refiner
    }

    /// Tells rows from columns, and full lines by their cycles.
    pub fn first_coloring(&self) -> Coloring {
        self.first_coloring.clone()
    }

    pub fn lines(&self) -> Range<Line> {
        0..2 * self.shape.size()
    }

    pub fn lines_along(&self, axis: Axis) -> Range<Line> {
        let size = self.shape.size();
        match axis {
            Axis::Rows => 0..size,
            Axis::Columns => size..2 * size,
        }
    }

    pub fn lines_colored(&self, coloring: &Coloring, color: Color) -> impl Iterator<Item = Line> {
        self.lines().filter(move |&line| coloring.of_line(line) == color)
    }

    /// The number of lines in this one's band or stack.
    pub fn group_size(&self, line: Line) -> usize {
        let axis = if line < self.shape.size() { Axis::Rows } else { Axis::Columns };
        axis.group_size(self.shape)
    }

    pub fn is_occupied(&self, line: Line) -> bool {
        self.occupied >> line & 1 == 1
    }

    /// What one call of `refine` takes from a budget. It visits each clue once, and each row,
    /// column and digit twice.
    pub fn steps_per_round(&self) -> u64 {
        let lines_and_digits = 3 * self.shape.size();
        (self.clues.len() + 2 * lines_and_digits) as u64
    }

    /// One round. Returns a summary of the new colors that doesn't depend on their order.
    pub fn refine(&self, coloring: &mut Coloring) -> Color {
        let size = self.shape.size();
        let mut from_clues = Coloring::BLANK;
        for clue in &self.clues {
            let [row, column, digit] = [clue.row, clue.column, clue.digit].map(usize::from);
            let color = mix(coloring.lines[row] ^ coloring.lines[column] ^ coloring.digits[digit]);
            add(&mut from_clues.lines[row], color);
            add(&mut from_clues.lines[column], color);
            add(&mut from_clues.digits[digit], color);
        }
        for axis in Axis::BOTH {
            let group_size = axis.group_size(self.shape);
            for first in self.lines_along(axis).step_by(group_size) {
                let group = &mut coloring.lines[first..first + group_size];
                let group_color = mix(sum(group));
                for (color, from_clues) in group.iter_mut().zip(&from_clues.lines[first..]) {
                    *color = combine(*color, from_clues ^ group_color);
                }
            }
        }
        for (color, &from_clues) in coloring.digits[..size].iter_mut().zip(&from_clues.digits) {
            *color = combine(*color, from_clues);
        }
        coloring.of_lines(self.lines()).wrapping_add(sum(&coloring.digits[..size]))
    }

    /// Refines until a round splits no color, after which none would. Returns each round's summary.
    pub fn refine_fully(&self, coloring: &mut Coloring) -> Vec<Color> {
        let mut summaries = Vec::new();
        let mut count_before = coloring.color_count();
        loop {
            summaries.push(self.refine(coloring));
            let count = coloring.color_count();
            if count <= count_before {
                return summaries;
            }
            count_before = count;
        }
    }
}

/// A line that holds every digit.
struct FullLine {
    /// Among the rows, or among the columns.
    number: usize,
    /// The index of the digit at each place.
    digits: [u8; MAX_SIZE],
}

impl FullLine {
    fn of(grid: &Grid, axis: Axis, number: usize) -> Option<Self> {
        let size = grid.shape().size();
        let mut digits = [0; MAX_SIZE];
        let mut seen = DigitSet::EMPTY;
        for (place, slot) in digits[..size].iter_mut().enumerate() {
            let digit = grid.get(axis.cell(number, place))?;
            seen.insert(digit);
            *slot = digit.index() as u8;
        }
        if seen == grid.shape().all_digits() { Some(Self { number, digits }) } else { None }
    }
}

/// In a complete grid every line meets every digit, so rounds alone see nothing. But two parallel
/// full lines make a permutation of the digits, and no disguise changes the lengths of its cycles.
/// This colors each line by those of all its permutations.
fn cycle_colors(grid: &Grid, axis: Axis) -> [Color; MAX_SIZE] {
    let size = grid.shape().size();
    let group_size = axis.group_size(grid.shape());
    let full_lines: Vec<FullLine> =
        (0..size).filter_map(|number| FullLine::of(grid, axis, number)).collect();
    let mut colors = [0; MAX_SIZE];
    for (index, line) in full_lines.iter().enumerate() {
        for earlier in &full_lines[..index] {
            let lengths = cycle_lengths(&line.digits[..size], &earlier.digits[..size]);
            let share_a_group = line.number / group_size == earlier.number / group_size;
            let color = combine(lengths, u64::from(share_a_group));
            add(&mut colors[line.number], color);
            add(&mut colors[earlier.number], color);
        }
    }
    colors
}

/// The cycle lengths of the permutation that takes each digit of `from` to its partner in `to`.
fn cycle_lengths(from: &[u8], to: &[u8]) -> Color {
    let mut next = [0; MAX_SIZE];
    for (&digit, &partner) in from.iter().zip(to) {
        next[usize::from(digit)] = partner;
    }
    let mut unvisited = DigitSet::all(from.len()).bits();
    let mut lengths = 0;
    while unvisited != 0 {
        let mut digit = unvisited.trailing_zeros() as usize;
        let mut length = 0;
        while unvisited >> digit & 1 == 1 {
            unvisited ^= 1 << digit;
            digit = next[digit].into();
            length += 1;
        }
        add(&mut lengths, mix(length));
    }
    lengths
}

/// Scrambles the bits. The factors are arbitrary odd numbers, as are those of `combine`.
fn mix(value: u64) -> Color {
    let value = (value ^ value >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (value ^ value >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
}

/// Joins two values whose order counts.
fn combine(first: u64, second: u64) -> Color {
    mix(first.wrapping_mul(0xBF58_476D_1CE4_E5B9).wrapping_add(second).wrapping_add(1))
}

/// Joins colors whose order doesn't count.
fn add(total: &mut Color, color: Color) {
    *total = total.wrapping_add(color);
}

fn sum(colors: &[Color]) -> Color {
    colors.iter().fold(0, |total, &color| total.wrapping_add(color))
}
