//! An equivalent grid that nearly all disguises of a grid share, for sizes that have no
//! canonical form.
//!
//! Rows, columns and digits get colours that no disguise changes, and are put in the order of
//! those. Lines that keep equal colours stay in their order, so a very regular grid may have
//! several representatives; but grids that share one are always equivalent.

use crate::sudoku::rng::Rng;
use crate::sudoku::{Axis, Cell, Grid, MAX_SIZE, Relabeling, Symmetry};

const ROUNDS: usize = 4;

type Colours = [u64; MAX_SIZE];

fn mix(a: u64, b: u64) -> u64 {
    Rng::stream(a, b).next_u64()
}

pub fn representative(grid: &Grid) -> Grid {
    let turned = Symmetry::new(true, [], []).apply(grid);
    let (rows, columns) = (rectangles(grid), rectangles(&turned));
    let upright = sorted(grid, [rows, columns]);
    let other = grid.shape().has_square_sections().then(|| sorted(&turned, [columns, rows]));
    other.filter(|other| other.values() < upright.values()).unwrap_or(upright)
}

/// Colours each row by how many pairs of digits it has crosswise with each other row. In a
/// complete grid, nothing simpler tells rows apart.
fn rectangles(grid: &Grid) -> Colours {
    let size = grid.shape().size();
    let mut colours = [0; MAX_SIZE];
    for (colour, row) in colours.iter_mut().zip(grid.values().chunks(size)) {
        for other in grid.values().chunks(size) {
            let mut beside = [0; MAX_SIZE + 1];
            row.iter().zip(other).for_each(|(&own, &theirs)| beside[usize::from(own)] = theirs);
            let is_crossed = |&(&own, &theirs): &(&u8, &u8)| {
                own != 0 && theirs != 0 && beside[usize::from(theirs)] == own
            };
            *colour = mix(0, row.iter().zip(other).filter(is_crossed).count() as u64)
                .wrapping_add(*colour);
        }
    }
    colours
}

fn sorted(grid: &Grid, mut lines: [Colours; 2]) -> Grid {
    let shape = grid.shape();
    let group_colour = |colours: &Colours, axis: Axis, line: usize| {
        let size = axis.group_size(shape);
        colours[line / size * size..][..size]
            .iter()
            .fold(0, |sum: u64, &colour| sum.wrapping_add(colour))
    };
    let mut digits = [0; MAX_SIZE];
    for _ in 0..ROUNDS {
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let mut colours = lines[axis as usize];
            (0..shape.size()).for_each(|line| {
                colours[line] = mix(colours[line], group_colour(&lines[axis as usize], axis, line))
            });
            colours
        });
        let old_digits = digits;
        lines = [rows, columns];
        for (cell, digit) in grid.clues() {
            let colour =
                mix(mix(rows[cell.row()], columns[cell.column()]), old_digits[digit.index()]);
            let [rows, columns] = &mut lines;
            for sum in
                [&mut rows[cell.row()], &mut columns[cell.column()], &mut digits[digit.index()]]
            {
                *sum = sum.wrapping_add(colour);
            }
        }
    }
    let [rows, columns] = Axis::BOTH.map(|axis| {
        let (colours, mut order) = (&lines[axis as usize], Vec::from_iter(0..shape.size()));
        order.sort_by_key(|&line| {
            (group_colour(colours, axis, line), line / axis.group_size(shape), colours[line])
        });
        order
    });
    let arranged =
        Grid::from_fn(shape, |cell| grid.get(Cell::new(rows[cell.row()], columns[cell.column()])));
    Relabeling::by_first_appearance(&arranged).apply(&arranged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::equivalence::{Comparison, compare};
    use crate::sudoku::solver::{Verdict, solve};
    use crate::sudoku::testing::{random_solution, shapes, thinned};
    use crate::sudoku::{Budget, Transformation};

    #[test]
    fn disguises_of_ordinary_large_grids_share_an_equivalent_representative() {
        let mut rng = Rng::new(1);
        for shape in shapes().filter(|shape| shape.size() > 9) {
            let sparse = thinned(&random_solution(shape, &mut rng), 25, &mut rng);
            let Verdict::Many(complete, _) = solve(&sparse, Budget::FULL) else {
                panic!("{sparse:?}")
            };
            for grid in [sparse, complete] {
                let shared = representative(&grid);
                assert!(matches!(compare(&grid, &shared, Budget::FULL), Comparison::Equivalent(_)));
                for _ in 0..5 {
                    assert_eq!(
                        representative(&Transformation::random(shape, &mut rng).apply(&grid)),
                        shared
                    );
                }
            }
        }
    }
}
