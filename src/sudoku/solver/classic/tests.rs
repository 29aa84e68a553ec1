//! Every kernel against the others, and against the reference.

use super::*;
use crate::sudoku::Budget;
use crate::sudoku::rng::Rng;
use crate::sudoku::solver::reference::{self, solves};
use crate::sudoku::testing;

/// Runs every kernel that this processor has, and checks that they agree.
fn verdicts(puzzles: &[Grid]) -> Vec<BatchVerdict> {
    let run = |kernel| {
        solve_batch(kernel, puzzles.iter().map(|grid| grid.as_9x9().unwrap()), Budget::FULL)
    };
    let scalar = run(Kernel::Scalar);
    for kernel in Kernel::for_batches() {
        assert!(run(kernel) == scalar, "{kernel:?}");
    }
    scalar
}

fn assert_right(puzzles: &[Grid]) {
    for (puzzle, verdict) in puzzles.iter().zip(verdicts(puzzles)) {
        let solutions = match verdict {
            BatchVerdict::None => vec![],
            BatchVerdict::One(only) => vec![only],
            BatchVerdict::Many(a, b) if a != b => vec![a, b],
            _ => panic!("{verdict:?} for {puzzle:?}"),
        };
        assert_eq!(solutions.len() as u64, reference::count(puzzle, 2), "{puzzle:?}");
        assert!(solutions.iter().all(|board| solves(&board.to_grid(), puzzle)), "{puzzle:?}");
    }
}

#[test]
fn kernels_agree_with_the_reference_in_batches_of_any_length() {
    let mut rng = Rng::new(1);
    for length in 0..70 {
        let puzzles = (0..length).map(|_| reference::random_puzzle(Shape::CLASSIC, &mut rng));
        assert_right(&puzzles.collect::<Vec<_>>());
    }
}

/// Such a swap often keeps two kinds of unit intact, so each kind must be checked on its own.
#[test]
fn a_complete_grid_with_any_two_cells_swapped_is_wrong() {
    let full = testing::random_solution(Shape::CLASSIC, &mut Rng::new(2));
    let cells = Shape::CLASSIC.cells();
    let pairs = cells.clone().flat_map(|a| cells.clone().map(move |b| (a, b)));
    let swapped = pairs.map(|(a, b)| full.with(a, full.get(b)).with(b, full.get(a)));
    assert_right(&swapped.collect::<Vec<_>>());
}

fn assert_solved_without_a_trap<'a>(lines: impl Iterator<Item = &'a str>) {
    let puzzles: Vec<Grid> = lines.map(testing::grid).collect();
    for (puzzle, verdict) in puzzles.iter().zip(verdicts(&puzzles)) {
        assert!(matches!(verdict, BatchVerdict::One(board) if solves(&board.to_grid(), puzzle)));
    }
}

#[test]
fn hard_puzzles_are_not_taken_for_traps() {
    assert_solved_without_a_trap(testing::HARD_PUZZLES.into_iter());
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_hardest_list_has_no_traps() {
    assert_solved_without_a_trap(testing::shared("puzzles/hard-1106.txt").lines().step_by(5));
}
