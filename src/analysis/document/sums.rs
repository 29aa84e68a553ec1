//! Running sums over the blocks of a document, such as their offsets.

use std::ops::Range;

/// For a list of sizes, the sum before each. It is one flat array, so that shifting all that
/// follows an edit takes microseconds even in a collection.
#[derive(Clone, Default)]
pub(super) struct RunningSums {
    before: Vec<u32>,
    total: usize,
}

impl RunningSums {
    /// For some items of a longer list.
    pub fn with_gaps(before: impl Iterator<Item = usize>, total: usize) -> Self {
        Self { before: before.map(|sum| sum as u32).collect(), total }
    }

    pub fn total(&self) -> usize {
        self.total
    }

    /// The sum of the items before this one; the total past the last.
    pub fn before(&self, index: usize) -> usize {
        self.before.get(index).map_or(self.total, |&sum| sum as usize)
    }

    /// The last item with no more than `sum` before it.
    pub fn index_at(&self, sum: usize) -> Option<usize> {
        self.before.partition_point(|&before| before as usize <= sum).checked_sub(1)
    }

    /// Replaces the `old` items by ones of these sizes.
    pub fn splice(&mut self, old: Range<usize>, sizes: impl Iterator<Item = usize>) {
        let old_end = self.before(old.end);
        let mut end = self.before(old.start);
        let mut new = Vec::with_capacity(sizes.size_hint().0);
        for size in sizes {
            new.push(end as u32);
            end += size;
        }
        if end != old_end {
            // Wrapping makes one addition serve for growing and for shrinking.
            let shift = (end as u32).wrapping_sub(old_end as u32);
            for later in &mut self.before[old.end..] {
                *later = later.wrapping_add(shift);
            }
        }
        self.before.splice(old, new);
        self.total = self.total + end - old_end;
    }
}
