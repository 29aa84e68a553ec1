//! The search for one pattern: it keeps the smallest find, and bounds the work.

use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::chains::{Graph, Kind};
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON, STOP};
use std::cmp::Reverse;

/// The most that one pattern may spend on one board, which few boards come near. It bounds the wait
/// for a cancelled hint, and leaves work for the chains. A step is about one operation on one word
/// of a set of cells.
const MOST_STEPS: u64 = 3_000_000;

/// What it costs to put one inference into a graph of chains, for each word of a set of cells.
const STEPS_PER_INFERENCE: usize = 20;

/// Lower is better: the smallest find, and of those the one that removes most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    size: usize,
    removal_count: Reverse<usize>,
}

pub struct Search {
    steps: u64,
    most_steps: u64,
    /// Tests look at every find, and not just the best.
    keeps_every_find: bool,
    to_beat: Option<Merit>,
    /// The best comes last.
    finds: Vec<Deduction>,
}

impl Search {
    pub fn for_smallest(steps_left: u64) -> Self {
        let most_steps = steps_left.min(MOST_STEPS);
        Self { steps: 0, most_steps, keeps_every_find: false, to_beat: None, finds: Vec::new() }
    }

    #[cfg(test)]
    pub fn for_every() -> Self {
        Self { keeps_every_find: true, ..Self::for_smallest(MOST_STEPS) }
    }

    /// Says to stop once the search has taken too many.
    pub fn spend(&mut self, steps: usize) -> Flow {
        self.steps += steps as u64;
        if self.steps > self.most_steps { STOP } else { GO_ON }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// A find of a greater size would not be kept.
    pub fn largest_wanted(&self) -> usize {
        self.to_beat.map_or(usize::MAX, |merit| merit.size)
    }

    /// Builds and keeps a find if it removes something and is the best so far. `size` is how much
    /// a person must look at, usually in cells.
    pub fn offer(&mut self, size: usize, removal_count: usize, build: impl FnOnce() -> Deduction) {
        let merit = Merit { size, removal_count: Reverse(removal_count) };
        if removal_count == 0 || self.to_beat.is_some_and(|to_beat| merit >= to_beat) {
            return;
        }
        if !self.keeps_every_find {
            self.to_beat = Some(merit);
        }
        self.finds.push(build());
    }

    /// Offers the shortest chain of a kind between each two ends.
    pub fn offer_chains<const W: usize>(&mut self, board: &Board<W>, kind: Kind) -> Flow {
        let graph = Graph::of_kind(board, kind);
        self.spend(graph.len() * STEPS_PER_INFERENCE * W)?;
        for start in 0..graph.len() {
            let steps = graph.search(start, self.largest_wanted(), |chain| {
                self.offer(chain.length(), chain.removal_count, || graph.deduction(&chain));
            });
            self.spend(steps)?;
        }
        GO_ON
    }

    pub fn into_finds(self) -> Vec<Deduction> {
        self.finds
    }
}
