//! Takes the attempts in order, drops the repeats, and says when to stop.
//!
//! Its limits are no seconds, so that a seed gives the same result on every machine.

use crate::analysis::Shortfall;
use crate::sudoku::generator::{Clues, Design};
use crate::sudoku::{Grid, Puzzle, Shape};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// With a pattern or with rules one attempt may take seconds, so the solver's steps count too.
const MOST_VAIN_EFFORT: u64 = 2_000_000_000;

/// How many attempts in a row may give no new puzzle.
fn most_misses(shape: Shape) -> usize {
    match shape.size() {
        ..=9 => 50_000,
        12 => 2_000,
        _ => 200,
    }
}

pub struct Trial {
    pub outcome: Yield,
    pub effort: u64,
}

pub enum Yield {
    Made {
        puzzle: Puzzle,
        /// What its disguises share.
        representative: Grid,
    },
    /// A puzzle that doesn't meet the criteria.
    Unwanted,
    Nothing,
}

pub struct Harvest {
    wanted: usize,
    shape: Shape,
    /// Whether the puzzles are classic and thinned. An attempt then fails only at a size at which
    /// all do.
    is_plain: bool,
    /// A hash for each puzzle, since there may be millions.
    seen: HashSet<u64>,
    since_last: Misses,
    pub shortfall: Option<Shortfall>,
}

#[derive(Default)]
struct Misses {
    count: usize,
    /// How many of them were earlier puzzles, and how many failed the criteria.
    repeats: usize,
    unwanted: usize,
    effort: u64,
}

impl Harvest {
    pub fn new(wanted: usize, design: &Design) -> Self {
        Self {
            wanted,
            shape: design.shape,
            is_plain: design.rules.is_classic() && matches!(design.clues, Clues::Thinned { .. }),
            seen: HashSet::new(),
            since_last: Misses::default(),
            shortfall: None,
        }
    }

    pub fn made(&self) -> usize {
        self.seen.len()
    }

    pub fn is_over(&self) -> bool {
        self.made() == self.wanted || self.shortfall.is_some()
    }

    /// Gives the puzzle, if it is a new one and is still wanted.
    pub fn take(&mut self, Trial { outcome, effort }: Trial) -> Option<Puzzle> {
        match outcome {
            _ if self.is_over() => return None,
            Yield::Made { puzzle, representative } => {
                let mut hasher = DefaultHasher::new();
                representative.hash(&mut hasher);
                if self.seen.insert(hasher.finish()) {
                    self.since_last = Misses::default();
                    if puzzle.grid().clue_count() == 0 && !self.is_over() {
                        self.shortfall = Some(Shortfall::RulesSuffice);
                    }
                    return Some(puzzle);
                }
                self.since_last.repeats += 1;
            }
            Yield::Unwanted => self.since_last.unwanted += 1,
            Yield::Nothing if self.is_plain => {
                self.shortfall = Some(Shortfall::NotMinimal(self.shape));
                return None;
            }
            Yield::Nothing => {}
        }
        self.note_miss(effort);
        None
    }

    fn note_miss(&mut self, effort: u64) {
        self.since_last.count += 1;
        self.since_last.effort += effort;
        let (Misses { count: tries, repeats, unwanted, effort }, made) =
            (&self.since_last, self.made());
        if *tries < most_misses(self.shape) && (self.is_plain || *effort < MOST_VAIN_EFFORT) {
            return;
        }
        self.shortfall = Some(match (repeats, unwanted) {
            (1.., _) => Shortfall::NoMore { made, tries: *tries },
            (0, 1..) => Shortfall::Unmet { made, tries: *tries },
            (0, 0) => Shortfall::NeverUnique { made, tries: *tries },
        });
    }
}
