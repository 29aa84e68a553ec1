//! The row-minlex form: the smallest line among all equivalent grids, empty cells counting as 0.

mod complete;
mod general;
mod puzzle;
#[cfg(test)]
pub(super) mod tests;

use super::{Grid, Relabeling, Symmetry, Transformation};

/// The largest size that has a canonical form.
pub const MAX_SIZE: usize = 9;

/// The lines of a grid, or of its transpose. Smaller grids are padded with empty cells.
type Lines = [[u8; MAX_SIZE]; MAX_SIZE];

/// The orders of three things.
const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Stands for a digit that has no label yet, and so will get a larger one than all so far.
const UNLABELED: u8 = 15;

/// A `Transformation` of a small grid, as the searches build it.
#[derive(Clone, Copy, Default)]
struct Arrangement {
    transposed: bool,
    rows: [u8; MAX_SIZE],
    columns: [u8; MAX_SIZE],
    /// The new name of each value. Sixteen entries spare the bounds checks.
    labels: [u8; 16],
}

impl Arrangement {
    /// With no row chosen and no digit labeled.
    fn start(transposed: bool) -> Self {
        Self {
            transposed,
            rows: [0; MAX_SIZE],
            columns: std::array::from_fn(|column| column as u8),
            labels: std::array::from_fn(|value| if value == 0 { 0 } else { UNLABELED }),
        }
    }

    fn apply(&self, views: &[Lines; 2]) -> [u8; 81] {
        let mut values = [0; 81];
        for (cells, row) in values.chunks_exact_mut(9).zip(self.rows) {
            let line = &views[usize::from(self.transposed)][usize::from(row)];
            cells.iter_mut().zip(self.columns).for_each(|(cell, at)| *cell = self.label(line, at));
        }
        values
    }

    fn label(&self, line: &[u8; MAX_SIZE], column: u8) -> u8 {
        self.labels[usize::from(line[usize::from(column)] & 15)]
    }
}

/// Of a row with four bits a label, the lowest bit of each that is [`UNLABELED`].
fn unlabeled_cells(row: u64) -> u64 {
    row & row >> 1 & row >> 2 & row >> 3 & 0x1_1111_1111
}

/// The canonical form, or `None` above [`MAX_SIZE`].
pub fn form(grid: &Grid) -> Option<Grid> {
    match grid.classic() {
        Some(values) => Some(Grid::from_values(grid.shape(), classic(values))),
        None => find(grid).map(|(form, _)| form),
    }
}

/// The canonical form with a transformation that gives it, or `None` above [`MAX_SIZE`].
pub fn find(grid: &Grid) -> Option<(Grid, Transformation)> {
    let shape = grid.shape();
    let size = shape.size();
    let views = (size <= MAX_SIZE).then(|| views(grid.values(), size))?;
    let best = match (shape.height(), shape.width()) {
        (2, 2) => general::arrange::<2, 2>(&views),
        (2, 3) => general::arrange::<2, 3>(&views),
        (3, 2) => general::arrange::<3, 2>(&views),
        _ => arrange_classic(&views),
    };
    let order = |lines: [u8; MAX_SIZE]| lines.into_iter().take(size).map(usize::from);
    let symmetry = Symmetry::new(best.transposed, order(best.rows), order(best.columns));
    let arranged = symmetry.apply(grid);
    let relabeling = Relabeling::by_first_appearance(&arranged);
    Some((relabeling.apply(&arranged), Transformation { symmetry, relabeling }))
}

/// The canonical form of a 9×9 grid of values from 0 to 9, without allocation.
pub fn classic(values: &[u8; 81]) -> [u8; 81] {
    let views = views(values, 9);
    arrange_classic(&views).apply(&views)
}

/// Picks the fastest search that is right for the grid.
fn arrange_classic(views: &[Lines; 2]) -> Arrangement {
    // A tally counts each digit of a unit in four bits.
    const TALLIES: [u64; 16] = {
        let (mut tallies, mut digit) = ([0; 16], 1);
        while digit <= 9 {
            tallies[digit] = 1 << (4 * (digit - 1));
            digit += 1;
        }
        tallies
    };
    const EACH_ONCE: u64 = 0x1_1111_1111;
    let (mut rows, mut columns, mut sections) = ([0; 9], [0; 9], [0; 9]);
    for (row, line) in views[0].iter().enumerate() {
        for (column, &value) in line.iter().enumerate() {
            let tally = TALLIES[usize::from(value & 15)];
            rows[row] += tally;
            columns[column] += tally;
            sections[row / 3 * 3 + column / 3] += tally;
        }
    }
    if rows.iter().chain(&columns).fold(0, |all, tally| all | tally) & !EACH_ONCE != 0 {
        general::arrange::<3, 3>(views)
    } else if sections.iter().all(|&tally| tally == EACH_ONCE) {
        complete::arrange(views)
    } else {
        let empty = |lines: [u64; 9]| {
            lines.iter().rev().fold(0, |bits, &tally| bits << 1 | u16::from(tally == 0))
        };
        puzzle::arrange(views, [empty(rows), empty(columns)])
    }
}

/// Sorts two or three items without branching.
#[inline(always)]
fn sorted<T: Copy + Ord, const N: usize>(mut items: [T; N]) -> [T; N] {
    for pass in 1..N {
        for index in 0..N - pass {
            let (a, b) = (items[index], items[index + 1]);
            (items[index], items[index + 1]) = (a.min(b), a.max(b));
        }
    }
    items
}

/// The grid's rows, and its columns.
#[inline(always)]
fn views(values: &[u8], size: usize) -> [Lines; 2] {
    let mut views = [Lines::default(); 2];
    for (row, line) in values.chunks_exact(size).enumerate() {
        for (column, &value) in line.iter().enumerate() {
            views[0][row][column] = value;
            views[1][column][row] = value;
        }
    }
    views
}
