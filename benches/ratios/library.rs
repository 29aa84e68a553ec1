//! Worst cases that are too short to time as a process.

use super::Target::{AtLeast, AtMost};
use super::{grid, puzzles, report};
use std::hint::black_box;
use std::time::Instant;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Budget, Grid, Puzzle, Shape, Transformation};

/// Sparse grids that trap a solver which branches on cells alone.
const TRAPS: [&str; 6] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9",
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
];

/// The most milliseconds that any grid takes, each at the better of two tries.
fn slowest<T>(grids: impl Iterator<Item = Grid>, work: impl Fn(&Puzzle) -> T) -> f64 {
    let time = |puzzle: &Puzzle| {
        let start = Instant::now();
        black_box(work(puzzle));
        start.elapsed().as_secs_f64() * 1e3
    };
    grids.map(Puzzle::from).map(|puzzle| time(&puzzle).min(time(&puzzle))).fold(0.0, f64::max)
}

/// Those above 6.2, beside the ratings that the file gives them.
fn full_ratings(table: &str) {
    let rows = table.lines().skip(1).filter_map(|line| line.split_once('\t'));
    let hard: Vec<_> = rows.filter(|(_, rating)| rating.parse::<f64>().unwrap() > 6.2).collect();
    let start = Instant::now();
    let is_equal = |(puzzle, rating): &&(&str, &str)| {
        Puzzle::from(grid(puzzle)).classic().unwrap().rate_fully(Budget::FULL).rating.to_string()
            == *rating
    };
    let equal = hard.iter().filter(is_equal).count() as f64;
    let count = hard.len() as f64;
    let pace = format!("{:.0} a second", count / start.elapsed().as_secs_f64());
    report("equal ratings above 6.2, %", 100.0 * equal / count, AtLeast(95.0), &pace);
}

pub fn worst_cases() {
    let mut rng = Rng::new(1);
    let disguised = TRAPS
        .iter()
        .cycle()
        .take(TRAPS.len() * 500)
        .map(|trap| Transformation::random(Shape::CLASSIC, &mut rng).apply(&grid(trap)));
    report(
        "slowest trap grid, ms",
        slowest(disguised, |puzzle| puzzle.solve(Budget::FULL)),
        AtMost(3.0),
        "500 disguises of each",
    );
    let hint = |puzzle: &Puzzle| (puzzle.solve(Budget::FULL), puzzle.next_placement(Budget::FULL));
    if let Some(hardest) = puzzles("hard-1106.txt") {
        let time = slowest(hardest.lines().map(grid), hint);
        report("slowest first hint on hard-1106, ms", time, AtMost(2000.0), "");
    }
    if let Some(ratings) = puzzles("ratings.tsv") {
        full_ratings(&ratings);

        report(
            "slowest first hint on ratings.tsv, ms",
            slowest(ratings.lines().skip(1).map(grid), hint),
            AtMost(100.0),
            "",
        );
    }
}
