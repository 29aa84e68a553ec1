//! A text as a list of blocks, with what is known about each.
//!
//! What a keystroke must shift or search is kept in flat arrays beside the blocks, each in a
//! small type of its own. [`Document::splice`] is the one place that keeps them in step.

mod earliest;
mod flags;
mod ids;
mod joining;
mod queue;
mod reparse;
mod slot;
mod sums;
mod tallies;

pub(super) use ids::BlockId;
pub(super) use joining::join;

use super::facts::{Class, Facts, Need, Solved};
use crate::syntax::{Block, Context, Edit, Heritage, Span, Target};
use earliest::{Earliest, Member};
use ids::BlockIds;
use queue::{Progress, Queue};
use slot::{Inheritance, Reading, Slot};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use sums::RunningSums;
use tallies::Tallies;

#[derive(Clone, Default)]
pub struct Document {
    /// What the first block is read in.
    first_context: Context,
    slots: Vec<Slot>,
    ids: BlockIds,
    offsets: RunningSums,
    entries: RunningSums,
    names: Earliest<Box<str>>,
    classes: Earliest<Class>,
    queue: Queue,
    tallies: Tallies,
    /// The most that the reader has looked past the end of any block.
    longest_look_ahead: usize,
    /// Where the last edit ended.
    last_edit: Option<usize>,
}

/// An entry of a document: the index of its block, and its own index there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridIndex {
    pub block: usize,
    pub grid: usize,
}

/// What an edit did to the list of blocks.
pub(super) struct Splice {
    pub removed: Vec<BlockId>,
    pub added: Range<usize>,
    /// Whether a name or a position may mean another block now.
    pub is_structural: bool,
}

/// The text and its blocks.
impl Document {
    pub fn new(text: &str) -> Self {
        Self::of_file(text, None)
    }

    pub fn of_file(mut text: &str, path: Option<&Path>) -> Self {
        let first_context = Context::default().for_file(path);
        let (mut context, mut readings) = (first_context.clone(), Vec::new());
        while !text.is_empty() {
            let reading = Reading::of(text, &mut context);
            text = &text[reading.block.text.len()..];
            readings.push(reading);
        }
        let mut document = Self { first_context, ..Self::default() };
        document.splice(0..0, readings);
        document
    }

    /// Some of the blocks of a file that is too large to hold, each with the number of
    /// entries before it. References into it work; edits don't.
    pub fn excerpt(blocks: Vec<(Block, usize)>, entry_count: usize) -> Self {
        let entries = RunningSums::with_gaps(blocks.iter().map(|&(_, before)| before), entry_count);
        let mut document = Self::default();
        document.splice(
            0..0,
            blocks.into_iter().map(|(block, _)| Reading { block, seen: 0 }).collect(),
        );
        Self { entries, ..document }
    }

    /// In bytes.
    pub fn len(&self) -> usize {
        self.offsets.total()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn block_count(&self) -> usize {
        self.slots.len()
    }

    pub fn block(&self, index: usize) -> &Arc<Block> {
        &self.slots[index].block
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.slots.iter().map(|slot| &*slot.block)
    }

    /// The offset of a block, or of the end of the text.
    pub fn start(&self, index: usize) -> usize {
        self.offsets.before(index)
    }

    /// The block that an offset lies in; 0 in an empty text.
    pub fn index_at(&self, offset: usize) -> usize {
        self.offsets.index_at(offset).unwrap_or(0)
    }

    /// The text of the line that an offset lies on: before the offset, and after it.
    pub fn line_around(&self, offset: usize) -> (&str, &str) {
        let index = self.index_at(offset);
        let Some(Slot { block, .. }) = self.slots.get(index) else { return ("", "") };
        let offset = offset - self.start(index);
        let line = Span::at(offset).whole_lines(&block.text);
        line.of(&block.text).split_at(offset - line.start())
    }

    /// At most `count` blocks, centred on an offset.
    pub fn around(&self, offset: usize, count: usize) -> Range<usize> {
        let end = self.slots.len().min(self.index_at(offset).saturating_sub(count / 2) + count);
        end.saturating_sub(count)..end
    }

    /// The blocks that a span lies in; of a long one, at most `count` near an offset.
    pub fn within(&self, span: Span, offset: usize, count: usize) -> Range<usize> {
        let near = self.around(offset.clamp(span.start(), span.end()), count);
        near.start.max(self.index_at(span.start()))..near.end.min(self.index_at(span.end()) + 1)
    }

    pub fn line_end(&self) -> &'static str {
        self.slots.first().map_or("\n", |slot| slot.block.line_end())
    }

    /// Where the last edit ended.
    pub fn last_edit(&self) -> Option<usize> {
        self.last_edit
    }

    pub fn entry_count(&self) -> usize {
        self.entries.total()
    }

    pub fn entries_before(&self, index: usize) -> usize {
        self.entries.before(index)
    }

    /// The entry or cell map that has a name or a position.
    pub fn find(&self, target: &Target) -> Option<GridIndex> {
        match target {
            Target::Name(name) => self.locate(self.names.get(name.as_str())?),
            Target::Position(position) => {
                let earlier = position.checked_sub(1)?;
                let block = self.entries.index_at(earlier)?;
                let grid = earlier - self.entries_before(block);
                (grid < self.block(block).entry_count()).then_some(GridIndex { block, grid })
            }
        }
    }

    pub(super) fn id(&self, index: usize) -> BlockId {
        self.slots[index].id
    }

    pub(super) fn index_of(&self, id: BlockId) -> Option<usize> {
        self.ids.index_of(id)
    }

    fn locate(&self, member: Member) -> Option<GridIndex> {
        Some(GridIndex { block: self.index_of(member.block)?, grid: member.grid as usize })
    }

    fn last_edited_block(&self) -> usize {
        self.index_at(self.last_edit.unwrap_or(0))
    }
}

/// Editing.
impl Document {
    /// What an edit would do: the blocks that would be read again, and what they would read as.
    pub fn preview(&self, edit: &Edit) -> (Range<usize>, Vec<Block>) {
        let (old, readings) = reparse::reparse(self, edit);
        (old, readings.into_iter().map(|reading| reading.block).collect())
    }

    pub(super) fn edit(&mut self, edit: &Edit) -> Splice {
        let (mut old, mut readings) = reparse::reparse(self, edit);
        // Blocks that were read again only for their look ahead keep their identity.
        let is_same = |(index, reading): &(usize, &Reading)| **self.block(*index) == reading.block;
        let unchanged = old.clone().zip(&readings).take_while(is_same).count();
        for (index, reading) in old.clone().zip(readings.drain(..unchanged)) {
            self.slots[index].seen = reading.seen as u32;
            self.longest_look_ahead = self.longest_look_ahead.max(reading.look_ahead());
        }
        old.start += unchanged;
        self.last_edit = Some(edit.span.start() + edit.text.len());
        self.splice(old, readings)
    }

    /// Replaces the `old` blocks.
    fn splice(&mut self, old: Range<usize>, readings: Vec<Reading>) -> Splice {
        let added = old.start..old.start + readings.len();
        let slots = self.new_slots(old.clone(), readings);
        let is_structural =
            !self.slots[old.clone()].iter().map(outline).eq(slots.iter().map(outline));

        self.offsets.splice(old.clone(), slots.iter().map(|slot| slot.block.text.len()));
        self.entries.splice(old.clone(), slots.iter().map(|slot| slot.block.entry_count()));
        self.queue.splice(old.clone(), slots.iter().map(Slot::progress));
        self.tallies.splice(old.clone(), slots.len());
        let removed: Vec<Slot> = self.slots.splice(old.clone(), slots).collect();

        let moved_end = if old.len() == added.len() { added.end } else { self.slots.len() };
        for index in added.start..moved_end {
            self.ids.place(self.slots[index].id, index);
        }
        for slot in &removed {
            self.ids.release(slot.id);
        }
        self.update_originals(&removed, added.clone());
        Splice { removed: removed.iter().map(|slot| slot.id).collect(), added, is_structural }
    }

    fn new_slots(&mut self, old: Range<usize>, readings: Vec<Reading>) -> Vec<Slot> {
        let inheritance = Inheritance::new(&self.slots[old], readings.len());
        let mut slots = Vec::with_capacity(readings.len());
        for (index, reading) in readings.into_iter().enumerate() {
            self.longest_look_ahead = self.longest_look_ahead.max(reading.look_ahead());
            let Reading { block, seen } = reading;
            let facts =
                (0..block.grids.len()).map(|grid| inheritance.facts(index, &block, grid)).collect();
            slots.push(Slot {
                id: self.ids.allocate(),
                block: Arc::new(block),
                facts,
                seen: seen as u32,
            });
        }
        slots
    }

    /// Finds the first of each name and class anew, and notes whose diagnostics that changes.
    fn update_originals(&mut self, removed: &[Slot], added: Range<usize>) {
        let (ids, outdated) = (&self.ids, &mut self.tallies.outdated);
        outdated.extend(self.names.remove(removed.iter().filter_map(Slot::name).collect(), ids));
        outdated.extend(self.classes.remove(removed.iter().flat_map(Slot::classes).collect(), ids));
        for slot in &self.slots[added] {
            outdated.push(slot.id);
            if let Some((name, member)) = slot.name() {
                outdated.extend(self.names.insert(name, member, ids));
            }
            for (class, member) in slot.classes() {
                outdated.extend(self.classes.insert(class, member, ids));
            }
        }
    }
}

/// What references see of a block.
fn outline(Slot { block, .. }: &Slot) -> impl PartialEq {
    (block.name(), block.entry_count(), block.head().map.is_some())
}

/// Facts, and the work that finds them.
impl Document {
    /// For each grid of a block.
    pub fn facts(&self, index: usize) -> &[Facts] {
        &self.slots[index].facts
    }

    /// The first grid that is equivalent to this one, if that is another.
    pub fn original_of(&self, own: GridIndex) -> Option<GridIndex> {
        let class = self.facts(own.block).get(own.grid)?.class?;
        let first = self.locate(self.classes.get(&class)?)?;
        (first != own).then_some(first)
    }

    /// Among the grids that have been compared so far.
    pub fn has_duplicates(&self) -> bool {
        self.classes.has_duplicates()
    }

    pub fn is_being_compared(&self) -> bool {
        self.backlog(Need::Class) > 0
    }

    /// How many blocks wait for this, or are being worked on for it.
    pub(super) fn backlog(&self, need: Need) -> usize {
        self.queue.count(Progress::Waiting(need)) + self.queue.count(Progress::Taken(need))
    }

    /// The blocks that wait for this, nearest to the last edit first.
    pub(super) fn waiting_for(&self, need: Need) -> impl Iterator<Item = usize> {
        self.queue.nearest(Progress::Waiting(need), self.last_edited_block())
    }

    /// The block of the last edit, if it waits for this.
    pub(super) fn edited_and_waiting_for(&self, need: Need) -> Option<usize> {
        let index = self.last_edited_block();
        self.queue.is_at(index, Progress::Waiting(need)).then_some(index)
    }

    /// The grids of a block that wait for this.
    pub(super) fn lacking(&self, index: usize, need: Need) -> impl Iterator<Item = usize> {
        self.slots[index].lacking(need)
    }

    /// Keeps a block from other jobs until it is [put back](Self::put_back).
    pub(super) fn take(&mut self, index: usize, need: Need) {
        self.queue.set(index, Progress::Taken(need));
    }

    /// Has a block wait for whatever it still lacks.
    pub(super) fn put_back(&mut self, index: usize) {
        self.queue.set(index, self.slots[index].progress());
    }

    pub(super) fn set_solved(&mut self, at: GridIndex, solved: Solved) {
        let slot = &mut self.slots[at.block];
        let facts = &mut slot.facts[at.grid];
        let stays_quiet = solved.is_quiet() && facts.solved.as_deref().is_none_or(Solved::is_quiet);
        if !stays_quiet {
            self.tallies.outdated.push(slot.id);
        }
        facts.set_solved(solved);
    }

    pub(super) fn set_class(&mut self, at: GridIndex, class: Class) {
        let slot = &mut self.slots[at.block];
        if slot.facts[at.grid].class.is_none() {
            slot.facts[at.grid].class = Some(class);
            self.tallies.outdated.extend(self.classes.insert(
                class,
                slot.member(at.grid),
                &self.ids,
            ));
        }
    }

    /// Gives a block's first grid the rules of its givens or its recipe.
    pub(super) fn inherit(&mut self, index: usize, heritage: &Heritage) {
        let slot = &mut self.slots[index];
        let Some(heir) = slot.block.inheriting(heritage) else { return };
        let mut facts = Facts::at_a_glance(&heir, 0);
        if facts.lacks(Need::Verdict, &heir, 0) {
            facts.solved = slot.facts[0].solved.take();
        }
        (slot.block, slot.facts[0]) = (Arc::new(heir), facts);
        self.put_back(index);
    }

    /// Has a block's grids searched again.
    pub(super) fn doubt_verdicts(&mut self, index: usize) {
        for facts in &mut self.slots[index].facts {
            facts.is_current = false;
        }
        self.put_back(index);
    }
}

/// The count of diagnostics.
impl Document {
    pub fn diagnostic_count(&self) -> usize {
        self.tallies.total()
    }

    /// The blocks that have diagnostics, nearest to the last edit first.
    pub fn blocks_with_diagnostics(&self) -> impl Iterator<Item = usize> {
        self.tallies.nearest(self.last_edited_block())
    }

    pub(super) fn set_tally(&mut self, index: usize, count: usize) {
        self.tallies.set(index, count);
    }

    pub(super) fn outdate_tally(&mut self, index: usize) {
        self.tallies.outdated.push(self.id(index));
    }

    pub(super) fn has_outdated_tallies(&self) -> bool {
        !self.tallies.outdated.is_empty()
    }

    /// The blocks whose diagnostics must be counted again.
    pub(super) fn take_outdated_tallies(&mut self) -> Vec<usize> {
        let outdated = std::mem::take(&mut self.tallies.outdated);
        let mut indexes: Vec<usize> =
            outdated.into_iter().filter_map(|id| self.index_of(id)).collect();
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }
}
