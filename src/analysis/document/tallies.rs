//! How many diagnostics each block has, so that neither their total nor the few that are shown
//! need a pass over the text.

use super::BlockId;
use super::flags::Flags;
use std::ops::Range;

const HAS_DIAGNOSTICS: u8 = 1;

#[derive(Clone, Default)]
pub(super) struct Tallies {
    counts: Vec<u32>,
    flags: Flags,
    total: usize,
    /// Blocks whose diagnostics may have changed since they were last counted.
    pub outdated: Vec<BlockId>,
}

impl Tallies {
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn set(&mut self, index: usize, count: usize) {
        let old = std::mem::replace(&mut self.counts[index], count as u32);
        self.total = self.total + count - old as usize;
        self.flags.replace(index, if count > 0 { HAS_DIAGNOSTICS } else { 0 });
    }

    /// The blocks that have diagnostics, nearest to the one at `centre` first.
    pub fn nearest(&self, centre: usize) -> impl Iterator<Item = usize> {
        self.flags.nearest(HAS_DIAGNOSTICS, centre)
    }

    /// Replaces the `old` blocks by so many that are not counted yet.
    pub fn splice(&mut self, old: Range<usize>, added: usize) {
        self.flags.splice(old.clone(), std::iter::repeat_n(0, added));
        let removed = self.counts.splice(old, std::iter::repeat_n(0, added));
        self.total -= removed.map(|count| count as usize).sum::<usize>();
    }
}
