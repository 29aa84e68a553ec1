//! The conclusions of one search, each with its easiest proof, and how long a proof may still be.

use super::net::{Group, Net};
use super::proof::Proof;
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::scale::{Adjustment, Difficulty, Technique};

#[derive(Clone)]
pub struct Find {
    pub conclusion: Claim,
    pub technique: Technique,
    pub difficulty: Difficulty,
    pub length: usize,
    /// As in its [`Proof`].
    pub premises: Vec<Group>,
    pub fingerprint: u64,
}

#[derive(Clone, Copy)]
pub enum Wanted {
    /// Those that can't raise a rating which has come this far, or else the easiest.
    Easiest {
        reached: Difficulty,
    },
    All,
}

pub struct Finds {
    wanted: Wanted,
    /// Nothing harder is wanted.
    ceiling: Difficulty,
    /// By conclusion.
    easiest: Vec<Option<Box<Find>>>,
}

impl Finds {
    pub fn new(net: &Net, wanted: Wanted) -> Self {
        Self { wanted, ceiling: Difficulty::TOP, easiest: vec![None; net.claim_count()] }
    }

    /// The greatest length at which the technique's proofs are still wanted.
    pub fn longest(&self, technique: Technique) -> usize {
        technique.longest_chain_within(self.ceiling)
    }

    /// The same, for proofs of one conclusion.
    pub fn longest_for(&self, conclusion: Claim, technique: Technique) -> usize {
        let Some(known) = &self.easiest[conclusion.index()] else { return self.longest(technique) };
        match self.wanted {
            Wanted::Easiest { reached } if known.difficulty <= reached => 0,
            _ if known.technique == technique => self.longest(technique).min(known.length - 1),
            _ => technique.longest_chain_within(self.ceiling.min(known.difficulty)),
        }
    }

    pub fn offer(&mut self, conclusion: Claim, technique: Technique, length: usize, proof: &Proof) {
        if length > self.longest_for(conclusion, technique) {
            return;
        }
        let difficulty = technique.difficulty().adjusted(Adjustment::ChainOf { claims: length });
        let known = &mut self.easiest[conclusion.index()];
        if known
            .as_ref()
            .is_some_and(|known| (known.difficulty, known.length) <= (difficulty, length))
        {
            return;
        }
        let (premises, fingerprint) = (proof.premises().to_vec(), proof.fingerprint());
        *known = Some(Box::new(Find {
            conclusion,
            technique,
            difficulty,
            length,
            premises,
            fingerprint,
        }));
        if let Wanted::Easiest { reached } = self.wanted {
            self.ceiling = self.ceiling.min(difficulty.max(reached));
        }
    }

    /// The easiest first.
    pub fn into_sorted(self) -> Vec<Find> {
        let finds = self.easiest.into_iter().flatten().map(|find| *find);
        let mut finds: Vec<Find> = finds.filter(|find| find.difficulty <= self.ceiling).collect();
        finds.sort_by_key(|find| (find.difficulty, find.length));
        finds
    }
}
