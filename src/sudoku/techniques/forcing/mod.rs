//! The top of the scale: reasoning that supposes a claim and follows it. See `docs/ratings.md`.
//!
//! Each level is a search over a [`Net`] of the board's candidates. It follows a trail from each
//! supposition, measures the [`Proof`] of what that shows, and offers it to the [`Finds`].

// What the levels share.
mod finds;
mod net;
mod proof;
mod search;
mod trail;

// The levels.
mod cycles;
mod dynamic;
mod lemmas;
mod multiple;
mod nishio;
mod single_chains;

// The forcing chain of hints.
mod case;
pub mod contradiction;
mod written;

use super::board::Board;
use super::scale::{Difficulty, Technique};
use crate::sudoku::work::{OutOfWork, Work};
use finds::{Find, Finds, Wanted};
use net::Net;
use proof::Proof;
use search::Search;
use trail::Links;

/// A search keeps a trail for each candidate, so its memory grows with the square of their number.
/// This many take about 70 MB.
const MOST_CANDIDATES: usize = 2048;

/// One search, and one rung of the ladder above 6.2.
#[derive(Clone, Copy)]
pub struct Level {
    /// The easiest that it finds.
    pub technique: Technique,
    /// The searches that may serve as its lemmas, in the order in which they are tried.
    nested: &'static [Level],
}

impl Level {
    /// Cycles and single chains.
    pub const CHAINS: Self = Self::plain(Technique::XCycle);
    const MULTIPLE: Self = Self::plain(Technique::MultipleChains);
    const DYNAMIC: Self = Self::plain(Technique::DynamicChains);
    const PLUS: Self = Self::plain(Technique::DynamicChainsPlus);
    const OVER_CHAINS: Self = Self { technique: Technique::NestedChains, nested: &[Self::CHAINS] };
    const OVER_MULTIPLE: Self = Self {
        technique: Technique::NestedMultipleChains,
        nested: &[Self::CHAINS, Self::MULTIPLE],
    };

    /// The rest, in the order in which Sukaku Explainer tries them.
    pub const HARDER: &[Self] = &[
        Self::plain(Technique::Nishio),
        Self::MULTIPLE,
        Self::DYNAMIC,
        Self::PLUS,
        Self::OVER_CHAINS,
        Self::OVER_MULTIPLE,
        Self { technique: Technique::NestedDynamicChains, nested: &[Self::DYNAMIC] },
        Self { technique: Technique::NestedDynamicChains, nested: &[Self::PLUS] },
        Self { technique: Technique::NestedDynamicChains, nested: &[Self::OVER_CHAINS] },
        Self { technique: Technique::NestedDynamicChains, nested: &[Self::OVER_MULTIPLE] },
    ];

    const fn plain(technique: Technique) -> Self {
        Self { technique, nested: &[] }
    }

    /// Takes all of its steps that can't raise a rating which has come this far, or else all of
    /// its easiest. Gives the easiest of those taken. The board must have no singles.
    pub fn advance<const W: usize>(
        self,
        board: &mut Board<W>,
        reached: Difficulty,
        work: &mut Work,
    ) -> Result<Option<(Technique, Difficulty)>, OutOfWork> {
        let net = Net::new(board);
        if net.nodes().len() > MOST_CANDIDATES {
            return Err(OutOfWork);
        }
        let finds = run_level(&net, board, self, Wanted::Easiest { reached }, work)?;
        for find in &finds {
            let (cell, digit) = net.cell_and_digit(find.conclusion.candidate());
            // An earlier find may have settled it.
            if board.holders(digit).contains(cell) {
                if find.conclusion.is_truth() {
                    board.place(cell, digit);
                } else {
                    board.remove(cell, digit);
                }
            }
        }
        Ok(finds.first().map(|find| (find.technique, find.difficulty)))
    }
}

/// The easiest first.
fn run_level<const W: usize>(
    net: &Net,
    board: &Board<W>,
    level: Level,
    wanted: Wanted,
    work: &mut Work,
) -> Result<Vec<Find>, OutOfWork> {
    let mut search = Search { net, finds: Finds::new(net, wanted), proof: Proof::new(net), work };
    match level.technique {
        Technique::XCycle => {
            cycles::find(&mut search, Technique::XCycle, Links::OneDigit)?;
            cycles::find(&mut search, Technique::YCycle, Links::StrongInCells)?;
            single_chains::find(&mut search, Technique::ForcingXChain, Links::OneDigit)?;
            single_chains::find(&mut search, Technique::ForcingChain, Links::All)?;
            cycles::find(&mut search, Technique::Cycle, Links::All)?;
        }
        Technique::Nishio => nishio::find(&mut search)?,
        Technique::MultipleChains => multiple::find(&mut search)?,
        _ => dynamic::find(&mut search, board, level)?,
    }
    Ok(search.finds.into_sorted())
}
