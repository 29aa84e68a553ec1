//! The top of the scale: reasoning that supposes a claim and follows it. See `docs/ratings.md`.
//!
//! Each level is a search over a [`Net`] of the board's candidates. It follows a [`Trail`] from
//! each supposition, measures the [`Proof`] of what that shows, and offers it to the [`Finds`].

// What the levels share.
mod finds;
mod net;
mod proof;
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
use net::{Claim, Group, Net, Node};
use proof::Proof;
use trail::{Links, Trail};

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
        let finds = search(&net, board, self, Wanted::Easiest { reached }, work)?;
        for find in &finds {
            let (cell, digit) = net.cell_and_digit(find.conclusion.node());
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
fn search<const W: usize>(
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

/// What a level works with.
struct Search<'a, 'budget> {
    net: &'a Net,
    finds: Finds,
    proof: Proof<'a>,
    work: &'a mut Work<'budget>,
}

impl Search<'_, '_> {
    /// A step of work is one claim.
    fn pay_for(&mut self, trail: &Trail) -> Result<(), OutOfWork> {
        self.work.spend(trail.claim_count() as u64)
    }

    /// Offers that `start` is wrong, if its trail clashes.
    fn offer_contradiction(&mut self, technique: Technique, start: Claim, trail: &Trail) {
        let Some(clash) = trail.clash() else { return };
        if trail.depth(clash) + trail.depth(!clash) <= self.finds.longest_for(!start, technique) {
            self.proof.trace_clash(trail, clash);
            self.finds.offer(!start, technique, self.proof.length(), &self.proof);
        }
    }

    /// Offers what follows from each member of a group, for the groups whose first is `node`.
    /// `trails` has each candidate's.
    fn offer_for_groups_from(&mut self, technique: Technique, node: Node, trails: &[Trail]) {
        for &group in self.net.groups_of(node) {
            let members = self.net.members(group);
            if members[0] == node {
                let cases = members.iter().map(|&member| &trails[usize::from(member)]);
                self.offer_common_claims(technique, cases, Some(group));
            }
        }
    }

    /// Offers the claims that follow in each of the cases, which may be the members of a group.
    fn offer_common_claims<'t>(
        &mut self,
        technique: Technique,
        cases: impl Iterator<Item = &'t Trail<'t>> + Clone,
        group: Option<Group>,
    ) {
        let Some(shortest) = cases.clone().min_by_key(|case| case.claim_count()) else { return };
        for claim in shortest.claims().filter(|&claim| cases.clone().all(|case| case.holds(claim)))
        {
            let longest = self.finds.longest_for(claim, technique);
            if cases.clone().map(|case| case.depth(claim)).sum::<usize>() > longest {
                continue;
            }
            self.proof.clear();
            for case in cases.clone() {
                if self.proof.length() <= longest {
                    self.proof.add_chain(case, claim);
                }
            }
            if let Some(group) = group {
                self.proof.add_premise(group);
            }
            self.finds.offer(claim, technique, self.proof.length(), &self.proof);
        }
    }
}
