//! The row-minlex form: the smallest line among all equivalent grids, empty cells counting as 0.

mod general;
#[cfg(test)]
pub(super) mod tests;

use super::{Grid, Relabeling, Symmetry, Transformation};

/// The largest size that has a canonical form.
pub const MAX_SIZE: usize = 9;

/// The lines of a grid, or of its transpose. Smaller grids are padded with empty cells.
type Lines = [[u8; MAX_SIZE]; MAX_SIZE];

/// A `Symmetry` of a small grid, as the searches build it.
#[derive(Clone, Copy, Default)]
struct Arrangement {
    transposed: bool,
    rows: [u8; MAX_SIZE],
    columns: [u8; MAX_SIZE],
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
    let best = arrange_classic(&views);
    let lines = &views[usize::from(best.transposed)];
    let (mut labels, mut used) = ([0; 16], 0);
    std::array::from_fn(|index| {
        let digit = lines[usize::from(best.rows[index / 9])][usize::from(best.columns[index % 9])];
        let label = &mut labels[usize::from(digit)];
        if digit != 0 && *label == 0 {
            used += 1;
            *label = used;
        }
        *label
    })
}

fn arrange_classic(views: &[Lines; 2]) -> Arrangement {
    general::arrange::<3, 3>(views)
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
