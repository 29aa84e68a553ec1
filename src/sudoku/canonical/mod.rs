//! The row-minlex form: the smallest line among all equivalent grids, empty cells counting as 0.
//!
//! Equivalent grids have the same disguises, and so the same smallest one. In it, the digits first
//! appear in the order 1, 2, 3, …, since any other naming would read larger. An earlier row
//! outweighs all later ones, so each search goes from the top down, and drops a choice as soon as
//! one of its rows reads larger than the best.
//!
//! `general` is right for every grid. `complete` and `puzzle` give the same form sooner, for
//! the 9×9 grids that most collections hold.

mod arrangement;
mod complete;
mod general;
mod puzzle;
#[cfg(test)]
pub(super) mod tests;

use super::{Grid, Relabeling, Symmetry, Transformation};
use arrangement::{Arrangement, NIBBLE, NIBBLE_ONES, Views, views};

/// The largest size that has a canonical form.
pub const MAX_CANONICAL_SIZE: usize = 9;

/// The canonical form, or `None` above [`MAX_CANONICAL_SIZE`].
pub(super) fn form(grid: &Grid) -> Option<Grid> {
    match grid.as_9x9() {
        Some(values) => Some(Grid::from_values(grid.shape(), form_of_9x9(values))),
        None => find(grid).map(|(form, _)| form),
    }
}

/// The canonical form with a transformation that gives it, or `None` above [`MAX_CANONICAL_SIZE`].
pub(super) fn find(grid: &Grid) -> Option<(Grid, Transformation)> {
    let shape = grid.shape();
    let size = shape.size();
    if size > MAX_CANONICAL_SIZE {
        return None;
    }
    let views = views(grid.values(), size);
    let best = match (shape.height(), shape.width()) {
        (2, 2) => general::arrange::<2, 2>(&views),
        (2, 3) => general::arrange::<2, 3>(&views),
        (3, 2) => general::arrange::<3, 2>(&views),
        _ => arrange_9x9(&views),
    };
    let order = |lines: [u8; MAX_CANONICAL_SIZE]| lines.into_iter().take(size).map(usize::from);
    let symmetry = Symmetry::new(best.transposed, order(best.rows), order(best.columns));
    let arranged = symmetry.apply(grid);
    let relabeling = Relabeling::by_first_appearance(&arranged);
    Some((relabeling.apply(&arranged), Transformation { symmetry, relabeling }))
}

/// The canonical form of a 9×9 grid of values from 0 to 9, without allocation.
pub(super) fn form_of_9x9(values: &[u8; 81]) -> [u8; 81] {
    let views = views(values, 9);
    arrange_9x9(&views).apply(&views)
}

/// How often a unit holds each digit, in four bits a digit.
type DigitCounts = u64;

/// What a cell adds to the counts of its units, by its value.
const COUNTS_BY_VALUE: [DigitCounts; 16] = {
    let mut counts = [0; 16];
    let mut digit = 1;
    while digit <= 9 {
        counts[digit] = 1 << (4 * (digit - 1));
        digit += 1;
    }
    counts
};

const EACH_DIGIT_ONCE: DigitCounts = NIBBLE_ONES;

/// Picks the fastest search that is right for the grid.
fn arrange_9x9(views: &Views) -> Arrangement {
    let (mut rows, mut columns, mut sections) = ([0; 9], [0; 9], [0; 9]);
    for (row, line) in views[0].iter().enumerate() {
        for (column, &value) in line.iter().enumerate() {
            let count = COUNTS_BY_VALUE[usize::from(value & NIBBLE)];
            rows[row] += count;
            columns[column] += count;
            sections[row / 3 * 3 + column / 3] += count;
        }
    }
    let in_any_line = rows.iter().chain(&columns).fold(0, |all, counts| all | counts);
    let a_line_repeats_a_digit = in_any_line & !EACH_DIGIT_ONCE != 0;
    if a_line_repeats_a_digit {
        general::arrange::<3, 3>(views)
    } else if sections.iter().all(|&counts| counts == EACH_DIGIT_ONCE) {
        complete::arrange(views)
    } else {
        puzzle::arrange(views, [empty_lines(rows), empty_lines(columns)])
    }
}

/// A bit for each line without a digit.
fn empty_lines(lines: [DigitCounts; 9]) -> u16 {
    lines.iter().rev().fold(0, |bits, &counts| bits << 1 | u16::from(counts == 0))
}
