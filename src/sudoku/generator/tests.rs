//! New puzzles against what was asked of them.

use super::*;
use crate::sudoku::ClueSymmetry::*;
use crate::sudoku::solver::reference::count;
use crate::sudoku::testing;

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    let mut rng = Rng::new(1);
    for shape in testing::shapes().filter(|shape| shape.size() <= 9) {
        for symmetry in [None, Rotate180, Rotate90, LeftRight, TopBottom, Diagonal].repeat(3) {
            let puzzle = generate(shape, symmetry, &mut rng, Budget::FULL).unwrap();
            assert_eq!(count(&puzzle, 2), 1, "{puzzle:?}");
            assert_eq!(symmetry.lone_clues(&puzzle).count(), 0, "{puzzle:?}");
            for (cell, _) in puzzle.clues() {
                let mut thinner = puzzle.clone();
                for image in symmetry.orbit(shape, cell) {
                    thinner.set(image, Option::None);
                }
                assert_eq!(count(&thinner, 2), 2, "{puzzle:?} without {cell}");
            }
        }
    }
}

#[test]
fn large_puzzles_are_unique_and_minimal() {
    for size in [12, 16] {
        let shape = Shape::of_size(size).unwrap();
        let puzzle = generate(shape, None, &mut Rng::new(1), Budget::FULL).unwrap();
        assert_eq!(solver::count(&puzzle, 2, Budget::FULL), Some(1));
        for (cell, _) in puzzle.clues() {
            let thinner = puzzle.with(cell, Option::None);
            assert_eq!(solver::count(&thinner, 2, Budget::FULL), Some(2), "{cell}");
        }
    }
}

/// Users note seeds down, so a change of the solver's order of search must not go unnoticed.
#[test]
fn a_seed_keeps_its_puzzle() {
    let puzzle = |size| {
        let shape = Shape::of_size(size).unwrap();
        format!("{:?}", generate(shape, None, &mut Rng::new(5), Budget::FULL).unwrap())
    };
    assert_eq!(puzzle(6), "....6...6.5....4..1.5....5.64...2...");
    assert_eq!(
        puzzle(9),
        ".......3......9......8452....96..74..7.1..3....4.7.....3....8..41..6.9.....9.2..."
    );
}
