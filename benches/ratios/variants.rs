//! The published variant puzzles, beside the times that the peer took for them.

use super::Target::{AtLeast, AtMost};
use super::{grid, report, shared};
use std::fs;
use std::time::Instant;
use sudoku_ls::sudoku::solver::Verdict;
use sudoku_ls::sudoku::{Budget, Puzzle};
use sudoku_ls::syntax::{Context, read_all};

/// A puzzle is easy if the peer needs fewer guesses than this.
const EASY_GUESSES: u64 = 1000;

/// The peer is not part of this project, so these were measured once, on the machine of
/// docs/performance.md. On another machine the ratios are only a guide.
const PEER_SECONDS_FOR_ALL: f64 = 62.9;
const PEER_SECONDS_FOR_EASY: f64 = 0.579;

pub fn published() -> Option<Vec<Puzzle>> {
    let text = fs::read_to_string(shared("variants/puzzles.sudoku")?).unwrap();
    let blocks = read_all(&text, Context::default());
    Some(blocks.filter_map(|block| Some(block.body(0)?.puzzle.clone())).collect())
}

pub fn ratios() {
    let (Some(puzzles), Some(facts)) = (published(), shared("variants/puzzles.jsonl")) else {
        return;
    };
    let facts = fs::read_to_string(facts).unwrap();
    assert_eq!(puzzles.len(), facts.lines().count());

    let (mut all, mut easy, mut unsolved_count) = (0.0, 0.0, 0);
    for (puzzle, facts) in puzzles.iter().zip(facts.lines()) {
        let facts: serde_json::Value = serde_json::from_str(facts).unwrap();
        let start = Instant::now();
        let verdict = puzzle.solve(Budget::FULL);
        let seconds = start.elapsed().as_secs_f64();
        all += seconds;
        if facts["iss_guesses"].as_u64().unwrap() < EASY_GUESSES {
            easy += seconds;
        }
        if verdict != Verdict::One(grid(facts["solution"].as_str().unwrap())) {
            unsolved_count += 1;
        }
    }
    report("variant puzzles without their solution", unsolved_count.into(), AtMost(0.0), "");
    let (all_time, easy_time) = (format!("{all:.1} s"), format!("{:.0} ms", easy * 1e3));
    report("all variant puzzles, speed", PEER_SECONDS_FOR_ALL / all, AtLeast(10.0), &all_time);
    report("easy variant puzzles, speed", PEER_SECONDS_FOR_EASY / easy, AtLeast(5.0), &easy_time);
}
