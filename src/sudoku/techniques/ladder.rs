//! The techniques in the order in which Sukaku Explainer tries them.

use super::board::Board;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::{
    aligned_pair, bug, fish, hidden_sets, intersections, large_wings, naked_sets, singles,
    strong_links, unique_loops, xy_wings,
};

pub type Search<const W: usize> = fn(&Board<W>, Report) -> Flow;

pub enum Rung<const W: usize> {
    /// A search that reports its easiest find first.
    First(Search<W>),
    /// A search whose finds must be compared.
    Best(Search<W>),
}

impl<const W: usize> Rung<W> {
    pub const LADDER: &[Self] = &[
        Self::Best(singles::hidden),
        Self::First(intersections::direct),
        Self::First(hidden_sets::direct::<2, W>),
        Self::First(singles::naked),
        Self::First(hidden_sets::direct::<3, W>),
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

    fn climb(&self, board: &Board<W>) -> Option<Deduction> {
        let (Self::First(search) | Self::Best(search)) = self;
        let mut best: Option<Deduction> = None;
        let _ = search(board, &mut |found| {
            if best.as_ref().is_none_or(|best| found.order < best.order) {
                best = Some(found);
            }
            if matches!(self, Self::First(_)) { Flow::Break(()) } else { GO_ON }
        });
        best
    }
}

/// The easiest deduction short of chains.
pub fn easiest<const W: usize>(board: &Board<W>) -> Option<Deduction> {
    Rung::LADDER.iter().find_map(|rung| rung.climb(board))
}
