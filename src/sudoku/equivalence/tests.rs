//! Comparing and counting against canonical forms, brute force and known figures.

use super::plain::Length;
use super::*;
use crate::sudoku::canonical::tests::{any_grid, brute_force, irregular_solution};
use crate::sudoku::rng::Rng;
use crate::sudoku::testing::{grid, random_solution, shapes, thinned};
use crate::sudoku::{Axis, Cell, Digit, Relabeling, Shape, Symmetry};
use std::sync::atomic::AtomicBool;

fn transformation(from: &Grid, to: &Grid) -> Transformation {
    let Comparison::Equivalent(found) = compare(from, to, Budget::FULL) else {
        panic!("no way from {from:?} to {to:?}");
    };
    assert_eq!(found.apply(from), *to);
    found
}

fn disguised(grid: &Grid, rng: &mut Rng) -> Grid {
    Transformation::random(grid.shape(), rng).apply(grid)
}

#[test]
fn disguises_are_undone_by_moves_that_each_change_the_grid() {
    let mut rng = Rng::new(1);
    for shape in shapes().cycle().take(480) {
        let mut grid = any_grid(shape, &mut rng);
        for step in transformation(&grid, &disguised(&grid, &mut rng)).symmetry.moves(shape) {
            let moved = Symmetry::of_move(&step, shape).apply(&grid);
            assert_ne!(moved, grid, "{step:?}");
            grid = moved;
        }
    }
}

#[test]
fn a_renaming_is_found_as_one_and_spares_absent_digits() {
    let mut rng = Rng::new(2);
    for shape in shapes().cycle().take(80) {
        let grid = any_grid(shape, &mut rng);
        assert_eq!(transformation(&grid, &grid), Transformation::identity());
        let renamed = Transformation::random(shape, &mut rng).relabeling.apply(&grid);
        assert_eq!(transformation(&grid, &renamed).symmetry, Symmetry::identity());
    }
    let [two, four] = [1, 3].map(Digit::from_index);
    let found = transformation(&grid("12.............."), &grid("14.............."));
    assert_eq!(found.relabeling, Relabeling::swap(two, four));
}

#[test]
fn one_move_is_found_as_one_step() {
    let mut rng = Rng::new(3);
    for shape in shapes().cycle().take(2000) {
        let grid = any_grid(shape, &mut rng);
        let mut moves = Transformation::random(shape, &mut rng).symmetry.moves(shape);
        rng.shuffle(&mut moves);
        let Some(step) = moves.pop() else { continue };
        let found = transformation(&grid, &Symmetry::of_move(&step, shape).apply(&grid));
        assert!(
            Length::of(&found, shape).steps <= 1,
            "{grid:?} {step:?} {:?}",
            found.symmetry.moves(shape)
        );
    }
}

#[test]
fn the_search_agrees_with_canonical_forms() {
    let mut rng = Rng::new(4);
    let mut verdicts = [0; 2];
    for shape in shapes().take(4).cycle().take(2000) {
        let grid = any_grid(shape, &mut rng);
        let [a, b] = [(); 2].map(|()| grid.with(shape.cell(rng.below(shape.cell_count())), None));
        let b = disguised(&b, &mut rng);
        let template = Template::new(&b, Digits::MayBeRenamed);
        let reached = matching::turns(shape)
            .into_iter()
            .any(|turn| matches!(template.fit(&a, turn, &mut Work::unlimited()), Ok(Some(_))));
        assert_eq!(reached, canonical::form(&a) == canonical::form(&b), "{a:?} {b:?}");
        verdicts[usize::from(reached)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn large_grids_are_told_apart() {
    let mut rng = Rng::new(5);
    for shape in shapes().skip(4) {
        let [a, b] = [(); 2].map(|()| irregular_solution(shape, &mut rng));
        assert_eq!(compare(&a, &b, Budget::FULL), Comparison::Different);
        let puzzle = thinned(&a, 40, &mut rng);
        let (cell, digit) = puzzle.clues().next().unwrap();
        let moved = puzzle.with(cell, None).with(puzzle.empty_cells().next().unwrap(), Some(digit));
        assert_eq!(compare(&puzzle, &moved, Budget::FULL), Comparison::Different);
    }
}

#[test]
fn shapes_differ_even_at_one_size() {
    let [wide, tall] = [(2, 3), (3, 2)].map(|(h, w)| Grid::empty(Shape::new(h, w).unwrap()));
    assert_eq!(compare(&wide, &tall, Budget::FULL), Comparison::Different);
}

#[test]
fn only_large_grids_can_be_unknown() {
    let (mut rng, cancelled) = (Rng::new(6), AtomicBool::new(true));
    for shape in shapes() {
        let grid = thinned(&random_solution(shape, &mut rng), 60, &mut rng);
        let other = Symmetry::reversal(Axis::Rows, shape).apply(&grid);
        let comparison = compare(&grid, &other, Budget::until(&cancelled));
        assert_eq!(comparison == Comparison::Unknown, shape.size() > 9);
        let count = symmetry_count(&Grid::empty(shape), Budget::until(&cancelled));
        assert_eq!(count.is_none(), shape.size() > 9);
    }
}

#[test]
fn symmetry_counts_match_brute_force() {
    let mut rng = Rng::new(7);
    for (shape, count) in shapes().zip([500, 200, 200, 4]) {
        for _ in 0..count {
            let grid = any_grid(shape, &mut rng);
            assert_eq!(
                symmetry_count(&grid, Budget::QUICK),
                Some(brute_force(&grid).symmetry_count),
                "{grid:?}"
            );
        }
    }
}

#[test]
fn known_symmetry_counts() {
    let count = |grid: &Grid| symmetry_count(grid, Budget::FULL);
    let empty = |size| Grid::empty(Shape::of_size(size).unwrap());
    assert_eq!(count(&empty(9)), Some(3_359_232));
    assert_eq!(count(&empty(9).with(Cell::new(4, 2), Digit::new(7))), Some(3_359_232 / 81));
    assert_eq!(count(&empty(16)), Some(2 * 24_u64.pow(10)));
    assert_eq!(count(&empty(25)), None);
    let most_symmetric =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    assert_eq!(count(&grid(most_symmetric)), Some(648));
}

#[test]
fn the_figures_of_adler_and_adler() {
    let [figure_1, figure_4a, figure_4b] = [
        "523816749784593126691472835239145687457268913168937254342789561915624378876351492",
        "897265143124389675635471982581697324269543817473128569912736458346852791758914236",
        "862795341749631528513842967378926154124587693695413872451268739286379415937154286",
    ]
    .map(grid);
    assert_eq!(transformation(&figure_1, &figure_4a).relabeling, Relabeling::identity());
    assert_eq!(compare(&figure_1, &figure_4b, Budget::FULL), Comparison::Different);
}
