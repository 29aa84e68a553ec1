//! No deduction contradicts the solution, and no grid makes a search panic or run on.

use super::*;
use crate::sudoku::rng::Rng;
use crate::sudoku::techniques::geometry::LARGE;
use crate::sudoku::techniques::wording::{ChainLink, Statement};
use crate::sudoku::testing::{random_solution, shapes, thinned};

fn assert_sound(step: &Deduction, solution: &Grid, puzzle: &Grid) {
    let is_true = |&(cell, digit): &(Cell, Digit)| solution.get(cell) == Some(digit);
    assert!(step.placement.iter().all(is_true), "{puzzle:?}: {step:?}");
    assert!(!step.removals.iter().any(is_true), "{puzzle:?}: {step:?}");
    assert_eq!(step.placement.is_some(), step.removals.is_empty(), "{puzzle:?}: {step:?}");
    let holds =
        |Statement { cells, digit }: &Statement| cells.iter().any(|&cell| is_true(&(cell, *digit)));
    for ChainLink { from, to, strong } in &step.links {
        let is_right = if *strong { holds(from) || holds(to) } else { !(holds(from) && holds(to)) };
        // A forcing chain's strong links hold only under its supposition.
        assert!(is_right || (*strong && super::forcing::is_forcing(step)), "{puzzle:?}: {step:?}");
    }
}

/// Also checks that `rate`, with its short cuts, agrees with the explanation. Gives the rating.
fn assert_explained_soundly(puzzle: &Grid) -> Rating {
    let solution = solution_of(puzzle);
    let Explanation { deductions, solved } = explain(puzzle, Budget::FULL);
    for step in &deductions {
        assert_sound(step, &solution, puzzle);
    }
    let placed = deductions.iter().filter(|step| step.placement.is_some()).count();
    assert!(solved && placed == puzzle.empty_count(), "{puzzle:?}");
    let hardest = deductions.iter().map(|step| step.rating).max().unwrap_or(Rating::ZERO);
    let rating = rate(puzzle).rating;
    assert_eq!(rating, hardest.min(Rating::BEYOND), "{puzzle:?}");
    rating
}

fn assert_bank_is_sound(stride: usize) {
    for line in shared("puzzles/bank.txt").lines().step_by(stride) {
        assert_explained_soundly(&grid(line));
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn a_sample_of_the_bank_is_explained_soundly() {
    assert_bank_is_sound(100);
}

#[test]
#[ignore = "needs ../shared, and takes half a minute in release mode"]
fn the_whole_bank_is_explained_soundly() {
    assert_bank_is_sound(1);
}

#[test]
fn the_hardest_are_explained_soundly_to_the_end() {
    // It has a pattern of three digits in four sections that needs a third level of nesting.
    let deepest =
        "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
    for puzzle in [NEEDS_FORCING, NEEDS_NESTING, deepest] {
        assert_explained_soundly(&grid(puzzle));
    }
}

#[test]
#[ignore = "needs ../shared, and takes minutes"]
fn the_hard_sets_are_explained_soundly() {
    let sets = ["puzzles/top1465.txt", "puzzles/hard-1106.txt"].map(shared);
    let rated = rated_puzzles().into_iter().map(|rated| rated.puzzle);
    for puzzle in sets.iter().flat_map(|set| set.lines().map(grid)).chain(rated) {
        assert_explained_soundly(&puzzle);
    }
}

#[test]
fn the_finds_that_are_not_taken_are_sound_too() {
    assert_every_find_is_sound(examples().chain([grid(NEEDS_CHAINS)]));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_finds_that_are_not_taken_in_rated_puzzles_are_sound_too() {
    assert_every_find_is_sound(rated_sample(100));
}

fn assert_every_find_is_sound(puzzles: impl Iterator<Item = Grid>) {
    for puzzle in puzzles {
        let (solution, mut board) = (solution_of(&puzzle), Board::new(&puzzle, &SMALL));
        for step in explain(&puzzle, Budget::FULL).deductions {
            if step.placement.is_none() {
                for find in every_find(&board) {
                    assert_sound(&find, &solution, &puzzle);
                }
            }
            board.apply(&step);
        }
    }
}

/// Takes clues from a solution for as long as a quick search proves that it stays the only one.
fn dug(shape: Shape, rng: &mut Rng) -> Grid {
    let mut puzzle = random_solution(shape, rng);
    for index in rng.permutation(shape.cell_count()) {
        let fewer = puzzle.with(shape.cell(index), None);
        if matches!(solve(&fewer, Budget::QUICK), Verdict::One(_)) {
            puzzle = fewer;
        }
    }
    puzzle
}

#[test]
fn every_shape_is_explained_soundly() {
    let mut rng = Rng::new(7);
    for shape in shapes() {
        // Larger puzzles take far longer.
        let count = match shape.size() {
            4 => 123,
            6 => 35,
            9 => 9,
            12 => 3,
            _ => 1,
        };
        let ratings = (0..count).map(|_| assert_explained_soundly(&dug(shape, &mut rng)));
        let hardest = ratings.max().unwrap();
        assert!(shape.size() < 9 || hardest > Rating::from_tenths(25), "{shape}: {hardest}");
    }
}

#[test]
fn the_patterns_are_sound_in_every_shape() {
    let mut rng = Rng::new(5);
    for shape in shapes().filter(|shape| shape.size() > 4) {
        // The patterns hold for every solution, so any thinned grid will do.
        let mut found = 0;
        for percent in [35, 45, 55] {
            let solution = random_solution(shape, &mut rng);
            let puzzle = thinned(&solution, percent, &mut rng);
            for find in finds(patterns::every, &Board::new(&puzzle, &LARGE)) {
                assert_sound(&find, &solution, &puzzle);
                found += 1;
            }
        }
        assert!(found > 0, "{shape}");
    }
}

#[test]
fn grids_without_one_solution_end() {
    let mut rng = Rng::new(11);
    for shape in shapes() {
        let empty = Grid::empty(shape);
        assert_eq!(rate(&empty), Rated { rating: Rating::BEYOND, technique: "chains or harder" });
        assert!(next_placement(&empty, Budget::QUICK).is_none());
        for _ in 0..(3000 / shape.cell_count()) {
            let mut broken =
                thinned(&random_solution(shape, &mut rng), 20 + rng.below(60), &mut rng);
            for _ in 0..rng.below(4) {
                let digit = Digit::from_index(rng.below(shape.size()));
                broken.set(shape.cell(rng.below(shape.cell_count())), Some(digit));
            }
            assert_eq!(rate(&broken).rating == Rating::ZERO, broken.is_full());
            for step in explain(&broken, Budget::QUICK).deductions {
                assert!(step.placement.is_some() || !step.removals.is_empty(), "{broken:?}");
                let text = step.sentence(&|digit| digit.value().to_string());
                assert!(text.lines().next().is_some_and(|sentence| sentence.ends_with('.')));
            }
        }
    }
}

#[test]
fn the_examples_are_explained_soundly_and_in_sentences() {
    for puzzle in examples() {
        assert_explained_soundly(&puzzle);
        for step in explain(&puzzle, Budget::FULL).deductions {
            let sentence = step.sentence(&|_| "#".into());
            assert!(sentence.contains('#') && !sentence.contains("box"), "{sentence}");
            assert!(!step.pattern.is_empty(), "{sentence}");
        }
    }
}
