//! The patterns that people learn by name, and that the scale lacks. Only hints use them.

// What the patterns share.
mod almost_locked;
mod search;
mod subsets;

// The patterns.
mod als_xy_wing;
mod als_xz;
mod colouring;
mod finned_fish;
mod remote_pairs;
mod sue_de_coq;
mod w_wing;
mod x_chains;
mod xy_chains;

use super::Deduction;
use super::board::Board;
use super::deduction::Flow;
use crate::sudoku::work::{OutOfWork, Work};
use search::Search;

/// Offers each use of one pattern to the search, until that runs out of steps.
type Pattern<const W: usize> = fn(&Board<W>, &mut Search) -> Flow;

/// Roughly from the easiest for a person to the hardest. A special case goes before the pattern
/// that includes it, or it would never be named.
fn in_order<const W: usize>() -> [Pattern<W>; 11] {
    [
        remote_pairs::find,
        w_wing::find,
        colouring::find,
        finned_fish::find::<2, W>,
        finned_fish::find::<3, W>,
        x_chains::find,
        xy_chains::find,
        finned_fish::find::<4, W>,
        sue_de_coq::find,
        als_xz::find,
        als_xy_wing::find,
    ]
}

/// The smallest use of the first pattern that has any.
pub fn easiest<const W: usize>(
    board: &Board<W>,
    work: &mut Work,
) -> Result<Option<Deduction>, OutOfWork> {
    for pattern in in_order() {
        let mut search = Search::for_smallest(work.left());
        let _ = pattern(board, &mut search);
        // This fails if the search wanted more than was left. What it found is then dropped, so
        // that a smaller budget never gives a different hint.
        work.spend(search.steps())?;
        if let Some(find) = search.into_finds().pop() {
            return Ok(Some(find));
        }
    }
    Ok(None)
}

/// Every use of every pattern.
#[cfg(test)]
pub fn every<const W: usize>(board: &Board<W>, report: super::deduction::Report) -> Flow {
    in_order().into_iter().try_for_each(|pattern| {
        let mut search = Search::for_every();
        let _ = pattern(board, &mut search);
        search.into_finds().into_iter().try_for_each(&mut *report)
    })
}
