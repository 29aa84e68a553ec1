//! A text as a list of blocks, with what is known about each.
//!
//! What a keystroke must shift or search is kept in flat arrays beside the blocks, so that
//! it takes microseconds even in a collection.

use super::facts::{Class, Condition, Solved, may_be_duplicate};
use super::firsts::{Firsts, Member};
use super::reparse::reparse;
use crate::sudoku::Grid;
use crate::syntax::{Block, Context, Span, Target, read_block};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// Names a block for as long as edits leave it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(u32);

#[derive(Clone, Default)]
pub(super) struct Facts {
    pub condition: Condition,
    pub solved: Option<Arc<Solved>>,
    /// If not, `solved` is that of the text before the edit, shown so that nothing flickers.
    pub is_current: bool,
    pub class: Option<Class>,
}

pub(super) struct Slot {
    pub id: BlockId,
    pub block: Arc<Block>,
    pub facts: Box<[Facts]>,
    seen: u32,
    tally: u32,
}

/// What a block waits for. Verdicts come first, since they matter more.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Done,
    Classify,
    Solve,
}

#[derive(Default)]
pub struct Document {
    pub(super) slots: Vec<Slot>,
    starts: Vec<u32>,
    entries_before: Vec<u32>,
    stages: Vec<u8>,
    /// 1 for each block whose tally isn't 0.
    marked: Vec<u8>,
    length: usize,
    entry_count: usize,
    /// The most that any block has looked past its own end.
    reach: usize,
    index_by_id: Vec<u32>,
    free_ids: Vec<BlockId>,
    names: Firsts<Box<str>>,
    classes: Firsts<Class>,
    /// How many blocks are at each stage.
    at_stage: [usize; 3],
    total_tally: usize,
    /// Blocks whose diagnostics may have changed since they were last tallied.
    outdated: Vec<BlockId>,
    pub last_edit: usize,
    pub(super) wants_redundancy: bool,
}

/// What an edit did to the list of blocks.
pub(super) struct Change {
    pub removed: Vec<BlockId>,
    pub added: Range<usize>,
    /// Whether a name or a position may mean another block now.
    pub is_structural: bool,
}

impl Slot {
    /// Whether a grid of the block waits for the work of a stage.
    pub fn waits_for(&self, stage: Stage, grid: usize) -> bool {
        let facts = &self.facts[grid];
        match stage {
            Stage::Solve => !facts.is_current && facts.condition.needs_search(&self.block, grid),
            Stage::Classify => facts.class.is_none() && may_be_duplicate(&self.block, grid),
            Stage::Done => false,
        }
    }

    fn stage(&self) -> Stage {
        let is_awaited =
            |&stage: &Stage| (0..self.facts.len()).any(|grid| self.waits_for(stage, grid));
        [Stage::Solve, Stage::Classify].into_iter().find(is_awaited).unwrap_or(Stage::Done)
    }

    fn classes(&self) -> impl Iterator<Item = (Class, Member)> {
        self.facts
            .iter()
            .zip(0..)
            .filter_map(|(facts, index)| Some((facts.class?, (self.id, index))))
    }

    fn name(&self) -> Option<(Box<str>, Member)> {
        Some((self.block.name()?.into(), (self.id, 0)))
    }
}

impl Document {
    pub fn new(mut text: &str, mut context: Context) -> Self {
        let mut document = Self::default();
        let blocks = std::iter::from_fn(|| {
            let (block, seen) = (!text.is_empty()).then(|| read_block(text, &mut context))?;
            text = &text[block.text.len()..];
            Some((block, seen))
        });
        document.splice(0..0, blocks.collect());
        document
    }

    /// Some of the blocks of a file that is too large to hold, each with the number of
    /// entries before it. References into it work; edits don't.
    pub fn excerpt(blocks: Vec<(Block, usize)>, entry_count: usize) -> Self {
        let entries_before = blocks.iter().map(|&(_, before)| before as u32).collect();
        let mut document = Self::default();
        document.splice(0..0, blocks.into_iter().map(|(block, _)| (block, 0)).collect());
        Self { entries_before, entry_count, ..document }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn block_count(&self) -> usize {
        self.slots.len()
    }

    pub fn entry_count(&self) -> usize {
        self.entry_count
    }

    pub fn block(&self, index: usize) -> &Arc<Block> {
        &self.slots[index].block
    }

    pub fn id(&self, index: usize) -> BlockId {
        self.slots[index].id
    }

    /// The offset of a block, or of the end of the text.
    pub fn start(&self, index: usize) -> usize {
        self.starts.get(index).map_or(self.length, |&start| start as usize)
    }

    pub fn entries_before(&self, index: usize) -> usize {
        self.entries_before.get(index).map_or(self.entry_count, |&before| before as usize)
    }

    pub(super) fn seen(&self, index: usize) -> usize {
        self.slots[index].seen as usize
    }

    pub(super) fn reach(&self) -> usize {
        self.reach
    }

    /// The block that an offset lies in; 0 in an empty text.
    pub fn index_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= offset).saturating_sub(1)
    }

    pub fn index_of(&self, id: BlockId) -> Option<usize> {
        let index = *self.index_by_id.get(id.0 as usize)? as usize;
        (self.slots.get(index)?.id == id).then_some(index)
    }

    /// The block of a name or position, and the entry's index in it.
    pub fn find(&self, target: &Target) -> Option<(usize, usize)> {
        match target {
            Target::Name(name) => Some((self.index_of(self.names.first(name.as_str())?.0)?, 0)),
            Target::Position(position) => {
                let index = self
                    .entries_before
                    .partition_point(|&before| (before as usize) < *position)
                    .checked_sub(1)?;
                let entry = position - 1 - self.entries_before(index);
                (entry < self.block(index).entry_count()).then_some((index, entry))
            }
        }
    }

    /// The first grid that is equivalent to this one, if that is another.
    pub fn original_of(&self, index: usize, grid: usize) -> Option<(usize, usize)> {
        let (id, first) = self.classes.first(&self.slots[index].facts.get(grid)?.class?)?;
        Some((self.index_of(id)?, first as usize)).filter(|&original| original != (index, grid))
    }

    pub fn condition(&self, index: usize, grid: usize) -> Condition {
        self.slots[index].facts[grid].condition
    }

    /// The latest result, which just after an edit may be that of the grid before it.
    pub fn last_solved(&self, index: usize, grid: usize) -> Option<&Solved> {
        self.slots[index].facts[grid].solved.as_deref()
    }

    pub fn line_end(&self) -> &'static str {
        self.slots.first().map_or("\n", |slot| slot.block.line_end())
    }

    /// At most `count` blocks, centred on an offset.
    pub fn around(&self, offset: usize, count: usize) -> Range<usize> {
        let end = self.slots.len().min(self.index_at(offset).saturating_sub(count / 2) + count);
        end.saturating_sub(count)..end
    }

    pub(super) fn edit(&mut self, span: Span, inserted: &str) -> Change {
        let (mut old, mut blocks) = reparse(self, span, inserted);
        // Blocks that were read again only for their look ahead keep their identity.
        let unchanged = old
            .clone()
            .zip(&blocks)
            .take_while(|(index, (block, _))| **self.block(*index) == *block)
            .count();
        for (index, (block, seen)) in old.clone().zip(blocks.drain(..unchanged)) {
            self.slots[index].seen = seen as u32;
            self.reach = self.reach.max(seen.saturating_sub(block.text.len()));
        }
        old.start += unchanged;
        self.last_edit = span.start() + inserted.len();
        self.splice(old, blocks)
    }

    fn splice(&mut self, old: Range<usize>, blocks: Vec<(Block, usize)>) -> Change {
        let added = old.start..old.start + blocks.len();
        let outline = |block: &'_ Block| {
            (block.name().map(String::from), block.entry_count(), block.head().map.is_some())
        };
        let is_structural = !old
            .clone()
            .map(|index| outline(self.block(index)))
            .eq(blocks.iter().map(|(block, _)| outline(block)));
        let counts = |measure: fn(&Block) -> usize| {
            blocks.iter().map(|(block, _)| measure(block)).collect::<Vec<_>>()
        };
        splice_sums(
            &mut self.starts,
            &mut self.length,
            old.clone(),
            &counts(|block| block.text.len()),
        );
        splice_sums(
            &mut self.entries_before,
            &mut self.entry_count,
            old.clone(),
            &counts(Block::entry_count),
        );

        let slots = self.new_slots(old.clone(), blocks);
        let stages: Vec<u8> = slots.iter().map(|slot| slot.stage() as u8).collect();
        stages.iter().for_each(|&stage| self.at_stage[usize::from(stage)] += 1);
        self.stages
            .splice(old.clone(), stages)
            .for_each(|stage| self.at_stage[usize::from(stage)] -= 1);
        self.marked.splice(old.clone(), added.clone().map(|_| 0));
        let removed: Vec<Slot> = self.slots.splice(old.clone(), slots).collect();
        self.total_tally -= removed.iter().map(|slot| slot.tally as usize).sum::<usize>();
        let moved =
            if old.len() == added.len() { added.clone() } else { old.start..self.slots.len() };
        for index in moved {
            self.index_by_id[self.slots[index].id.0 as usize] = index as u32;
        }

        let order = |(id, grid): Member| (self.index_by_id[id.0 as usize], grid);
        let mut affected =
            self.names.remove(removed.iter().filter_map(Slot::name).collect(), order);
        affected
            .extend(self.classes.remove(removed.iter().flat_map(Slot::classes).collect(), order));
        for slot in &self.slots[added.clone()] {
            affected.extend(
                slot.name().and_then(|(name, member)| self.names.insert(name, member, order)),
            );
            affected.extend(
                slot.classes()
                    .filter_map(|(class, member)| self.classes.insert(class, member, order)),
            );
            affected.push((slot.id, 0));
        }
        self.outdated.extend(affected.into_iter().map(|(id, _)| id));
        let removed: Vec<BlockId> = removed.iter().map(|slot| slot.id).collect();
        self.free_ids.extend(&removed);
        Change { removed, added, is_structural }
    }

    /// Slots for new blocks, with the facts of any grid that one of the old blocks had too.
    fn new_slots(&mut self, old: Range<usize>, blocks: Vec<(Block, usize)>) -> Vec<Slot> {
        let old = &self.slots[old];
        let mut known: HashMap<&Grid, &Facts> = HashMap::new();
        for slot in old {
            known.extend(
                slot.facts
                    .iter()
                    .enumerate()
                    .filter(|&(index, _)| may_be_duplicate(&slot.block, index))
                    .filter_map(|(index, facts)| Some((&slot.block.intact(index)?.grid, facts))),
            );
        }
        let one_for_one = old.len() == blocks.len();
        let mut slots = Vec::with_capacity(blocks.len());
        for (place, (block, seen)) in blocks.into_iter().enumerate() {
            let facts_of = |index: usize| {
                let Some(body) = block.intact(index) else { return Facts::default() };
                if let Some(&facts) =
                    known.get(&body.grid).filter(|_| may_be_duplicate(&block, index))
                {
                    return facts.clone();
                }
                let condition = Condition::of(&block, index);
                let same_shape = |slot: &&Slot| {
                    slot.block.intact(index).is_some_and(|old| old.shape() == body.shape())
                };
                let keeps_result = one_for_one && condition.needs_search(&block, index);
                let before = if keeps_result { old.get(place).filter(same_shape) } else { None };
                Facts {
                    condition,
                    solved: before.and_then(|slot| slot.facts[index].solved.clone()),
                    ..Facts::default()
                }
            };
            let facts = (0..block.grids.len()).map(facts_of).collect();
            let id = self.free_ids.pop().unwrap_or_else(|| {
                self.index_by_id.push(0);
                BlockId(self.index_by_id.len() as u32 - 1)
            });
            self.reach = self.reach.max(seen.saturating_sub(block.text.len()));
            slots.push(Slot { id, block: Arc::new(block), facts, seen: seen as u32, tally: 0 });
        }
        slots
    }

    /// Changes what is known of a grid.
    pub(super) fn update(&mut self, index: usize, grid: usize, change: impl FnOnce(&mut Facts)) {
        let slot = &mut self.slots[index];
        let had_class = slot.facts[grid].class.is_some();
        change(&mut slot.facts[grid]);
        let stage = slot.stage() as u8;
        self.at_stage[usize::from(std::mem::replace(&mut self.stages[index], stage))] -= 1;
        self.at_stage[usize::from(stage)] += 1;
        if let Some(class) = slot.facts[grid].class.filter(|_| !had_class) {
            let order = |(id, grid): Member| (self.index_by_id[id.0 as usize], grid);
            self.outdated.extend(
                self.classes.insert(class, (slot.id, grid as u32), order).map(|(id, _)| id),
            );
        }
    }

    pub(super) fn count_at(&self, stage: Stage) -> usize {
        self.at_stage[stage as usize]
    }

    pub(super) fn is_at(&self, index: usize, stage: Stage) -> bool {
        self.stages.get(index) == Some(&(stage as u8))
    }

    /// The blocks at a stage, nearest to `offset` first.
    pub(super) fn nearest_at(&self, stage: Stage, offset: usize) -> impl Iterator<Item = usize> {
        nearest(&self.stages, stage as u8, self.index_at(offset)).take(self.count_at(stage))
    }

    /// The blocks that have diagnostics, nearest to the last edit first.
    pub fn nearest_marked(&self) -> impl Iterator<Item = usize> {
        nearest(&self.marked, 1, self.index_at(self.last_edit))
    }

    pub(super) fn mark_outdated(&mut self, id: BlockId) {
        self.outdated.push(id);
    }

    pub fn mark_all_outdated(&mut self) {
        self.outdated = self.slots.iter().map(|slot| slot.id).collect();
    }

    pub fn has_outdated(&self) -> bool {
        !self.outdated.is_empty()
    }

    /// The blocks whose diagnostics must be tallied again.
    pub fn take_outdated(&mut self) -> Vec<usize> {
        let mut indexes: Vec<usize> = std::mem::take(&mut self.outdated)
            .into_iter()
            .filter_map(|id| self.index_of(id))
            .collect();
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }

    /// Notes how many diagnostics a block has, so that their total needs no pass over the text.
    pub fn set_tally(&mut self, index: usize, tally: usize) {
        self.total_tally = self.total_tally + tally
            - std::mem::replace(&mut self.slots[index].tally, tally as u32) as usize;
        self.marked[index] = u8::from(tally > 0);
    }

    pub fn total_tally(&self) -> usize {
        self.total_tally
    }
}

/// In a list of the sums before each item, replaces the `old` items by ones of these sizes.
fn splice_sums(sums: &mut Vec<u32>, total: &mut usize, old: Range<usize>, sizes: &[usize]) {
    let before = |index: usize| sums.get(index).map_or(*total, |&sum| sum as usize);
    let (mut sum, old_end) = (before(old.start), before(old.end));
    let new: Vec<u32> = sizes.iter().map(|size| (sum as u32, sum += size).0).collect();
    if sum != old_end {
        let shift = (sum as u32).wrapping_sub(old_end as u32);
        sums[old.end..].iter_mut().for_each(|later| *later = later.wrapping_add(shift));
    }
    sums.splice(old, new);
    *total = *total + sum - old_end;
}

/// The places of a byte, by their distance from `centre`.
fn nearest(bytes: &[u8], wanted: u8, centre: usize) -> impl Iterator<Item = usize> {
    let mut above = memchr::memrchr_iter(wanted, &bytes[..centre]).peekable();
    let mut below = memchr::memchr_iter(wanted, &bytes[centre..])
        .map(move |distance| centre + distance)
        .peekable();
    std::iter::from_fn(move || match (above.peek(), below.peek()) {
        (Some(up), Some(down)) if centre - up < down - centre => above.next(),
        (Some(_), None) => above.next(),
        _ => below.next(),
    })
}
