//! The techniques in the order in which Sukaku Explainer tries them.

use super::board::Board;
use super::chains;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::{
    aligned_pair, bug, fish, hidden_sets, intersections, large_wings, naked_sets, rectangles,
    singles, strong_links, unique_loops, xy_wings,
};
use crate::sudoku::work::Work;

pub type Search<const W: usize> = fn(&Board<W>, Report) -> Flow;

pub enum Rung<const W: usize> {
    /// A search that reports its easiest find first.
    First(Search<W>),
    /// A search whose finds must be compared.
    Best(Search<W>),
    /// Like `First`, for a placement that the steps up to these tenths would also reach.
    Direct(Search<W>, usize),
}

impl<const W: usize> Rung<W> {
    pub const LADDER: &[Self] = &[
        Self::Best(singles::hidden),
        Self::Direct(intersections::direct, 28),
        Self::Direct(hidden_sets::direct::<2, W>, 34),
        Self::First(singles::naked),
        Self::Direct(hidden_sets::direct::<3, W>, 40),
        Self::First(intersections::find),
        Self::First(naked_sets::find::<2, W>),
        Self::First(fish::find::<2, W>),
        Self::First(hidden_sets::find::<2, W>),
        Self::First(naked_sets::find::<3, W>),
        Self::First(fish::find::<3, W>),
        Self::First(hidden_sets::find::<3, W>),
        Self::Best(strong_links::find::<2, W>),
        Self::First(xy_wings::find::<2, W>),
        Self::First(xy_wings::find::<3, W>),
        Self::Best(unique_loops::find),
        Self::First(naked_sets::find::<4, W>),
        Self::First(fish::find::<4, W>),
        Self::First(hidden_sets::find::<4, W>),
        Self::Best(strong_links::find::<3, W>),
        Self::Best(large_wings::find::<4, W>),
        Self::First(bug::find),
        Self::Best(large_wings::find::<5, W>),
        Self::First(aligned_pair::find),
    ];

    pub fn search(&self) -> Search<W> {
        let (Self::First(search) | Self::Best(search) | Self::Direct(search, _)) = self;
        *search
    }

    fn climb(&self, board: &Board<W>) -> Option<Deduction> {
        let mut best: Option<Deduction> = None;
        let _ = self.search()(board, &mut |found| {
            if best.as_ref().is_none_or(|best| found.order < best.order) {
                best = Some(found);
            }
            if matches!(self, Self::Best(_)) { GO_ON } else { Flow::Break(()) }
        });
        best
    }
}

/// The easiest deduction of the table. A caller that only wants the rating passes the tenths
/// reached so far, which spares the searches that can no longer change it.
pub fn easiest<const W: usize>(board: &Board<W>, reached: usize) -> Option<Deduction> {
    let matters = |rung: &&Rung<W>| !matches!(rung, Rung::Direct(_, by) if *by <= reached);
    Rung::LADDER.iter().filter(matters).find_map(|rung| rung.climb(board))
}

/// The next deduction of a hint or explanation.
pub fn next<const W: usize>(board: &Board<W>, work: &mut Work) -> Option<Deduction> {
    easiest(board, 0).or_else(|| {
        // Charged for all the searches that have just failed.
        work.spend(board.geometry.shape.cell_count().pow(2) as u64).ok()?;
        chains::shortest(board, work).or_else(|| Rung::Best(rectangles::find).climb(board))
    })
}
