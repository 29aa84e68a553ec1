//! What the search has learned: lists of claims of which at least one holds.

use super::cover::Cover;
use super::trail::{Reason, Trail};
use crate::sudoku::claim::Claim;

const STEPS_PER_CLAUSE_READ: u64 = 6;

struct Clause {
    /// The first two are watched: the clause matters only once one of them is false.
    claims: Box<[Claim]>,
    /// How many levels its claims came from. Fewer makes it more useful.
    spread: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// One of its claims. While that holds, the clause needn't be read.
    shortcut: Claim,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    /// By claim. Empty until the first clause, since most searches learn none.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn count(&self) -> usize {
        self.clauses.len()
    }

    pub fn claims(&self, clause: u32) -> &[Claim] {
        &self.clauses[clause as usize].claims
    }

    /// Takes two claims or more.
    pub fn add(&mut self, cover: &Cover, claims: Box<[Claim]>, spread: usize) -> u32 {
        let clause = self.clauses.len() as u32;
        self.watches.resize_with(2 * cover.candidate_count(), Vec::new);
        self.watches[claims[0].index()].push(Watch { clause, shortcut: claims[1] });
        self.watches[claims[1].index()].push(Watch { clause, shortcut: claims[0] });
        self.clauses.push(Clause { claims, spread });
        clause
    }

    /// Keeps the better half. The numbers change, so no reason may be traced to an older one.
    pub fn forget_half(&mut self, cover: &Cover) {
        let mut clauses = std::mem::take(&mut self.clauses);
        // Of two with the same spread, the newer stays.
        clauses.reverse();
        clauses.sort_by_key(|clause| clause.spread);
        clauses.truncate(clauses.len() / 2);
        for watches in &mut self.watches {
            watches.clear();
        }
        for clause in clauses {
            self.add(cover, clause.claims, clause.spread);
        }
    }

    /// Draws the consequences of a claim's turning false. The error is a clause that now fails.
    #[inline]
    pub fn propagate(
        &mut self,
        cover: &Cover,
        trail: &mut Trail,
        failed: Claim,
        steps: &mut u64,
    ) -> Result<(), u32> {
        if self.watches.get(failed.index()).is_none_or(Vec::is_empty) {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let mut result = Ok(());
        *steps += watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.holds(watch.shortcut) || result.is_err() {
                return true;
            }
            *steps += STEPS_PER_CLAUSE_READ;
            let claims = &mut self.clauses[watch.clause as usize].claims;
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            watch.shortcut = claims[0];
            if trail.holds(claims[0]) {
                return true;
            }
            // The watch moves on to any claim that may still hold.
            if let Some(spare) = claims[2..].iter().position(|&claim| !trail.holds(!claim)) {
                claims.swap(1, spare + 2);
                self.watches[claims[1].index()].push(*watch);
                return false;
            }
            if trail.holds(!claims[0]) {
                result = Err(watch.clause);
            } else {
                trail.push(cover, claims[0], Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[failed.index()] = watches;
        result
    }
}
