//! The techniques in the order in which Sukaku Explainer tries them.
//!
//! That isn't quite the order of their ratings, and which step is taken decides which come later.
//! So moving a rung changes the ratings of puzzles.

use super::board::Board;
use super::deduction::{Deduction, Flow, GO_ON, Report, STOP};
use super::forcing::contradiction;
use super::scale::{Difficulty, Technique};
use super::{
    aligned_pair, bug, chains, fish, hidden_sets, intersections, large_wings, naked_sets, patterns,
    rectangles, singles, strong_links, unique_loops, xy_wings,
};
use crate::sudoku::Budget;
use crate::sudoku::work::{Allowance, OutOfWork, Work};

/// Reports every use of one technique, or of a few related ones, until it is told to stop.
pub type Finder<const W: usize> = fn(&Board<W>, Report) -> Flow;

pub enum Rung<const W: usize> {
    /// A finder that reports its easiest find first.
    First(Finder<W>),
    /// A finder whose finds must be compared.
    Best(Finder<W>),
    /// Like `First`, for a placement that this harder technique and a single would also reach.
    Direct(Finder<W>, Technique),
}

impl<const W: usize> Rung<W> {
    pub const LADDER: &[Self] = &[
        Self::Best(singles::hidden),
        Self::Direct(intersections::direct, Technique::Claiming),
        Self::Direct(hidden_sets::direct::<2, W>, Technique::HiddenPair),
        Self::First(singles::naked),
        Self::Direct(hidden_sets::direct::<3, W>, Technique::HiddenTriple),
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

    pub fn finder(&self) -> Finder<W> {
        let (Self::First(finder) | Self::Best(finder) | Self::Direct(finder, _)) = self;
        *finder
    }

    /// Whether a puzzle that has needed this much rates the same without this rung.
    fn is_needless_after(&self, reached: Difficulty) -> bool {
        match self {
            Self::Direct(_, harder) => reached >= harder.difficulty(),
            Self::First(_) | Self::Best(_) => false,
        }
    }

    pub fn easiest_find(&self, board: &Board<W>) -> Option<Deduction> {
        let after_a_find = if matches!(self, Self::Best(_)) { GO_ON } else { STOP };
        let mut easiest: Option<Deduction> = None;
        let _ = self.finder()(board, &mut |found| {
            if easiest.as_ref().is_none_or(|easiest| found.goes_before(easiest)) {
                easiest = Some(found);
            }
            after_a_find
        });
        easiest
    }
}

/// The easiest deduction of the ladder, leaving out the rungs that can't change a rating which has
/// come this far.
pub fn next_for_rating<const W: usize>(board: &Board<W>, reached: Difficulty) -> Option<Deduction> {
    let mut rungs = Rung::LADDER.iter().filter(|rung| !rung.is_needless_after(reached));
    rungs.find_map(|rung| rung.easiest_find(board))
}

/// For one step beyond the ladder. A step of work is a link, a set or a claim that is looked at.
pub const ALLOWANCE: Allowance = Allowance { quick: 500_000, full: 2_000_000_000 };

/// The easiest deduction of the ladder, or else one from beyond the scale. The budget running out
/// ends the patterns and chains, but only cancelling stops the ladder.
pub fn next_for_hint<const W: usize>(
    board: &Board<W>,
    budget: Budget,
) -> Result<Option<Deduction>, OutOfWork> {
    let work = &mut Work::new(budget, ALLOWANCE);
    for rung in Rung::LADDER {
        work.check_cancelled()?;
        if let Some(step) = rung.easiest_find(board) {
            return Ok(Some(step));
        }
    }
    // The ladder is free while it finds something. This is about what it takes to fail.
    let cell_count = board.geometry.shape.cell_count() as u64;
    work.spend(cell_count * cell_count)?;
    let rectangle =
        |board: &Board<W>, _: &mut Work| Ok(Rung::Best(rectangles::find).easiest_find(board));
    for search in [patterns::easiest, chains::shortest, rectangle, contradiction::shortest] {
        if let Some(step) = search(board, work)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}
