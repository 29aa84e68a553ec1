//! What `next_placement` keeps and drops, and when it gives up.

use super::*;
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::LARGE;
use crate::sudoku::techniques::hints::{Goal, solve_until};
use crate::sudoku::techniques::wording::Statement;
use crate::sudoku::work::{Allowance, Work};
use std::sync::atomic::AtomicBool;

const NEEDS_AN_XY_CHAIN: &str =
    "3...7815.2..63....8...9.36.97835....423.....5651.8...35..74..3.7..8..59.1..5..7..";

/// Follows hints as far as they go.
fn followed(puzzle: &Grid, mut inspect: impl FnMut(&Grid, &[Deduction])) -> Grid {
    let mut grid = puzzle.clone();
    while let Some(hint) = next_placement(&grid, Budget::FULL) {
        inspect(&grid, &hint);
        let (cell, digit) = hint.last().unwrap().placement.unwrap();
        grid.set(cell, Some(digit));
    }
    grid
}

#[test]
fn hints_finish_every_example_of_the_table() {
    for puzzle in examples().filter(|puzzle| rate(puzzle).rating < Rating::BEYOND) {
        assert_eq!(followed(&puzzle, |_, _| ()), solution_of(&puzzle));
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn hints_finish_every_puzzle_of_the_table() {
    let within = rated_puzzles().into_iter().filter(Reference::is_within_the_table);
    for Reference { puzzle, .. } in within.step_by(5) {
        assert_eq!(followed(&puzzle, |_, _| ()), solution_of(&puzzle));
    }
}

#[test]
fn each_step_of_a_hint_holds_without_the_steps_that_were_dropped() {
    assert_hints_stand_alone(examples().chain([NEEDS_CHAINS, NEEDS_FORCING].map(grid)));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_hints_of_rated_puzzles_hold_without_the_steps_that_were_dropped() {
    assert_hints_stand_alone(rated_sample(90));
}

fn assert_hints_stand_alone(puzzles: impl Iterator<Item = Grid>) {
    let mut dropped = 0;
    for puzzle in puzzles {
        followed(&puzzle, |grid, hint| {
            let all = solve_until(Goal::OnePlacement, grid.into(), Budget::FULL).deductions;
            if all.len() == hint.len() {
                return;
            }
            dropped += all.len() - hint.len();
            let mut board = Board::new(grid, &SMALL);
            for step in hint {
                if super::forcing::is_forcing(step) {
                    super::forcing::check_line_by_line(step, &board);
                    board.apply(step);
                    continue;
                }
                let mut found = every_find(&board);
                found.retain(|find| find.technique == step.technique);
                let is_found = |removal| found.iter().any(|find| find.removals.contains(removal));
                assert!(step.removals.iter().all(is_found), "{grid:?}: {step:?}");
                assert!(found.iter().any(|find| find.placement == step.placement), "{grid:?}");
                board.apply(step);
            }
        });
    }
    assert!(dropped > 0);
}

#[test]
fn chains_go_on_where_the_table_ends() {
    let puzzle = grid(NEEDS_CHAINS);
    assert_eq!(rate(&puzzle), Rated { rating: Rating::BEYOND, technique: "chains or harder" });
    assert_eq!(followed(&puzzle, |_, _| ()), solution_of(&puzzle));
    let Explanation { deductions, solved } = explain(&puzzle, Budget::FULL);
    assert!(solved);
    let mut board = Board::new(&puzzle, &SMALL);
    let links = |step: &Deduction| step.links.len();
    for step in &deductions {
        if step.technique == Technique::Chain {
            assert_eq!(Some(links(step)), finds(every_chain, &board).iter().map(links).min());
            assert_eq!(step.rating, Rating::BEYOND);
        }
        board.apply(step);
    }
}

#[test]
fn there_is_no_hint_beyond_the_budget_on_a_full_grid_or_once_cancelled() {
    assert!(next_placement(&grid(NEEDS_NESTING), Budget::QUICK).is_none());
    assert!(!explain(&grid(NEEDS_NESTING), Budget::QUICK).solved);
    let full = solution_of(&grid(NEEDS_CHAINS));
    assert!(next_placement(&full, Budget::FULL).is_none());
    assert!(explain(&full, Budget::FULL).solved);
    assert!(next_placement(&grid(NEEDS_CHAINS), Budget::until(&AtomicBool::new(true))).is_none());
}

#[test]
fn sentences_use_the_symbols_of_the_file() {
    let hint = next_placement(&grid("123.341221434321"), Budget::FULL).unwrap();
    let letter = |digit: Digit| char::from(b'A' + digit.index() as u8).to_string();
    assert_eq!(hint[0].sentence(&letter), "Only D is missing from section 2, so r1c4 is D.");
    assert_eq!(hint[0].area.to_string(), "section 2");
    assert_eq!(hint[0].pattern, [Cell::new(0, 3)]);
}

#[test]
fn further_lines_and_the_notation_follow_the_sentence_and_long_numbers_are_kept_apart() {
    let board = Board::new(&Grid::empty(Shape::of_size(16).unwrap()), &LARGE);
    let statements = [vec![0], vec![11, 12]].map(|cells| Statement::new(board.geometry, cells, 9));
    let step = Draft::new(&board, Technique::XChain, 0)
        .removing([1, 2].into_iter().collect(), 1 << 9)
        .with_chain(&statements)
        .with_lines(|say| vec![format!("First {}.", say.digit(0)), "Second.".into()])
        .because(|_| "Because".into());
    let letter = |digit: Digit| char::from(b'A' + digit.index() as u8).to_string();
    assert_eq!(
        step.sentence(&letter),
        "Because, so r1c2 and r1c3 can't be J.\nFirst A.\nSecond.\n\
         (J)r1c1 = (J)r1c[12,13] => r1c[2,3]<>J"
    );
}

#[test]
fn a_hint_takes_the_smallest_use_of_a_pattern_or_none_if_the_work_runs_out() {
    let puzzle = grid(NEEDS_AN_XY_CHAIN);
    let mut board = Board::new(&puzzle, &SMALL);
    let mut patterns_taken = 0;
    for step in explain(&puzzle, Budget::FULL).deductions {
        if step.technique == Technique::XyChain {
            patterns_taken += 1;
            let mut rivals = finds(patterns::every, &board);
            rivals.retain(|rival| rival.technique == step.technique);
            assert!(rivals.iter().all(|rival| rival.links.len() >= step.links.len()));
            let mut work = Work::new(Budget::QUICK, Allowance { quick: 10, full: 10 });
            assert!(patterns::easiest(&board, &mut work).is_err());
        }
        board.apply(&step);
    }
    assert!(patterns_taken > 0);
}
