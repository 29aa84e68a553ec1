//! The solver for every shape: a search that learns a clause from each dead end.
//!
//! Learning is what gets it out of the sparse grids in which plain backtracking
//! meets one contradiction again under millions of unrelated guesses.
//!
//! Each claim on the trail is a guess, or is forced by earlier ones. A dead end is traced back
//! through those reasons to claims that can't all hold, and the clause says just that. It follows
//! from the rules and the clues, so it never rules out a solution that is still to be found, and
//! forgetting it costs only time.

mod clauses;
mod cover;
mod guessing;
mod trail;

use super::Question;
use crate::sudoku::Grid;
use crate::sudoku::claim::Claim;
use crate::sudoku::work::{OutOfWork, Work};
use clauses::Clauses;
use cover::{Cover, Group};
use guessing::Guessing;
use trail::{Reason, Trail};

const DEAD_ENDS_PER_RESTART: u32 = 100;
/// With more clauses than the limit, a restart forgets half of them and raises the limit.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_RAISE: usize = 100;

// What the parts of the search cost, roughly in proportion to their time.
const SETUP_STEPS_PER_CELL: u64 = 8;
const SETUP_STEPS_PER_CANDIDATE: u64 = 6;
const STEPS_PER_CLAIM: u64 = 8;
const STEPS_PER_CAUSE_TRACED: u64 = 2;
const STEPS_PER_CAUSE_CHECKED: u64 = 8;
const GROUPS_SCANNED_PER_STEP: u64 = 4;

/// A claim that the reason demands, though its opposite holds.
struct DeadEnd {
    claim: Claim,
    reason: Reason,
}

/// Claims that together lead to a dead end.
struct Diagnosis {
    /// The only one from the latest level.
    culprit: Claim,
    earlier: Vec<Claim>,
}

/// Shows the solutions to `wants_more` until it returns false or none is left.
pub fn for_each_solution(
    question: Question,
    work: &mut Work,
    mut wants_more: impl FnMut(&Search, &mut Work) -> bool,
) -> Result<(), OutOfWork> {
    let Some(mut search) = Search::new(question, work)? else { return Ok(()) };
    while search.solve(work)? {
        if !wants_more(&search, work) || !search.reverse_last_guess() {
            break;
        }
    }
    Ok(())
}

pub struct Search {
    cover: Cover,
    trail: Trail,
    clauses: Clauses,
    guessing: Guessing,
    /// How many claims of the trail have had their consequences drawn.
    propagated: usize,
    /// The trail up to this level records which solutions were already given,
    /// so it is only taken back one guess at a time.
    floor: usize,
    /// Since the last restart.
    dead_ends: u32,
    clause_limit: usize,
    /// By claim: whether it is among the causes of the dead end being traced.
    is_cause: Vec<bool>,
    /// Work done and not yet paid for.
    steps: u64,
}

impl Search {
    /// `None` if it is plain that there is no solution.
    fn new(question: Question, work: &mut Work) -> Result<Option<Self>, OutOfWork> {
        work.spend(SETUP_STEPS_PER_CELL * question.grid.shape().cell_count() as u64)?;
        let Some(cover) = Cover::new(question) else { return Ok(None) };
        work.spend(SETUP_STEPS_PER_CANDIDATE * cover.candidate_count() as u64)?;
        let mut trail = Trail::new(&cover);
        for group in 0..cover.group_count() as Group {
            match *cover.members(group) {
                [] => return Ok(None),
                [only] if trail.is_open(only) => {
                    trail.push(&cover, Claim::truth_of(only), Reason::Assumed);
                }
                _ => {}
            }
        }
        Ok(Some(Self {
            trail,
            clauses: Clauses::default(),
            guessing: Guessing::new(&cover),
            propagated: 0,
            floor: 0,
            dead_ends: 0,
            clause_limit: FIRST_CLAUSE_LIMIT,
            is_cause: vec![false; 2 * cover.candidate_count()],
            steps: 0,
            cover,
        }))
    }

    /// Moves on to a solution that wasn't given before; false when there is none left.
    fn solve(&mut self, work: &mut Work) -> Result<bool, OutOfWork> {
        loop {
            let propagated = self.propagate();
            work.spend(std::mem::take(&mut self.steps))?;
            match propagated {
                Err(dead_end) if self.trail.level() > self.floor => self.learn(dead_end),
                Err(_) => {
                    if !self.reverse_last_guess() {
                        return Ok(false);
                    }
                }
                Ok(()) if self.dead_ends >= DEAD_ENDS_PER_RESTART => self.restart(),
                Ok(()) => {
                    self.steps += self.cover.group_count() as u64 / GROUPS_SCANNED_PER_STEP;
                    let Some(claim) = self.guessing.next(&self.cover, &self.trail) else {
                        return Ok(true);
                    };
                    self.trail.guess(&self.cover, claim);
                }
            }
        }
    }

    /// The solution at which the search stands.
    pub fn solution(&self) -> Grid {
        let choices = self.trail.claims.iter().filter(|claim| claim.is_truth());
        self.cover.grid_with(choices.map(|claim| claim.candidate()))
    }

    /// Draws the consequences of each new claim: a choice drops its rivals, a group's last member
    /// is chosen, and a clause's last hope comes true.
    fn propagate(&mut self) -> Result<(), DeadEnd> {
        let Self { cover, trail, clauses, steps, .. } = self;
        while let Some(&claim) = trail.claims.get(self.propagated) {
            self.propagated += 1;
            *steps += STEPS_PER_CLAIM;
            let candidate = claim.candidate();
            for group in cover.groups_of(candidate) {
                let tally = trail.tallies[usize::from(group)];
                if claim.is_truth() && tally.count() > 1 {
                    for &rival in cover.members(group).iter().filter(|&&other| other != candidate) {
                        let dropped = Claim::denial_of(rival);
                        if trail.holds(!dropped) {
                            return Err(DeadEnd {
                                claim: dropped,
                                reason: Reason::Rival(candidate),
                            });
                        } else if !trail.holds(dropped) {
                            trail.push(cover, dropped, Reason::Rival(candidate));
                        }
                    }
                } else if tally.count() == 0 {
                    return Err(DeadEnd { claim: !claim, reason: Reason::LastOf(group) });
                } else if tally.count() == 1 && trail.is_open(tally.last()) {
                    trail.push(cover, Claim::truth_of(tally.last()), Reason::LastOf(group));
                }
            }
            if let Err(clause) = clauses.propagate(cover, trail, !claim, steps) {
                return Err(DeadEnd { claim: !claim, reason: Reason::Clause(clause) });
            }
        }
        Ok(())
    }

    /// Appends the claims which, for this reason, force `claim`.
    fn causes(&self, claim: Claim, reason: Reason, causes: &mut Vec<Claim>) {
        match reason {
            Reason::Assumed => {}
            Reason::Rival(rival) => causes.push(Claim::truth_of(rival)),
            Reason::LastOf(group) => {
                let others = self.cover.members(group).iter().filter(|&&m| m != claim.candidate());
                causes.extend(others.map(|&other| Claim::denial_of(other)));
            }
            Reason::Clause(clause) => {
                let others = self.clauses.claims(clause).iter().filter(|&&other| other != claim);
                causes.extend(others.map(|&other| !other));
            }
        }
    }

    /// Traces a dead end back until a single claim of the latest level leads to it.
    fn trace(&mut self, DeadEnd { claim, reason }: DeadEnd) -> Diagnosis {
        let (mut earlier, mut causes) = (Vec::new(), vec![!claim]);
        self.causes(claim, reason, &mut causes);
        let (mut untraced, mut place) = (0, self.trail.claims.len());
        loop {
            self.steps += STEPS_PER_CAUSE_TRACED * causes.len() as u64;
            for cause in causes.drain(..) {
                let level = self.trail.level_of(cause);
                // What holds without any guess needn't be named.
                if level == 0 || self.is_cause[cause.index()] {
                    continue;
                }
                self.is_cause[cause.index()] = true;
                self.guessing.blame(&self.cover, cause.candidate());
                if level == self.trail.level() {
                    untraced += 1;
                } else {
                    earlier.push(cause);
                }
            }
            let latest = loop {
                place -= 1;
                if std::mem::take(&mut self.is_cause[self.trail.claims[place].index()]) {
                    break self.trail.claims[place];
                }
            };
            untraced -= 1;
            if untraced == 0 {
                return Diagnosis { culprit: latest, earlier: self.without_implied(earlier) };
            }
            self.causes(latest, self.trail.reason_of(latest), &mut causes);
        }
    }

    /// Leaves out the causes that follow from the others, and clears `is_cause`.
    fn without_implied(&mut self, all: Vec<Claim>) -> Vec<Claim> {
        let (mut needed, mut causes) = (all.clone(), Vec::new());
        needed.retain(|&claim| {
            causes.clear();
            // At or below the floor a claim has outlived restarts, so its reason may name a clause
            // that `forget_half` has renumbered.
            if self.trail.level_of(claim) > self.floor {
                self.causes(claim, self.trail.reason_of(claim), &mut causes);
            }
            let is_new = |&c: &Claim| !self.is_cause[c.index()] && self.trail.level_of(c) > 0;
            causes.is_empty() || causes.iter().any(is_new)
        });
        self.steps += STEPS_PER_CAUSE_CHECKED * all.len() as u64;
        for claim in all {
            self.is_cause[claim.index()] = false;
        }
        needed
    }

    /// Records that the causes of a dead end can't all hold, and jumps back to where that matters.
    fn learn(&mut self, dead_end: DeadEnd) {
        let Diagnosis { culprit, mut earlier } = self.trace(dead_end);
        self.guessing.age();
        self.dead_ends += 1;
        let level_of = |&claim: &Claim| self.trail.level_of(claim);
        earlier.sort_by_key(|claim| std::cmp::Reverse(level_of(claim)));
        let spread = earlier.chunk_by(|a, b| level_of(a) == level_of(b)).count();
        self.undo_to(earlier.first().map_or(0, level_of).max(self.floor));
        let reason = if earlier.is_empty() {
            Reason::Assumed
        } else {
            let claims = [culprit].into_iter().chain(earlier).map(|claim| !claim).collect();
            Reason::Clause(self.clauses.add(&self.cover, claims, spread))
        };
        self.trail.push(&self.cover, !culprit, reason);
    }

    /// Starts afresh with what was learned, since early guesses knew the least.
    fn restart(&mut self) {
        self.dead_ends = 0;
        self.undo_to(self.floor);
        if self.clauses.count() > self.clause_limit {
            self.clauses.forget_half(&self.cover);
            self.clause_limit += CLAUSE_LIMIT_RAISE;
        }
    }

    /// Everything under the last guess has been seen: assumes its opposite. False if none is left.
    fn reverse_last_guess(&mut self) -> bool {
        let Some(guess) = self.trail.last_guess() else { return false };
        self.floor = self.trail.level() - 1;
        self.undo_to(self.floor);
        self.trail.push(&self.cover, !guess, Reason::Assumed);
        true
    }

    fn undo_to(&mut self, level: usize) {
        self.trail.undo_to(&self.cover, level, |claim| self.guessing.remember(claim));
        self.propagated = self.propagated.min(self.trail.claims.len());
    }
}
