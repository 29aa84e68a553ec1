//! Where to guess next: in a small group that took part in recent dead ends.

use super::cover::{Candidate, Cover, Group};
use super::trail::Trail;
use crate::sudoku::claim::Claim;

/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.03;
/// Everything is divided by this once the increment passes it, long before it could overflow.
const RESCALE_AT: f32 = 1e20;
/// Keeps clear of subnormal numbers, which are slow.
const LEAST_BLAME: f32 = 1e-10;

pub struct Guessing {
    group_blame: Vec<f32>,
    candidate_blame: Vec<f32>,
    increment: f32,
    /// Choosing these again keeps the parts of the grid that had worked out.
    was_chosen: Vec<bool>,
}

impl Guessing {
    pub fn new(cover: &Cover) -> Self {
        Self {
            group_blame: vec![1.0; cover.group_count()],
            candidate_blame: vec![0.0; cover.candidate_count()],
            increment: 1.0,
            was_chosen: vec![false; cover.candidate_count()],
        }
    }

    #[inline]
    pub fn blame(&mut self, cover: &Cover, candidate: Candidate) {
        self.candidate_blame[usize::from(candidate)] += self.increment;
        for group in cover.groups_of(candidate) {
            self.group_blame[usize::from(group)] += self.increment;
        }
    }

    /// Makes all the blame so far count for less than the next.
    pub fn age(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            self.increment /= RESCALE_AT;
            for blame in self.group_blame.iter_mut().chain(&mut self.candidate_blame) {
                *blame = (*blame / RESCALE_AT).max(LEAST_BLAME);
            }
        }
    }

    /// Notes a claim that is being taken back.
    pub fn remember(&mut self, claim: Claim) {
        self.was_chosen[usize::from(claim.candidate())] = claim.is_truth();
    }

    /// `None` once every group is down to one member.
    pub fn next(&self, cover: &Cover, trail: &Trail) -> Option<Claim> {
        let (mut best, mut best_score) = (None, 0.0);
        for (group, (tally, blame)) in trail.tallies.iter().zip(&self.group_blame).enumerate() {
            // No count reaches the length: the remainder only spares a bounds check.
            let score = blame * SMALLNESS[tally.count() as usize % SMALLNESS.len()];
            if score > best_score {
                (best, best_score) = (Some(group as Group), score);
            }
        }
        let open = cover.members(best?).iter().copied().filter(|&member| trail.is_open(member));
        let appeal = |&member: &Candidate| {
            let member = usize::from(member);
            // The bits of positive floats sort as the floats do.
            (self.was_chosen[member], self.candidate_blame[member].to_bits())
        };
        open.max_by_key(appeal).map(Claim::truth_of)
    }
}

/// The weight of a group by its number of members; 0 for a settled one.
const SMALLNESS: [f32; 32] = {
    let mut weights = [0.0; 32];
    let mut count = 2;
    while count < weights.len() {
        weights[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    weights
};
