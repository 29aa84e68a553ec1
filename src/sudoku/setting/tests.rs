//! Counts and suggested clues against a plain search.

use super::*;
use crate::sudoku::rng::Rng;
use crate::sudoku::solver::reference::count;
use crate::sudoku::testing::{grid, random_solution};
use crate::sudoku::{Budget, ClueSymmetry, Grid, Puzzle, Shape};
use std::collections::HashSet;

/// Grids with from a few solutions to some thousands.
fn open_puzzles() -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(3);
    let sizes = [(4, 2), (4, 4), (6, 9), (6, 13), (9, 27), (9, 32)].repeat(3);
    sizes.into_iter().map(move |(size, clue_count)| {
        let shape = Shape::of_size(size).unwrap();
        let solution = random_solution(shape, &mut rng);
        let kept = &rng.permutation(shape.cell_count())[..clue_count];
        let clue = |cell| solution.get(cell).filter(|_| kept.contains(&shape.index(cell)));
        Grid::from_fn(shape, clue).into()
    })
}

#[test]
fn counts_are_those_of_brute_force() {
    for puzzle in open_puzzles() {
        let (census, grid) = (puzzle.census(Budget::FULL), puzzle.grid());
        assert_eq!(census.total, Count::Exactly(count(grid, u64::MAX) as u32), "{grid:?}");
        for cell in grid.empty_cells().step_by(7) {
            for digit in puzzle.fitting(cell).iter() {
                let left = count(&grid.with(cell, Some(digit)), u64::MAX) as u32;
                assert_eq!(census.left_by(cell, digit), Count::Exactly(left), "{grid:?} {cell}");
            }
        }
        assert_eq!(puzzle.true_candidates(Budget::FULL), Some(census.candidates()), "{grid:?}");
    }
}

#[test]
fn past_the_limit_each_candidate_is_searched_for() {
    let trap = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    let puzzle = Puzzle::from(grid(trap));
    let census = puzzle.census(Budget::FULL);
    assert_eq!(census.total, Count::Over(100_000));
    for (cell, digit) in puzzle.candidates().iter() {
        let expected = match puzzle.with(cell, Some(digit)).count_solutions(101, Budget::FULL) {
            Some(101) => Count::Over(100),
            left => Count::Exactly(left.unwrap() as u32),
        };
        assert_eq!(census.left_by(cell, digit), expected, "{cell}");
    }
    assert_ne!(census.candidates(), puzzle.candidates());
    assert_eq!(puzzle.true_candidates(Budget::FULL), Some(census.candidates()));
}

#[test]
fn a_count_that_is_cut_short_says_so_and_rules_nothing_out() {
    let puzzle = Puzzle::from(Grid::empty(Shape::of_size(16).unwrap()));
    let census = puzzle.census(Budget::QUICK);
    assert!(census.total.is_unfinished() && !census.is_finished());
    assert_eq!(census.candidates(), puzzle.candidates());
    assert_eq!(puzzle.true_candidates(Budget::QUICK), None);
}

#[test]
fn suggestions_leave_what_they_say_and_keep_the_symmetry() {
    for (puzzle, symmetry) in open_puzzles().zip(ClueSymmetry::ALL[..5].iter().cycle()) {
        let puzzle = puzzle.with_symmetry(*symmetry);
        let census = puzzle.census(Budget::FULL);
        let suggestions = puzzle.suggestions(&census, Budget::FULL);
        assert_eq!(suggestions.is_empty(), census.total == Count::ONE);
        assert!(suggestions.is_sorted_by_key(|suggestion| suggestion.left));
        for Suggestion { clues, left, .. } in &suggestions {
            let mut grid = puzzle.grid().clone();
            clues.iter().for_each(|&(cell, digit)| grid.set(cell, Some(digit)));
            assert_eq!(*left, Count::Exactly(count(&grid, u64::MAX) as u32), "{grid:?}");
            assert!(*left < census.total && *left != Count::NONE);
            assert_eq!(symmetry.missing_partners(&grid, clues[0].0), []);
        }
    }
}

#[test]
fn a_long_list_repeats_no_solution() {
    let (mut listed, puzzle) = (Vec::new(), Puzzle::from(Grid::empty(Shape::CLASSIC)));
    puzzle.list_solutions(Budget::FULL, |solution| {
        listed.push(solution.clone());
        listed.len() < 52_000
    });
    assert_eq!(listed.into_iter().collect::<HashSet<_>>().len(), 52_000);
}
