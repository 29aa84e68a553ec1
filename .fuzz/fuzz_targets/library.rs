//! No text makes the library panic, as puzzles, rules or steps, and what it writes reads back.
//!
//! The first line is taken for steps, and for rules too.

#![no_main]

use sudoku_ls::{Cell, Puzzle, Shape, Steps};

/// Searches in larger grids, or under many rules, would leave the fuzzer no time.
const LARGEST_SEARCHED: usize = 6;

fn assert_reads_back(puzzle: &Puzzle) {
    for text in [format!("{puzzle}"), format!("{puzzle:#}")] {
        assert_eq!(text.parse().as_ref(), Ok(puzzle), "\n{text}");
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let first_line = text.lines().next().unwrap_or_default();
    let _ = (first_line.parse::<Cell>(), first_line.parse::<Shape>());
    for mut puzzle in Puzzle::parse_all(text).flatten().take(2) {
        assert_reads_back(&puzzle);
        let has_conflicts = !puzzle.conflicts().is_empty();
        if puzzle.shape().size() <= LARGEST_SEARCHED {
            assert!(!has_conflicts || puzzle.solve().is_err());
            let _ = (puzzle.rate_fully(), puzzle.explain(), puzzle.canonical());
            if let Ok(steps) = first_line.parse::<Steps>() {
                puzzle.apply(&steps).iter().for_each(assert_reads_back);
            }
        }
        if puzzle.set_rules(first_line).is_ok() {
            assert_reads_back(&puzzle);
        }
    }
});
