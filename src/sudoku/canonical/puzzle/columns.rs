//! The orders of the columns that the rows so far leave open.
//!
//! Columns of a stack that are empty in all those rows can trade places without changing them, and
//! so can empty stacks. Any other exchange would, as no row repeats a digit. Sorting the ones that
//! are free makes the next row smallest. New digits all look alike to that, so where they tie, each
//! of their orders is tried.

use crate::sudoku::canonical::arrangement::{
    Arrangement, NIBBLE, ORDERS, Reading, sorted, unlabeled_cells,
};

/// The three labels of a stack take this many bits of a reading.
const STACK_BITS: usize = 12;
const STACK_READINGS: usize = 1 << STACK_BITS;
const STACK_MASK: u64 = STACK_READINGS as u64 - 1;

#[inline]
fn label_at(reading: Reading, place: usize) -> u8 {
    (reading >> (4 * (8 - place))) as u8 & NIBBLE
}

#[inline]
fn stack_at(reading: Reading, stack: usize) -> u64 {
    reading >> (STACK_BITS * (2 - stack)) & STACK_MASK
}

/// By a stack's reading: its smallest reading, and above that the index in `ORDERS` that gives it.
type Sorting = [u16; STACK_READINGS];

/// For a stack in which no columns, the first two or all three may move.
static SORTINGS: [Sorting; 3] = [sorting(0), sorting(2), sorting(3)];

const fn sorting(free_columns: usize) -> Sorting {
    let mut table = [0; STACK_READINGS];
    let mut reading = 0;
    while reading < STACK_READINGS {
        let labels = [reading >> 8, reading >> 4 & 15, reading & 15];
        let (mut smallest, mut best_index) = (reading, 0);
        let mut index = 1;
        while index < ORDERS.len() {
            let [a, b, c] = ORDERS[index];
            let is_allowed = free_columns == 3 || (free_columns == 2 && c == 2);
            let moved = labels[a as usize] << 8 | labels[b as usize] << 4 | labels[c as usize];
            if is_allowed && moved < smallest {
                (smallest, best_index) = (moved, index);
            }
            index += 1;
        }
        table[reading] = (best_index << STACK_BITS | smallest) as u16;
        reading += 1;
    }
    table
}

/// The freedom that the earlier rows leave to the order of the columns.
pub struct Freedom {
    sortings: [&'static Sorting; 3],
    /// Whether the second stack, and the third, may trade places with the one before.
    loose_stacks: [bool; 2],
}

impl Freedom {
    /// `filled` is the readings of those rows, joined by `|`.
    #[inline]
    pub fn new(filled: u64) -> Self {
        // Empty columns come first in their stack, and empty stacks first in the grid.
        let is_empty = |place| usize::from(label_at(filled, place) == 0);
        Self {
            sortings: three(|stack| &SORTINGS[is_empty(3 * stack + 1) + is_empty(3 * stack + 2)]),
            loose_stacks: [stack_at(filled, 1) == 0, stack_at(filled, 2) == 0],
        }
    }

    /// The entry of `SORTINGS` for each stack, once `line` is added below.
    #[inline(always)]
    fn sort_within_stacks(&self, top: &Arrangement, line: &[u8; 9]) -> [u64; 3] {
        let label = |place: usize| usize::from(top.label(line, top.columns[place]));
        three(
            #[inline(always)]
            |stack| {
                let labels =
                    label(3 * stack) << 8 | label(3 * stack + 1) << 4 | label(3 * stack + 2);
                self.sortings[stack][labels % STACK_READINGS].into()
            },
        )
    }

    #[inline(always)]
    fn sort_stacks(&self, [a, b, c]: [u64; 3]) -> [u64; 3] {
        match self.loose_stacks {
            [false, _] => [a, b, c],
            [true, false] => [a.min(b), a.max(b), c],
            [true, true] => sorted([a, b, c]),
        }
    }

    /// The smallest that `line` can read below the rows of `top`.
    #[inline(always)]
    pub fn smallest(&self, top: &Arrangement, line: &[u8; 9]) -> Reading {
        let stacks = self.sort_within_stacks(top, line).map(|entry| entry & STACK_MASK);
        self.sort_stacks(stacks).iter().fold(0, |row, stack| row << STACK_BITS | stack)
    }

    /// An order of the columns, stack by stack, in which it reads so.
    #[inline(always)]
    pub fn order(&self, top: &Arrangement, line: &[u8; 9]) -> [[u8; 3]; 3] {
        let entries = self.sort_within_stacks(top, line);
        // The columns ride below the labels through the sorting.
        let stacks = three(
            #[inline(always)]
            |stack| {
                let columns = reordered(
                    top.columns.as_chunks().0[stack],
                    ORDERS[entries[stack] as usize >> STACK_BITS],
                );
                columns
                    .iter()
                    .fold(entries[stack] & STACK_MASK, |key, &column| key << 8 | u64::from(column))
            },
        );
        self.sort_stacks(stacks).map(|key| [(key >> 16) as u8, (key >> 8) as u8, key as u8])
    }
}

#[inline]
fn reordered<T: Copy>(items: [T; 3], order: [u8; 3]) -> [T; 3] {
    three(|place| items[usize::from(order[place])])
}

/// Unlike `array::from_fn` and `map`, this is always unrolled in place.
#[inline(always)]
fn three<T>(item: impl Fn(usize) -> T) -> [T; 3] {
    [item(0), item(1), item(2)]
}

/// The orders in which a new row reads the same, yet labels different digits.
pub struct Ties {
    /// For each stack.
    columns: [&'static [[u8; 3]]; 3],
    stacks: &'static [[u8; 3]],
}

impl Ties {
    /// `None` if the row has too few new digits for any to tie.
    #[inline]
    pub fn find(filled: u64, row: Reading) -> Option<Self> {
        let unlabeled = unlabeled_cells(row);
        let has_two_unlabeled = unlabeled & unlabeled.wrapping_sub(1) != 0;
        if !has_two_unlabeled {
            return None;
        }
        let cells = |row, stack: usize| three(|i| u64::from(label_at(row, 3 * stack + i)));
        let stacks = |row| three(|stack| stack_at(row, stack));
        Some(Self {
            columns: three(|stack| tied_orders(cells(filled, stack), cells(row, stack))),
            stacks: tied_orders(stacks(filled), stacks(row)),
        })
    }

    /// Visits each tied variant of an order of the columns.
    #[inline(always)]
    pub fn for_each(&self, columns: [[u8; 3]; 3], mut visit: impl FnMut([u8; 9])) {
        for &order in self.stacks {
            let [left, middle, right] = reordered(columns, order);
            for [a, b, c] in self.columns[0].iter().map(|&order| reordered(left, order)) {
                for [d, e, f] in self.columns[1].iter().map(|&order| reordered(middle, order)) {
                    for [g, h, i] in self.columns[2].iter().map(|&order| reordered(right, order)) {
                        visit([a, b, c, d, e, f, g, h, i]);
                    }
                }
            }
        }
    }
}

/// The orders of three columns, or stacks, that read the same. Neighbors tie if they were empty
/// until now, and are now equal and not empty.
#[inline]
fn tied_orders(before: [u64; 3], now: [u64; 3]) -> &'static [[u8; 3]] {
    /// For no tie, a tie of the first two, of the last two, and of all three.
    const BY_TIES: [&[[u8; 3]]; 4] =
        [&[[0, 1, 2]], &[[0, 1, 2], [1, 0, 2]], &[[0, 1, 2], [0, 2, 1]], &ORDERS];
    let tie = |i: usize| (before[i + 1] == 0) & (now[i] != 0) & (now[i] == now[i + 1]);
    BY_TIES[usize::from(tie(0)) + 2 * usize::from(tie(1))]
}
