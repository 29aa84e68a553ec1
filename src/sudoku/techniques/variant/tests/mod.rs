//! What the tests of variant hints share.

mod random;
mod sentences;
mod soundness;

use crate::sudoku::techniques::{Deduction, Technique};
use crate::sudoku::{Budget, Grid, Puzzle};

fn text(step: &Deduction) -> String {
    step.sentence(&|digit| digit.value().to_string())
}

/// Explains the puzzle, and checks that each step changes something and agrees with the solution.
fn explain_soundly(puzzle: &Puzzle, solution: &Grid) -> Vec<Deduction> {
    let explanation = puzzle.explain(Budget::FULL);
    for step in &explanation.deductions {
        let is_true = |&(cell, digit): &_| solution.get(cell) == Some(digit);
        let is_sound = step.placement.iter().all(is_true) && !step.removals.iter().any(is_true);
        assert!(is_sound, "{puzzle:?}: {step:?}");
        assert_eq!(step.placement.is_some(), step.removals.is_empty(), "{puzzle:?}: {step:?}");
        assert!(!step.pattern.is_empty(), "{puzzle:?}: {step:?}");
        if matches!(step.technique, Technique::Contradiction | Technique::NestedContradiction) {
            assert_lines_cite_earlier_ones(&text(step));
        }
    }
    assert!(explanation.solved, "{puzzle:?}");
    explanation.deductions
}

/// Each line of a chain is a supposition or cites earlier lines, and all but the last are cited.
fn assert_lines_cite_earlier_ones(chain: &str) {
    let numbers_in = |line: &str| -> Vec<usize> {
        line.split('(').filter_map(|rest| rest.split_once(')')?.0.parse().ok()).collect()
    };
    let lines: Vec<&str> = chain.lines().skip(1).collect();
    let mut is_cited = vec![false; lines.len() + 1];
    for (line, number) in lines.iter().zip(1..) {
        let numbers = numbers_in(line);
        assert_eq!(numbers[0], number, "{chain}");
        assert_eq!(numbers.len() == 1, line.contains("Suppose"), "{chain}");
        for &cited in &numbers[1..] {
            assert!(cited < number, "{chain}");
            is_cited[cited] = true;
        }
    }
    assert!(is_cited[1..lines.len()].iter().all(|&is_cited| is_cited), "{chain}");
}
