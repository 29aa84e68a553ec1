//! The last resort, where no chain that a person could check is found: the solver tries every case.
//!
//! If it finds just one solution, every other candidate of a cell has failed. The step can't be
//! checked by hand, and says so. It takes the cell whose digit leads furthest, so that few such
//! steps are needed.

use super::{Found, Position, forcing};
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::CellSet;
use crate::sudoku::work::Work;

pub fn find<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let Some(solution) = position.solution() else { return Ok(None) };
    let Some((cell, digit)) = forcing::most_telling(position, solution, work)? else {
        return Ok(None);
    };
    let others = position.digits[cell] & !(1 << digit);
    let draft =
        position.draft(Technique::Search, CellSet::of(cell)).marking([cell]).given_everything();
    Ok(Some(draft.placing(cell, digit).because(move |say| {
        format!(
            "No chain was found that is short enough to follow. \
             A search of all cases finds no solution in which {} is {}",
            say.pattern[0],
            say.one_digit(others)
        )
    })))
}
