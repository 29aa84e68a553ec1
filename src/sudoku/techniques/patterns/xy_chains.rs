//! XY-chains: cells with two candidates, each of which sees the next and shares a digit with it.
//!
//! If the first cell isn't z, it is its other candidate. The next cell then can't be that, and is
//! its own other candidate, and so on. If this makes the last cell z, then one of the two outer
//! cells is z, and a cell that sees both can't be.

use super::search::Search;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::chains::Kind;
use crate::sudoku::techniques::deduction::Flow;

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    search.offer_chains(board, Kind::Xy)
}
