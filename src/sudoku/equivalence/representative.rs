//! An equivalent grid that nearly all disguises of a grid share, for sizes that have no
//! canonical form.
//!
//! Bands, stacks and lines are put in the order of their colors, which no disguise changes. Lines
//! that keep equal colors stay in their order, so a very regular grid may have several
//! representatives. But each is a disguise of the grid, so grids that share one are equivalent.

use super::coloring::{Coloring, Refiner};
use crate::sudoku::{Axis, Grid, Relabeling, Symmetry};

/// Needs no budget: it makes no choices, and takes less than a millisecond at any size.
pub fn representative(grid: &Grid) -> Grid {
    let upright = sorted_by_color(grid);
    if !grid.shape().has_square_sections() {
        return upright;
    }
    let transposed = sorted_by_color(&Symmetry::transposition().apply(grid));
    if transposed.values() < upright.values() { transposed } else { upright }
}

fn sorted_by_color(grid: &Grid) -> Grid {
    let refiner = Refiner::of(grid);
    let mut coloring = refiner.first_coloring();
    refiner.refine_fully(&mut coloring);
    let [rows, columns] = Axis::BOTH.map(|axis| order_by_color(&refiner, &coloring, axis));
    let arranged = Symmetry::new(false, rows, columns).apply(grid);
    Relabeling::by_first_appearance(&arranged).apply(&arranged)
}

/// The rows or the columns, each counted from 0, with every band or stack kept together.
fn order_by_color(refiner: &Refiner, coloring: &Coloring, axis: Axis) -> Vec<usize> {
    let lines = refiner.lines_along(axis);
    let group_size = refiner.group_size(lines.start);
    let mut groups: Vec<_> =
        lines.clone().step_by(group_size).map(|first| first..first + group_size).collect();
    groups.sort_by_key(|group| coloring.of_lines(group.clone()));
    let mut order: Vec<usize> = groups.into_iter().flatten().collect();
    for group in order.chunks_mut(group_size) {
        group.sort_by_key(|&line| coloring.of_line(line));
    }
    order.into_iter().map(|line| line - lines.start).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::equivalence::{Comparison, compare};
    use crate::sudoku::rng::Rng;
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
