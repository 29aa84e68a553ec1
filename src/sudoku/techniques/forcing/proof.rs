//! The claims that a conclusion rests on, whose number is what the scale measures.

use super::net::{Group, Net};
use super::trail::{Cause, Trail};
use crate::sudoku::claim::Claim;

/// Chains from one or more suppositions. It is reused, so that measuring allocates nothing.
pub struct Proof<'a> {
    net: &'a Net,
    /// Each chain's claims, from its end backwards. A claim that two chains share is there twice.
    claims: Vec<Claim>,
    /// The groups that are relied on to have no further members.
    premises: Vec<Group>,
    /// The fingerprint and length of each lemma. One that two chains share is there once.
    lemmas: Vec<(u64, usize)>,
    /// For each claim, the number of the last chain that had it.
    last_in: Vec<u32>,
    chains: u32,
}

impl<'a> Proof<'a> {
    pub fn new(net: &'a Net) -> Self {
        let last_in = vec![0; net.claim_count()];
        Self { net, claims: vec![], premises: vec![], lemmas: vec![], last_in, chains: 0 }
    }

    pub fn clear(&mut self) {
        self.claims.clear();
        self.premises.clear();
        self.lemmas.clear();
    }

    /// Adds the chain from the trail's supposition to `end`.
    pub fn add_chain(&mut self, trail: &Trail, end: Claim) {
        self.chains += 1;
        let mut traced = self.claims.len();
        self.claims.push(end);
        while let Some(&claim) = self.claims.get(traced) {
            traced += 1;
            match trail.cause(claim) {
                Cause::Supposition | Cause::Rival(_) => {}
                Cause::LastIn(group) => self.premises.push(group),
                Cause::Lemma(index) => {
                    let lemma = trail.lemma(index);
                    if !self.lemmas.contains(&(lemma.fingerprint, lemma.length)) {
                        self.lemmas.push((lemma.fingerprint, lemma.length));
                    }
                }
            }
            trail.for_each_reason(claim, |reason| {
                if std::mem::replace(&mut self.last_in[reason.index()], self.chains) != self.chains
                {
                    self.claims.push(reason);
                }
            });
        }
    }

    /// Starts again with the chains to both sides of the trail's clash.
    pub fn trace_clash(&mut self, trail: &Trail, clash: Claim) {
        self.clear();
        self.add_chain(trail, clash);
        self.add_chain(trail, !clash);
    }

    pub fn add_claim(&mut self, claim: Claim) {
        self.claims.push(claim);
    }

    pub fn add_premise(&mut self, group: Group) {
        self.premises.push(group);
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn premises(&self) -> &[Group] {
        &self.premises
    }

    /// The number of its claims, and of those in its lemmas.
    pub fn length(&self) -> usize {
        self.claims.len() + self.lemmas.iter().map(|&(_, length)| length).sum::<usize>()
    }

    /// The same for the same chains in any net of the puzzle.
    pub fn fingerprint(&self) -> u64 {
        /// Odd, and with its bits well mixed.
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        self.claims.iter().fold(0, |hash: u64, claim| {
            let (cell, digit) = self.net.cell_and_digit(claim.candidate());
            let code = cell << 6 | digit << 1 | usize::from(claim.is_truth());
            (hash.rotate_left(5) ^ code as u64).wrapping_mul(MULTIPLIER)
        })
    }
}
