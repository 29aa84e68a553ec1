//! After an edit, reads again as few blocks as give the same result as reading them all.
//!
//! A block depends only on its context and on the text that the reader looked at for it. So
//! the blocks before the first one that saw the edited text stay. And once a new block ends
//! behind the edit, where an old one began, with the context that that one had, all the rest stay.

use super::Document;
use super::slot::Reading;
use crate::syntax::{Context, Edit};
use std::ops::Range;

/// A window that is too short grows to twice its length and this many bytes: a few rows.
const LEAST_GROWTH: usize = 256;

/// Gives the old blocks that go, and those that take their place.
pub(super) fn reparse(document: &Document, edit: &Edit) -> (Range<usize>, Vec<Reading>) {
    let first = first_that_saw(document, edit.span.start());
    let mut window = Window::new(document, first, edit);
    let mut readings = Vec::new();
    loop {
        if let Some(kept) = window.old_block_here() {
            return (first..kept, readings);
        }
        match window.read_next() {
            Some(reading) => readings.push(reading),
            None => return (first..document.block_count(), readings),
        }
    }
}

/// The first block for which the reader looked as far as an offset.
fn first_that_saw(document: &Document, offset: usize) -> usize {
    let own = document.index_at(offset);
    let may_reach =
        |&index: &usize| document.start(index + 1) + document.longest_look_ahead >= offset;
    let reaches =
        |&index: &usize| document.start(index) + document.slots[index].seen as usize >= offset;
    (0..own).rev().take_while(may_reach).filter(reaches).last().unwrap_or(own)
}

/// The edited text from some block on, put together only as far as the reader needs it.
struct Window<'a> {
    document: &'a Document,
    text: String,
    /// The first old block whose text is not in the window.
    next_old: usize,
    /// How much of the text the new blocks have taken.
    done: usize,
    context: Context,
    /// Where the edit ends in the window, and where it ended in the old document.
    new_end: usize,
    old_end: usize,
}

impl<'a> Window<'a> {
    fn new(document: &'a Document, first: usize, Edit { span, text: inserted }: &Edit) -> Self {
        let next_old = document.block_count().min(document.index_at(span.end()) + 1);
        let start = document.start(first);
        let mut text: String =
            (first..next_old).map(|index| &*document.block(index).text).collect();
        text.replace_range(span.start() - start..span.end() - start, inserted);
        let context = document.slots.get(first).map(|slot| slot.block.context.clone());
        Self {
            document,
            text,
            next_old,
            done: 0,
            context: context.unwrap_or_else(|| document.first_context.clone()),
            new_end: span.start() - start + inserted.len(),
            old_end: span.end(),
        }
    }

    /// The old block that would be read next, just as it is.
    fn old_block_here(&self) -> Option<usize> {
        let old_offset = self.old_end + self.done.checked_sub(self.new_end)?;
        let index = self.document.index_at(old_offset);
        let block = &self.document.slots.get(index)?.block;
        (self.document.start(index) == old_offset && block.context == self.context).then_some(index)
    }

    /// `None` at the end of the document.
    fn read_next(&mut self) -> Option<Reading> {
        loop {
            let ahead = &self.text[self.done..];
            let is_whole = self.next_old == self.document.block_count();
            if !ahead.is_empty() {
                let mut context = self.context.clone();
                let reading = Reading::of(ahead, &mut context);
                // A reader that met the end of the window might have decided otherwise on more.
                if reading.seen < ahead.len() || is_whole {
                    self.done += reading.block.text.len();
                    self.context = context;
                    return Some(reading);
                }
            } else if is_whole {
                return None;
            }
            self.grow();
        }
    }

    fn grow(&mut self) {
        let wanted = self.text.len() + (self.text.len() - self.done) + LEAST_GROWTH;
        while self.next_old < self.document.block_count() && self.text.len() <= wanted {
            self.text.push_str(&self.document.block(self.next_old).text);
            self.next_old += 1;
        }
    }
}
