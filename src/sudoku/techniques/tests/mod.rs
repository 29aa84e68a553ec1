//! What the tests of the techniques share.

mod forcing;
mod hints;
mod library;
mod ratings;
mod soundness;

use super::board::Board;
use super::deduction::{Flow, GO_ON, Report};
use super::geometry::SMALL;
use super::ladder::{Finder, Rung};
use super::*;
use crate::sudoku::solver::{Verdict, solve};
use crate::sudoku::testing::{grid, shared};
use crate::sudoku::{Budget, Cell, Digit, Grid, Shape};

/// Needs chains, and they are enough.
const NEEDS_CHAINS: &str =
    "2...5...6.1.....9.6..8.1..3..7.9.6.....7.3...9...8...21.......5.6.9.2.1...3.6.2..";
/// Needs forcing chains, but no nested ones.
const NEEDS_FORCING: &str =
    "1...5.......2.1.....3.7..6.........962......7.8593.....3..6..8..7....1..5....4.7.";
/// Arto Inkala's puzzle of 2012.
const NEEDS_NESTING: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn finds<const W: usize>(finder: Finder<W>, board: &Board<W>) -> Vec<Deduction> {
    let mut found = Vec::new();
    let _ = finder(board, &mut |step| {
        found.push(step);
        GO_ON
    });
    found
}

fn every_chain(board: &Board<2>, report: Report) -> Flow {
    let graph = chains::Graph::new(board);
    let mut chains = Vec::new();
    for start in 0..graph.len() {
        graph.search(start, usize::MAX, |chain| chains.push(chain));
    }
    chains.iter().try_for_each(|chain| report(graph.deduction(chain)))
}

/// All that every technique finds, and not just the easiest.
fn every_find(board: &Board<2>) -> Vec<Deduction> {
    let beyond_the_table = [patterns::every, every_chain, rectangles::find];
    let finders = Rung::LADDER.iter().map(Rung::finder).chain(beyond_the_table);
    finders.flat_map(|finder| finds(finder, board)).collect()
}

/// A puzzle with the rating that Sukaku Explainer gave it.
struct Reference {
    puzzle: Grid,
    tenths: u8,
}

impl Reference {
    /// Reads a puzzle, a tab and a rating such as `4.2`.
    fn parse(line: &str) -> Self {
        let (puzzle, rating) = line.split_once('\t').unwrap();
        Self { puzzle: grid(puzzle), tenths: rating.replace('.', "").parse().unwrap() }
    }

    fn is_within_the_table(&self) -> bool {
        Rating::from_tenths(self.tenths) < Rating::BEYOND
    }
}

/// The rows of `ratings.tsv`, which needs `../shared`.
fn rated_puzzles() -> Vec<Reference> {
    shared("puzzles/ratings.tsv").lines().skip(1).map(Reference::parse).collect()
}

/// Every `stride`th puzzle of `ratings.tsv`.
fn rated_sample(stride: usize) -> impl Iterator<Item = Grid> {
    rated_puzzles().into_iter().step_by(stride).map(|rated| rated.puzzle)
}

/// The puzzles of `examples.tsv`, each with a different hardest step.
fn examples() -> impl Iterator<Item = Grid> {
    include_str!("examples.tsv").lines().map(|line| grid(&line[..81]))
}

fn solution_of(puzzle: &Grid) -> Grid {
    match solve(puzzle, Budget::FULL) {
        Verdict::One(solution) => solution,
        verdict => panic!("{puzzle:?}: {verdict:?}"),
    }
}
