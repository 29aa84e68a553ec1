//! The searches against brute force and against each other, and grids for such tests.

use super::*;
use crate::sudoku::rng::Rng;
use crate::sudoku::testing::{grid, random_solution, shapes, shared, thinned};
use crate::sudoku::{Axis, Cell, Digit, Shape};

/// Every order of the rows or the columns that keeps bands or stacks together.
fn orders(shape: Shape, axis: Axis) -> Vec<Vec<usize>> {
    let group_size = axis.group_size(shape);
    (0..shape.size()).fold(vec![Vec::new()], |orders, place| {
        let mut longer = Vec::new();
        for order in orders {
            for line in (0..shape.size()).filter(|line| !order.contains(line)) {
                if place % group_size == 0 || line / group_size == order[place - 1] / group_size {
                    longer.push([&order[..], &[line]].concat());
                }
            }
        }
        longer
    })
}

pub struct BruteForce {
    pub form: Grid,
    /// How many symmetries give the form.
    pub symmetry_count: u64,
}

/// Tries every symmetry.
pub fn brute_force(grid: &Grid) -> BruteForce {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let mut views = vec![grid.clone()];
    if shape.has_square_sections() {
        views.push(Symmetry::transposition().apply(grid));
    }
    let [row_orders, column_orders] = Axis::BOTH.map(|axis| orders(shape, axis));
    let (mut best, mut count) = (vec![u8::MAX], 0);
    for view in &views {
        for rows in &row_orders {
            for columns in &column_orders {
                let line = || {
                    let (mut labels, mut used) = ([0; 10], 0);
                    let cells = rows.iter().flat_map(|r| columns.iter().map(move |c| r * size + c));
                    cells.map(move |index| {
                        let digit = usize::from(view.values()[index]);
                        if digit != 0 && labels[digit] == 0 {
                            used += 1;
                            labels[digit] = used;
                        }
                        labels[digit]
                    })
                };
                match line().cmp(best.iter().copied()) {
                    std::cmp::Ordering::Less => (best, count) = (line().collect(), 1),
                    std::cmp::Ordering::Equal => count += 1,
                    std::cmp::Ordering::Greater => {}
                }
            }
        }
    }
    BruteForce { form: Grid::from_values(shape, best), symmetry_count: count }
}

/// A solution in which random cycles of two rows of a band, or two columns of a stack, have been
/// exchanged, so that it has lost the symmetries of `random_solution`.
pub fn irregular_solution(shape: Shape, rng: &mut Rng) -> Grid {
    let (mut grid, size) = (random_solution(shape, rng), shape.size());
    for axis in Axis::BOTH.into_iter().cycle().take(rng.below(20 * size)) {
        let at = |line, place| axis.cell(line, place);
        let (a, group_size) = (rng.below(size), axis.group_size(shape));
        let b = a - a % group_size + rng.below(group_size);
        let mut next = Some(rng.below(size));
        while let Some(place) = next {
            let (leaving, arriving) = (grid.get(at(a, place)), grid.get(at(b, place)));
            next = (0..size).find(|&other| other != place && grid.get(at(a, other)) == arriving);
            grid.set(at(a, place), arriving);
            grid.set(at(b, place), leaving);
        }
    }
    grid
}

/// A grid of any kind: complete or sparse, valid or not, irregular or highly symmetric.
pub fn any_grid(shape: Shape, rng: &mut Rng) -> Grid {
    let (size, digit_count) = (shape.size(), 1 + rng.below(shape.size()));
    let full = match rng.below(6) {
        0 => random_solution(shape, rng),
        1 => Grid::from_fn(shape, |_| Some(Digit::from_index(rng.below(digit_count)))),
        2 => {
            let [a, b, c, d] = [(); 4].map(|()| rng.below(size));
            Grid::from_fn(shape, |cell| {
                let (band, stack) = (cell.row() / shape.height(), cell.column() / shape.width());
                let sum = a * cell.row() + b * cell.column() + c * band + d * stack;
                Digit::new((sum % size + 1) as u8).filter(|digit| digit.index() < digit_count)
            })
        }
        _ => irregular_solution(shape, rng),
    };
    match rng.below(6) {
        0 => full,
        1 => thinned(&full, rng.below(12), rng),
        2 => full.with(shape.cell(rng.below(size * size)), Digit::new(rng.below(size + 1) as u8)),
        3 => {
            let [rows, columns] = [(); 2].map(|()| rng.next_u64() | rng.next_u64());
            let is_kept = |cell: Cell| rows >> cell.row() & columns >> cell.column() & 1 == 1;
            Grid::from_fn(shape, |cell| if is_kept(cell) { full.get(cell) } else { None })
        }
        _ => thinned(&full, rng.below(100), rng),
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn forms_match_the_reference_table() {
    let table = shared("puzzles/canonical.tsv");
    let rows: Vec<_> = table.lines().skip(1).filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(rows.len(), 200);
    for (puzzle, minlex) in rows {
        assert_eq!(form(&grid(puzzle)), Some(grid(minlex)));
    }
}

/// Both forms were found by trying every symmetry.
#[test]
fn a_puzzle_and_a_complete_grid_have_their_known_forms() {
    let puzzle =
        "9....5......2...1......6.2..8.1...........9......345...4........1.....8....6.9...";
    let minlex =
        ".................1..2.34.................245.16.........47..5...3.1...76.8.......";
    assert_eq!(form(&grid(puzzle)), Some(grid(minlex)));
    let full = "875241639293586471461397258584972163317654892629813547938425716752169384146738925";
    let minlex =
        "123456789457189236689273415235917648768534192941628573316792854592841367874365921";
    assert_eq!(form(&grid(full)), Some(grid(minlex)));
}

#[test]
fn forms_match_brute_force() {
    let mut rng = Rng::new(1);
    for (shape, count) in shapes().zip([1000, 300, 300, 6]) {
        for _ in 0..count {
            let grid = any_grid(shape, &mut rng);
            assert_eq!(form(&grid), Some(brute_force(&grid).form), "{grid:?}");
        }
    }
}

#[test]
fn every_disguise_has_the_same_form_and_a_way_to_it() {
    let mut rng = Rng::new(2);
    for shape in shapes().take(4).cycle().take(4000) {
        let grid = any_grid(shape, &mut rng);
        let disguise = Transformation::random(shape, &mut rng).apply(&grid);
        let (found, transformation) = find(&disguise).unwrap();
        assert_eq!(transformation.apply(&disguise), found);
        assert_eq!(form(&grid), Some(found), "{grid:?}");
    }
}

#[test]
fn empty_grids_are_canonical_and_large_ones_have_no_form() {
    for shape in shapes() {
        let empty = Grid::empty(shape);
        let expected = if shape.size() <= 9 { Some(empty.clone()) } else { None };
        assert_eq!(form(&empty), expected);
    }
}

#[test]
fn the_tuned_searches_agree_with_the_general_one() {
    let (mut rng, shape) = (Rng::new(3), Shape::CLASSIC);
    let mut grids: Vec<Grid> = (0..1500).map(|_| any_grid(shape, &mut rng)).collect();
    grids.extend((0..100).map(|_| irregular_solution(shape, &mut rng)));
    // Full, with no digit twice in a line, and yet not valid.
    grids.push(Grid::from_fn(shape, |at| Some(Digit::from_index((at.row() + at.column()) % 9))));
    for grid in grids {
        let views = views(grid.values(), 9);
        let expected = general::arrange::<3, 3>(&views).apply(&views);
        assert_eq!(form_of_9x9(grid.as_9x9().unwrap()), expected, "{grid:?}");
    }
}
