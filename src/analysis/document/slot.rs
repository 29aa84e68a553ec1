//! A block in its document, with what is known of its grids.

use super::BlockId;
use super::earliest::Member;
use super::queue::Progress;
use crate::analysis::facts::{Class, Facts, Need, may_be_duplicate};
use crate::sudoku::Puzzle;
use crate::syntax::{Block, Context, read_block};
use std::collections::HashMap;
use std::sync::Arc;

/// A block that was just read.
pub(super) struct Reading {
    pub block: Block,
    /// How many bytes from its start the reader looked at.
    pub seen: usize,
}

impl Reading {
    /// Reads the block at the start of a text.
    pub fn of(text: &str, context: &mut Context) -> Self {
        let (block, seen) = read_block(text, context);
        Self { block, seen }
    }

    /// How far the reader looked past the end of the block.
    pub fn look_ahead(&self) -> usize {
        self.seen.saturating_sub(self.block.text.len())
    }
}

#[derive(Clone)]
pub(super) struct Slot {
    pub id: BlockId,
    pub block: Arc<Block>,
    /// For each grid.
    pub facts: Box<[Facts]>,
    /// As in its [`Reading`].
    pub seen: u32,
}

impl Slot {
    /// The grids that wait for this.
    pub fn lacking(&self, need: Need) -> impl Iterator<Item = usize> {
        (0..self.facts.len()).filter(move |&grid| self.facts[grid].lacks(need, &self.block, grid))
    }

    /// As long as no job has taken it.
    pub fn progress(&self) -> Progress {
        let next = Need::ALL.into_iter().find(|&need| self.lacking(need).next().is_some());
        next.map_or(Progress::Done, Progress::Waiting)
    }

    pub fn member(&self, grid: usize) -> Member {
        Member { block: self.id, grid: grid as u32 }
    }

    pub fn name(&self) -> Option<(Box<str>, Member)> {
        Some((self.block.name()?.into(), self.member(0)))
    }

    pub fn classes(&self) -> impl Iterator<Item = (Class, Member)> {
        let facts = self.facts.iter().enumerate();
        facts.filter_map(|(grid, facts)| Some((facts.class?, self.member(grid))))
    }
}

/// What the blocks that an edit replaces pass on to those that take their place.
pub(super) struct Inheritance<'a> {
    /// The facts of grids that depend on nothing else.
    by_puzzle: HashMap<&'a Puzzle, &'a Facts>,
    /// The old blocks, if there are as many new ones.
    predecessors: Option<&'a [Slot]>,
}

impl<'a> Inheritance<'a> {
    pub fn new(old: &'a [Slot], new_count: usize) -> Self {
        let mut by_puzzle = HashMap::new();
        for slot in old {
            for (grid, facts) in slot.facts.iter().enumerate() {
                if may_be_duplicate(&slot.block, grid) {
                    by_puzzle.extend(slot.block.intact(grid).map(|body| (&body.puzzle, facts)));
                }
            }
        }
        Self { by_puzzle, predecessors: (old.len() == new_count).then_some(old) }
    }

    /// The facts for a grid of the new block with this index among the new ones.
    pub fn facts(&self, index: usize, block: &Block, grid: usize) -> Facts {
        let Some(body) = block.intact(grid) else { return Facts::default() };
        if may_be_duplicate(block, grid)
            && let Some(&known) = self.by_puzzle.get(&body.puzzle)
        {
            return known.clone();
        }
        let mut facts = Facts::at_a_glance(block, grid);
        // The verdict from before the edit stays on show until the new one is there.
        if let Some(predecessor) = self.predecessors.map(|old| &old[index])
            && predecessor.block.intact(grid).is_some_and(|old| old.shape() == body.shape())
            && facts.lacks(Need::Verdict, block, grid)
        {
            facts.solved = predecessor.facts[grid].solved.clone();
        }
        facts
    }
}
