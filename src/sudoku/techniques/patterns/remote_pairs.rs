//! Remote pairs: a path of cells that all have the same two candidates, each seeing the next.
//!
//! Neighbours on the path differ, so the two digits alternate along it. If it has an even number
//! of cells, its ends differ too. They hold both digits, and a cell that sees both can be neither.

use super::search::Search;
use crate::sudoku::UnitKind::Section;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, lowest, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::CellId;
use crate::sudoku::techniques::wording::{Statement, all_of};
use std::collections::VecDeque;

/// Two cells would be a naked pair.
const FEWEST_CELLS: usize = 4;

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    let pairs = board.cells_with_count(2);
    for start in pairs {
        let digits = board.candidates(start);
        let alike = members(digits).fold(pairs, |alike, digit| alike & board.holders(digit));
        // Breadth first, so that each cell is reached by a shortest path.
        let mut unreached = alike - CellSet::of(start);
        let mut paths = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            search.spend(path.len() * W)?;
            let end = path[path.len() - 1];
            // A path and its reverse are the same find.
            if path.len() >= FEWEST_CELLS && path.len() % 2 == 0 && start < end {
                let victims = geometry.peers(start) & geometry.peers(end);
                let removals = members(digits).map(|digit| (victims & board.holders(digit)).len());
                search.offer(path.len(), removals.sum(), || deduction(board, &path, victims));
            }
            for next in unreached & geometry.peers(end) {
                unreached.remove(next);
                paths.push_back([&path[..], &[next]].concat());
            }
        }
    }
    GO_ON
}

fn deduction<const W: usize>(board: &Board<W>, path: &[CellId], victims: CellSet<W>) -> Deduction {
    let geometry = board.geometry;
    let digits = board.candidates(path[0]);
    let mut false_then_true = [lowest(digits), lowest(digits & (digits - 1))];
    let mut statements = Vec::new();
    for &cell in path {
        statements.extend(false_then_true.map(|digit| Statement::new(geometry, [cell], digit)));
        false_then_true.reverse();
    }
    let [first, last] = [path[0], path[path.len() - 1]].map(|cell| geometry.cell(cell));
    Draft::new(board, Technique::RemotePair, geometry.unit_of(Section, path[0]))
        .given_candidates(path.iter().copied())
        .removing(victims, digits)
        .with_chain(&statements)
        .because(move |say| {
            format!(
                "Each of {} is {} and sees the next, which makes the two digits alternate. \
                 Between them, {first} and {last} hold both",
                all_of(say.pattern),
                say.one_digit(digits),
            )
        })
}
