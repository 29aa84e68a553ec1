//! No step contradicts the solution, explanations reach the end, and hints agree with them.

use super::{explain_soundly, random, text};
use crate::sudoku::rng::Rng;
use crate::sudoku::rules::testing::{puzzle, shared_puzzles};
use crate::sudoku::solver::Verdict;
use crate::sudoku::techniques::hints::{Goal, solve_until};
use crate::sudoku::techniques::ladder::ALLOWANCE;
use crate::sudoku::techniques::variant::{Model, Position, in_order};
use crate::sudoku::techniques::{Start, Technique};
use crate::sudoku::testing::{HARD_PUZZLES, grid, thinned};
use crate::sudoku::work::Work;
use crate::sudoku::{Budget, Grid, Puzzle, SIZES, Shape};
use std::sync::atomic::AtomicBool;

/// Puzzles of one size that have rules and one solution, each with that.
fn random_puzzles(size: usize, count: u64) -> impl Iterator<Item = (Puzzle, Grid)> {
    let shape = Shape::of_size(size).unwrap();
    (0..count).filter_map(move |seed| {
        let rng = &mut Rng::new(seed);
        let solved = random::solved(shape, 1 + rng.below(2 * size), rng);
        let is_variant = !solved.rules().is_classic();
        is_variant.then(|| (random::minimal(&solved, rng), solved.grid().clone()))
    })
}

fn small_puzzles() -> impl Iterator<Item = (Puzzle, Grid)> {
    random_puzzles(4, 120).chain(random_puzzles(6, 50))
}

fn start_of(puzzle: &Puzzle) -> Start<'_> {
    Start { rules: puzzle.rules(), ..puzzle.grid().into() }
}

/// Asks every technique at every step, since easier ones would otherwise hide the harder.
#[test]
fn every_technique_agrees_with_the_solution_of_random_puzzles() {
    for (puzzle, solution) in small_puzzles() {
        let model = Model::<2>::new(puzzle.rules(), puzzle.shape(), Budget::FULL).unwrap();
        let mut position = Position::new(&model, start_of(&puzzle), Budget::FULL);
        for step in explain_soundly(&puzzle, &solution) {
            // The other techniques count on there being no singles.
            let finders = if step.placement.is_some() { &[][..] } else { &in_order() };
            for find in finders.iter().filter_map(|find| {
                find(&position, &mut Work::new(Budget::QUICK, ALLOWANCE)).ok().flatten()
            }) {
                let is_true = |&(cell, digit): &_| solution.get(cell) == Some(digit);
                assert!(!find.removals.iter().any(is_true), "{puzzle:?}: {find:?}");
                assert!(find.placement.iter().all(is_true), "{puzzle:?}: {find:?}");
            }
            position.apply(&step);
        }
    }
}

#[test]
fn deducing_on_a_marked_puzzle_takes_the_steps_of_its_explanation() {
    for (puzzle, solution) in random_puzzles(4, 40).chain(random_puzzles(6, 25)) {
        let mut marked = puzzle.marked().unwrap();
        for step in puzzle.explain(Budget::FULL).deductions {
            let deduced = marked.next_deduction(Budget::FULL).unwrap();
            assert_eq!(text(&deduced), text(&step), "{puzzle:?}");
            marked = marked.after(&deduced).unwrap();
        }
        assert_eq!(marked.grid(), &solution);
    }
}

#[test]
fn a_hint_drops_steps_but_keeps_those_that_its_single_needs() {
    let mut dropped = 0;
    for (puzzle, _) in small_puzzles() {
        let Some(hint) = puzzle.next_placement(Budget::FULL) else { continue };
        dropped +=
            solve_until(Goal::OnePlacement, start_of(&puzzle), Budget::FULL).deductions.len()
                - hint.len();
        let (single, eliminations) = hint.split_last().unwrap();
        let marked = eliminations
            .iter()
            .try_fold(puzzle.marked().unwrap(), |marked, step| marked.after(step));
        let (candidates, (cell, digit)) = (marked.unwrap().candidates(), single.placement.unwrap());
        let house = match single.technique {
            Technique::HiddenSingle => puzzle.scene().cells_of(single.area),
            Technique::HiddenSingleInExtraHouse => single.pattern.clone(),
            Technique::NakedSingle => {
                assert_eq!(candidates.at(cell).single(), Some(digit), "{puzzle:?}");
                continue;
            }
            _ => continue,
        };
        let places = house.into_iter().filter(|&place| candidates.at(place).contains(digit));
        assert_eq!(Vec::from_iter(places), [cell], "{puzzle:?}");
    }
    assert!(dropped > 0);
}

#[test]
fn every_size_is_explained() {
    for size in SIZES {
        let rng = &mut Rng::new(size as u64);
        let mut variants =
            std::iter::repeat_with(|| random::solved(Shape::of_size(size).unwrap(), size, rng));
        let solved = variants.find(|solved| solved.rules().list().len() == size).unwrap();
        let sparse = std::iter::repeat_with(|| solved.with_grid(thinned(solved.grid(), 60, rng)))
            .find(|sparse| sparse.count_solutions(2, Budget::FULL) == Some(1));
        explain_soundly(&sparse.unwrap(), solved.grid());
    }
}

#[test]
fn a_hard_puzzle_takes_nested_chains() {
    let Verdict::One(solution) = Puzzle::from(grid(HARD_PUZZLES[0])).solve(Budget::FULL) else {
        panic!("it has one solution");
    };
    // The rule only repeats a clue.
    let steps = explain_soundly(&puzzle("even r1c9", HARD_PUZZLES[0]), &solution);
    assert!(steps.iter().any(|step| step.technique == Technique::NestedContradiction));
}

#[test]
fn a_puzzle_with_no_solution_or_several_ends_without_a_panic() {
    for (seed, (puzzle, _)) in (0..).zip(random_puzzles(4, 60).chain(random_puzzles(6, 20))) {
        let (rng, shape) = (&mut Rng::new(seed), puzzle.shape());
        let digit = shape.digits().nth(rng.below(shape.size()));
        let spoiled = puzzle.with(shape.cell(rng.below(shape.cell_count())), digit);
        for puzzle in [spoiled, puzzle.with_grid(Grid::empty(shape))] {
            puzzle.explain(Budget::QUICK).deductions.iter().for_each(|step| drop(text(step)));
        }
    }
}

#[test]
fn there_is_no_hint_once_cancelled() {
    let puzzle = puzzle("cage 3 r1c1 r1c2", "..34341221434321");
    let cancelled = AtomicBool::new(true);
    assert!(puzzle.next_placement(Budget::FULL).is_some());
    assert!(puzzle.next_placement(Budget::until(&cancelled)).is_none());
}

/// Those that take the Interactive Sudoku Solver fewer guesses than this.
fn explain_published(most_guesses: u64, stride: usize) {
    let mut puzzles = shared_puzzles("puzzles");
    puzzles.retain(|(_, facts)| facts["iss_guesses"].as_u64().unwrap() < most_guesses);
    for (puzzle, facts) in puzzles.into_iter().step_by(stride) {
        explain_soundly(&puzzle, &grid(facts["solution"].as_str().unwrap()));
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn a_sample_of_the_published_puzzles_is_explained_to_the_end() {
    explain_published(1000, 16);
}

#[test]
#[ignore = "takes minutes, and needs ../shared"]
fn all_the_published_puzzles_are_explained_to_the_end() {
    explain_published(u64::MAX, 1);
}
