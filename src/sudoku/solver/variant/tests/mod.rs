//! The solver against a plain search, and on published puzzles.

mod filters;
mod mixtures;
mod reference;

use super::meter::Meter;
use super::model::Model;
use super::search::{Search, Stop};
use super::{MANY_WORDS, for_each_solution, leftovers, lowering};
use crate::sudoku::rng::Rng;
use crate::sudoku::rules::testing::{puzzle, rules, shared_puzzles};
use crate::sudoku::solver::{Question, Verdict};
use crate::sudoku::testing::{grid, random_solution, shapes, thinned};
use crate::sudoku::work::Work;
use crate::sudoku::{Budget, Digit, DigitSet, Grid, Marks, Puzzle, Shape};
use std::sync::atomic::{AtomicBool, Ordering};

fn shape(size: usize) -> Shape {
    Shape::of_size(size).unwrap()
}

fn empty(size: usize, text: &str) -> Puzzle {
    Puzzle::from(Grid::empty(shape(size))).with_rules(rules(shape(size), text))
}

fn all_solutions(question: Question) -> Vec<Grid> {
    let mut found = Vec::new();
    let note = |solution: &Grid, _: &mut Work| {
        found.push(solution.clone());
        true
    };
    for_each_solution(question, &mut Work::unlimited(), note).unwrap();
    found
}

/// With the leftovers from the start, since a small grid seldom takes long enough to get them.
fn count_with_leftovers(question: Question) -> usize {
    let mut work = Work::unlimited();
    let meter = &mut Meter::new(&mut work);
    let (mut model, sums): (Model<MANY_WORDS>, _) = lowering::lower(question, meter).unwrap();
    leftovers::add(&mut model, sums, meter).unwrap();
    let Some(mut search) = Search::new(&model) else { return 0 };
    let mut count = 0;
    loop {
        match search.advance(&model, meter).unwrap() {
            Stop::Solution => count += 1,
            Stop::Restarted => {}
            Stop::Finished => return count,
        }
    }
}

fn sorted(mut grids: Vec<Grid>) -> Vec<Grid> {
    grids.sort_by(|a, b| a.values().cmp(b.values()));
    grids
}

/// Random questions with about `percent` clues, some of them wrong.
fn agrees_with_the_reference(size: usize, percent: usize, rounds: usize) {
    let (shape, rng) = (shape(size), &mut Rng::new(size as u64));
    let mut solvable_count = 0;
    for round in 0..rounds {
        let solution = random_solution(shape, rng);
        let mut text = mixtures::obeyed_by(&solution, 1 + rng.below(2 * size), rng);
        match rng.below(8) {
            0 => text = mixtures::jigsaw(&solution, rng),
            1 => text = mixtures::killer(&solution, rng),
            2 => text = [text, mixtures::jigsaw(&solution, rng)].join("; "),
            3 => text += ["; diagonal main", "; anti-king", "; disjoint-groups"][round % 3],
            _ => {}
        }
        let any_claim = |rng: &mut Rng| {
            (shape.cell(rng.below(shape.cell_count())), Digit::from_index(rng.below(size)))
        };
        let mut clues = thinned(&solution, percent, rng);
        if rng.below(8) == 0 {
            let (cell, digit) = any_claim(rng);
            clues.set(cell, Some(digit));
        }
        let banned = Some(any_claim(rng)).filter(|&(cell, _)| clues.get(cell).is_none());
        let marks = Marks::from_fn(shape, |cell| {
            let own = DigitSet::from_iter(solution.get(cell));
            own | shape.digits().filter(|_| rng.below(4) > 0).collect()
        });
        let (rules, marks) = (&rules(shape, &text), (round % 3 == 0).then_some(&marks));
        let question = Question { grid: &clues, rules, banned, marks };
        let Some(expected) = reference::solutions(question, 2000) else { continue };
        solvable_count += usize::from(!expected.is_empty());
        assert_eq!(count_with_leftovers(question), expected.len(), "{text}: {clues:?}");
        assert_eq!(sorted(all_solutions(question)), sorted(expected), "{text}: {clues:?}");
    }
    assert!(solvable_count > rounds / 3, "only {solvable_count} had a solution");
}

#[test]
fn mixtures_of_size_4() {
    agrees_with_the_reference(4, 5, 600);
}

#[test]
fn mixtures_of_size_6() {
    agrees_with_the_reference(6, 15, 200);
}

#[test]
fn mixtures_of_size_9() {
    agrees_with_the_reference(9, 35, 40);
}

#[test]
fn mixtures_of_size_12() {
    agrees_with_the_reference(12, 50, 20);
}

#[test]
fn every_shape_finds_solutions_that_obey_its_rules() {
    let rng = &mut Rng::new(1);
    for shape in shapes() {
        let solution = random_solution(shape, rng);
        let text = [mixtures::obeyed_by(&solution, 40, rng), mixtures::killer(&solution, rng)];
        let puzzle = Puzzle::from(thinned(&solution, 2 * shape.size(), rng))
            .with_rules(rules(shape, &text.join("; ")));
        match puzzle.solve(Budget::FULL) {
            Verdict::One(only) => assert_eq!(only, solution),
            Verdict::Many(first, second) => {
                assert_ne!(first, second);
                assert!(
                    [first, second]
                        .iter()
                        .all(|full| puzzle.with_grid(full.clone()).faults().is_empty())
                );
            }
            verdict => panic!("{verdict:?} at {shape:?}"),
        }
    }
}

/// The grids of "The Miracle Sudoku" are far enough apart for restarts between them.
#[test]
fn restarts_lose_and_repeat_no_solution() {
    let miracle = empty(9, "anti-knight; anti-king; non-consecutive");
    let question = Question { rules: miracle.rules(), ..miracle.grid().into() };
    let mut solutions = sorted(all_solutions(question));
    assert_eq!(solutions.len(), 72);
    solutions.dedup();
    assert_eq!(solutions.len(), 72);
}

#[test]
fn an_unfinished_puzzle_is_answered_within_the_quick_budget() {
    for text in ["diagonal", "windoku", "anti-king", "thermo r1c1-r1c4", "cage 10 r1c1 r1c2 r2c1"] {
        assert!(matches!(empty(9, text).solve(Budget::QUICK), Verdict::Many(..)), "{text}");
    }
}

#[test]
fn clues_that_conflict_have_no_solution() {
    let digits = format!("1{}1", ".".repeat(79));
    assert_eq!(puzzle("diagonal", &digits).solve(Budget::QUICK), Verdict::None);
}

#[test]
fn setting_up_is_paid_for() {
    let many = vec!["anti-knight"; 50].join("; ");
    assert_eq!(empty(25, &many).solve(Budget::QUICK), Verdict::Unknown);
}

#[test]
fn cancelling_ends_the_search() {
    let (puzzle, flag) = (empty(9, "diagonal"), AtomicBool::new(false));
    let mut work = Work::new(Budget::until(&flag), crate::sudoku::solver::ALLOWANCE);
    let mut count = 0;
    let question = Question { rules: puzzle.rules(), ..puzzle.grid().into() };
    let ending = for_each_solution(question, &mut work, |_, _| {
        count += 1;
        flag.store(count == 10, Ordering::Relaxed);
        true
    });
    assert!(ending.is_err());
    assert_eq!(count, 10);
    assert_eq!(puzzle.solve(Budget::until(&flag)), Verdict::Unknown);
}

/// Those that take the peer few guesses. The benchmark checks the others.
fn easy_shared_puzzles(name: &str) -> impl Iterator<Item = (Puzzle, serde_json::Value)> {
    let is_easy =
        |facts: &serde_json::Value| facts["iss_guesses"].as_u64().is_some_and(|n| n < 7000);
    shared_puzzles(name).into_iter().filter(move |(_, facts)| is_easy(facts))
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn published_puzzles_have_their_solutions() {
    for (puzzle, facts) in easy_shared_puzzles("puzzles") {
        let expected = Verdict::One(grid(facts["solution"].as_str().unwrap()));
        assert_eq!(puzzle.solve(Budget::FULL), expected, "{}", facts["name"]);
        let quick = puzzle.solve(Budget::QUICK);
        assert!(quick == expected || quick == Verdict::Unknown, "{}", facts["name"]);
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn stress_puzzles_have_their_counts() {
    for (puzzle, facts) in easy_shared_puzzles("stress") {
        let count = puzzle.count_solutions(2, Budget::FULL);
        assert_eq!(count, facts["count"].as_u64(), "{}", facts["name"]);
    }
}
