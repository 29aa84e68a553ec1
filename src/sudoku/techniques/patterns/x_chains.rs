//! X-chains: any number of strong links on one digit, joined end to end.
//!
//! If the near end of the first link lacks the digit, its far end has it. That end sees the near
//! end of the next link, which then lacks it, and so on to the far end of the last. So one of the
//! two outer ends has the digit, and a cell that sees both can't. An end may be a group of cells.

use super::search::Search;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::chains::Kind;
use crate::sudoku::techniques::deduction::Flow;

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    search.offer_chains(board, Kind::X)
}
