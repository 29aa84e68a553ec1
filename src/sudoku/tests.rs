//! What holds for the whole layer: a cancelled budget ends every search, without an answer.

use super::ClueSymmetry;
use super::equivalence::{self, Comparison};
use super::generator::generate;
use super::rng::Rng;
use super::solver::{self, Verdict};
use super::testing::{random_solution, shapes, thinned};
use super::{Axis, Budget, Grid, Rules, Shape, Symmetry, clues, techniques};
use std::sync::atomic::{AtomicBool, Ordering};

#[test]
fn a_cancelled_budget_ends_every_search() {
    let flag = AtomicBool::new(true);
    let cancelled = Budget::until(&flag);
    let mut rng = Rng::new(1);
    for shape in shapes() {
        let puzzle = thinned(&random_solution(shape, &mut rng), 70, &mut rng);
        assert_eq!(solver::solve(&puzzle, cancelled), Verdict::Unknown);
        assert_eq!(solver::solve_all(&[&puzzle], cancelled), [Verdict::Unknown]);
        assert_eq!(solver::count(&puzzle, u64::MAX, cancelled), None);
        assert_eq!(clues::minimize(&puzzle, &Rules::CLASSIC, ClueSymmetry::None, cancelled), None);
        assert_eq!(clues::suspects(&puzzle, &Rules::CLASSIC, |_| false, cancelled), None);
        assert_eq!(clues::redundant(&puzzle, &Rules::CLASSIC, cancelled), None);
        assert_eq!(generate(shape, ClueSymmetry::None, &mut rng, cancelled), None);
        assert!(techniques::explain(&puzzle, cancelled).deductions.is_empty());
        assert!(techniques::next_placement(&puzzle, cancelled).is_none());
        // Smaller grids are compared at once, and always get their answer.
        if shape.size() > 9 {
            let mirrored = Symmetry::reversal(Axis::Rows, shape).apply(&puzzle);
            assert_eq!(equivalence::compare(&puzzle, &mirrored, cancelled), Comparison::Unknown);
            // A grid without symmetries would need no search.
            assert_eq!(equivalence::symmetry_count(&Grid::empty(shape), cancelled), None);
        }
    }
}

/// Each solution earns more work than it took, so nothing but cancelling ends this count.
#[test]
fn a_search_can_be_cancelled_from_another_thread() {
    for size in [9, 16, 25] {
        let empty = Grid::empty(Shape::of_size(size).unwrap());
        let flag = AtomicBool::new(false);
        let started = std::sync::Barrier::new(2);
        std::thread::scope(|scope| {
            let counting = scope.spawn(|| {
                started.wait();
                solver::count(&empty, u64::MAX, Budget::until(&flag))
            });
            started.wait();
            flag.store(true, Ordering::Relaxed);
            assert_eq!(counting.join().unwrap(), None);
        });
    }
}
