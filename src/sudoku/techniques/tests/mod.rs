//! What the tests of the techniques share.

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
/// Arto Inkala's puzzle of 2012, far beyond chains.
const BEYOND_CHAINS: &str =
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
    let finders = Rung::LADDER.iter().map(Rung::finder).chain([every_chain, rectangles::find]);
    finders.flat_map(|finder| finds(finder, board)).collect()
}

/// The puzzles of `ratings.tsv` with their ratings in tenths.
fn rated_puzzles() -> Option<Vec<(Grid, u8)>> {
    let row = |line: &str| {
        let (puzzle, rating) = line.split_once('\t').unwrap();
        (grid(puzzle), rating.replace('.', "").parse().unwrap())
    };
    Some(shared("puzzles/ratings.tsv")?.lines().skip(1).map(row).collect())
}

fn solution_of(puzzle: &Grid) -> Grid {
    match solve(puzzle, Budget::FULL) {
        Verdict::One(solution) => solution,
        verdict => panic!("{puzzle:?}: {verdict:?}"),
    }
}
