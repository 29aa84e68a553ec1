//! What the three searches share: the grid as they read it, and the transformation that they build.
//!
//! A **label** is a digit's new name. A **reading** is a row's labels packed into a number, four
//! bits each and the leftmost highest, so that the smaller row is the smaller number.

use super::MAX_CANONICAL_SIZE;

/// The rows of a grid, or of its transpose. Smaller grids are padded with empty cells.
pub type Lines = [[u8; MAX_CANONICAL_SIZE]; MAX_CANONICAL_SIZE];

/// A grid's rows, and its columns. Index 1 is the transposed view.
pub type Views = [Lines; 2];

pub type Reading = u64;

/// Larger than any row's reading.
pub const NO_READING: Reading = Reading::MAX;

/// Four bits hold any label, digit or line number. Masking an index with this also spares its
/// bounds check, which is why small tables have sixteen entries.
pub const NIBBLE: u8 = 15;

/// The lowest bit of each of nine nibbles.
pub const NIBBLE_ONES: u64 = 0x1_1111_1111;

/// Stands for a digit that has no label yet, and so will get a larger one than all so far.
pub const UNLABELED: u8 = 15;

/// The orders of three things.
pub const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A `Transformation` of a small grid, as the searches build it.
#[derive(Clone, Copy, Default)]
pub struct Arrangement {
    pub transposed: bool,
    pub rows: [u8; MAX_CANONICAL_SIZE],
    pub columns: [u8; MAX_CANONICAL_SIZE],
    /// By value.
    pub labels: [u8; 16],
}

impl Arrangement {
    /// With no row chosen and no digit labeled.
    #[inline]
    pub fn start(transposed: bool) -> Self {
        Self {
            transposed,
            rows: [0; MAX_CANONICAL_SIZE],
            columns: std::array::from_fn(|column| column as u8),
            labels: std::array::from_fn(|value| if value == 0 { 0 } else { UNLABELED }),
        }
    }

    /// For a 9×9 grid.
    #[inline]
    pub fn apply(&self, views: &Views) -> [u8; 81] {
        let mut values = [0; 81];
        for (cells, row) in values.chunks_exact_mut(9).zip(self.rows) {
            let line = &views[usize::from(self.transposed)][usize::from(row)];
            for (cell, column) in cells.iter_mut().zip(self.columns) {
                *cell = self.label(line, column);
            }
        }
        values
    }

    #[inline]
    pub fn label(&self, line: &[u8; MAX_CANONICAL_SIZE], column: u8) -> u8 {
        self.labels[usize::from(line[usize::from(column)] & NIBBLE)]
    }
}

#[inline(always)]
pub fn views(values: &[u8], size: usize) -> Views {
    let mut views = [Lines::default(); 2];
    for (row, line) in values.chunks_exact(size).enumerate() {
        for (column, &value) in line.iter().enumerate() {
            views[0][row][column] = value;
            views[1][column][row] = value;
        }
    }
    views
}

/// The lowest bit of each label that is [`UNLABELED`]: the only one with all four bits set.
#[inline]
pub fn unlabeled_cells(reading: Reading) -> u64 {
    reading & reading >> 1 & reading >> 2 & reading >> 3 & NIBBLE_ONES
}

/// Sorts two or three items without branching.
#[inline(always)]
pub fn sorted<T: Copy + Ord, const N: usize>(mut items: [T; N]) -> [T; N] {
    for pass in 1..N {
        for index in 0..N - pass {
            let (a, b) = (items[index], items[index + 1]);
            (items[index], items[index + 1]) = (a.min(b), a.max(b));
        }
    }
    items
}
