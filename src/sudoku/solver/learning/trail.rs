//! What the search holds true at the moment, in order, and why.

use super::cover::{Candidate, Cover, Group};
use crate::sudoku::claim::Claim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A guess, or a fact that is never traced further back.
    Assumed,
    /// This candidate was chosen from a shared group.
    Rival(Candidate),
    /// All the others of this group were dropped.
    LastOf(Group),
    /// All the other claims of this learned clause are false.
    Clause(u32),
}

/// A group's members that aren't dropped: their number in the top byte, and below it their sum,
/// which names the last one without a scan.
#[derive(Clone, Copy)]
pub struct Tally(u32);

impl Tally {
    const COUNT_SHIFT: u32 = 24;

    /// What one member adds.
    fn share(candidate: Candidate) -> u32 {
        1 << Self::COUNT_SHIFT | u32::from(candidate)
    }

    pub fn count(self) -> u32 {
        self.0 >> Self::COUNT_SHIFT
    }

    /// The member of a group that has just one.
    pub fn last(self) -> Candidate {
        self.0 as Candidate
    }
}

/// When and why a candidate was chosen or dropped.
#[derive(Clone, Copy)]
struct Origin {
    level: u32,
    reason: Reason,
}

pub struct Trail {
    pub claims: Vec<Claim>,
    /// By group.
    pub tallies: Vec<Tally>,
    /// Where each guess stands in `claims`. A claim's level is the number of guesses up to it.
    guesses: Vec<usize>,
    /// By claim.
    holds: Vec<bool>,
    /// By candidate.
    origins: Vec<Origin>,
}

impl Trail {
    pub fn new(cover: &Cover) -> Self {
        let tally = |group| Tally(cover.members(group).iter().copied().map(Tally::share).sum());
        Self {
            claims: Vec::with_capacity(cover.candidate_count()),
            tallies: (0..cover.group_count() as Group).map(tally).collect(),
            guesses: Vec::new(),
            holds: vec![false; 2 * cover.candidate_count()],
            origins: vec![Origin { level: 0, reason: Reason::Assumed }; cover.candidate_count()],
        }
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub fn is_open(&self, candidate: Candidate) -> bool {
        !self.holds(Claim::truth_of(candidate)) && !self.holds(Claim::denial_of(candidate))
    }

    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    pub fn level_of(&self, claim: Claim) -> usize {
        self.origins[usize::from(claim.candidate())].level as usize
    }

    pub fn reason_of(&self, claim: Claim) -> Reason {
        self.origins[usize::from(claim.candidate())].reason
    }

    pub fn last_guess(&self) -> Option<Claim> {
        self.guesses.last().map(|&place| self.claims[place])
    }

    pub fn guess(&mut self, cover: &Cover, claim: Claim) {
        self.guesses.push(self.claims.len());
        self.push(cover, claim, Reason::Assumed);
    }

    #[inline]
    pub fn push(&mut self, cover: &Cover, claim: Claim, reason: Reason) {
        let candidate = claim.candidate();
        self.holds[claim.index()] = true;
        self.origins[usize::from(candidate)] = Origin { level: self.level() as u32, reason };
        self.claims.push(claim);
        if !claim.is_truth() {
            for group in cover.groups_of(candidate) {
                self.tallies[usize::from(group)].0 -= Tally::share(candidate);
            }
        }
    }

    /// Takes back every claim above `level`.
    pub fn undo_to(&mut self, cover: &Cover, level: usize, mut undone: impl FnMut(Claim)) {
        let Some(&start) = self.guesses.get(level) else { return };
        self.guesses.truncate(level);
        for claim in self.claims.drain(start..) {
            self.holds[claim.index()] = false;
            if !claim.is_truth() {
                for group in cover.groups_of(claim.candidate()) {
                    self.tallies[usize::from(group)].0 += Tally::share(claim.candidate());
                }
            }
            undone(claim);
        }
    }
}
