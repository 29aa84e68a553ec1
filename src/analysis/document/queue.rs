//! Which blocks wait for which work, and which of those a job has taken.

use super::flags::Flags;
use crate::analysis::facts::Need;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Done,
    Waiting(Need),
    Taken(Need),
}

impl Progress {
    const COUNT: usize = 1 + 2 * Need::ALL.len();

    fn flag(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Waiting(need) => 1 + 2 * need as u8,
            Self::Taken(need) => 2 + 2 * need as u8,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Queue {
    flags: Flags,
    /// How many blocks have each flag.
    counts: [usize; Progress::COUNT],
}

impl Queue {
    pub fn count(&self, progress: Progress) -> usize {
        self.counts[usize::from(progress.flag())]
    }

    pub fn is_at(&self, index: usize, progress: Progress) -> bool {
        self.flags.get(index) == Some(progress.flag())
    }

    /// The blocks that have made this progress, nearest to the one at `centre` first.
    pub fn nearest(&self, progress: Progress, centre: usize) -> impl Iterator<Item = usize> {
        // The count spares a search to the ends of the document after the last one.
        self.flags.nearest(progress.flag(), centre).take(self.count(progress))
    }

    pub fn set(&mut self, index: usize, progress: Progress) {
        let old = self.flags.replace(index, progress.flag());
        self.counts[usize::from(old)] -= 1;
        self.counts[usize::from(progress.flag())] += 1;
    }

    pub fn splice(&mut self, old: Range<usize>, new: impl Iterator<Item = Progress>) {
        let new = new.map(Progress::flag).inspect(|&flag| self.counts[usize::from(flag)] += 1);
        for flag in self.flags.splice(old, new) {
            self.counts[usize::from(flag)] -= 1;
        }
    }
}
