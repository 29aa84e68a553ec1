//! Joins passages into a text that reads back as the same grids, with no name twice.
//!
//! How a passage reads depends on the declarations above it, and a little on its neighbours:
//! sixteen 4×4 lines make one 16×16 grid. So passages wait in a window, which is read back. One
//! that would be misread gets the plainest remedy that works: a declaration above it, a line `@`
//! below it, or at last a frame.

use super::passage::{Meaning, Passage};
use crate::cli::entry::Entry;
use crate::cli::error::{Error, Result, Status};
use crate::cli::output::{Stdout, say};
use crate::cli::placed::Placed;
use crate::cli::restating::restatements;
use crate::sudoku::Puzzle;
use crate::syntax::{ATTEMPT_NAME, Context, Declarations, read_block};
use std::collections::HashMap;

/// No grid reaches across more passages than this: the largest has 25 rows.
const LOOKAHEAD: usize = 32;
const WINDOW: usize = 4 * LOOKAHEAD;
/// Mending one passage may spoil another. After this many rounds, one that is misread is dropped.
const MOST_ROUNDS: usize = 4;

#[derive(Default)]
pub struct Joiner {
    window: Vec<Slot>,
    /// What the text before the window has settled.
    context: Context,
    /// Whether the latest passage was a line; `None` before the first.
    follows_line: Option<bool>,
    has_heading: bool,
    /// Each name so far, with the next number to try after it.
    names: HashMap<Box<str>, usize>,
    status: Status,
}

struct Slot {
    above: Gap,
    declarations: String,
    passage: Passage,
    /// Whether it needs no reading back among others of its kind.
    is_self_evident: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    Blank,
    /// In some layouts a grid reaches across blank lines, but never across an `@`.
    Seam,
}

/// How far the window has been read.
#[derive(Clone)]
struct Cursor {
    offset: usize,
    context: Context,
}

impl Joiner {
    /// A table's column names count only at the very top.
    pub fn head(&mut self, column_names: &str, out: &mut Stdout) -> Result<()> {
        if self.follows_line.is_none() && !std::mem::replace(&mut self.has_heading, true) {
            out.write_text(column_names)?;
        }
        Ok(())
    }

    pub fn add(&mut self, mut passage: Passage, out: &mut Stdout) -> Result<()> {
        if let Some(name) = passage.name().and_then(|name| self.other_name_for(name)) {
            passage.rename(&name);
        }
        let above = match self.follows_line.replace(passage.is_line()) {
            None => Gap::None,
            Some(true) if passage.is_line() && !passage.follows_gap => Gap::None,
            Some(_) => Gap::Blank,
        };
        let is_self_evident = passage.meaning.is_none();
        if is_self_evident
            && self.context.declared == Declarations::default()
            && self.window.iter().all(|slot| slot.is_self_evident)
        {
            self.print(self.window.len(), out)?;
        }
        self.window.push(Slot { above, declarations: String::new(), passage, is_self_evident });
        if self.window.len() >= WINDOW {
            self.settle(LOOKAHEAD, out)?;
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Stdout) -> Result {
        self.settle(0, out)?;
        Ok(self.status)
    }

    /// Notes a name, and gives a free one such as `A-2` if it is taken.
    fn other_name_for(&mut self, name: &str) -> Option<String> {
        // That name is a reference too.
        let next = self.names.get(name).copied().or((name == ATTEMPT_NAME).then_some(2));
        let Some(next) = next else {
            self.names.insert(name.into(), 2);
            return None;
        };
        let mut numbered = (next..).map(|number| (number, format!("{name}-{number}")));
        let (number, free) =
            numbered.find(|(_, other)| !self.names.contains_key(other.as_str()))?;
        self.names.extend([(name.into(), number + 1), (free.as_str().into(), 2)]);
        Some(free)
    }

    /// Mends the window until all of it reads back, and prints all but its last passages.
    fn settle(&mut self, kept: usize, out: &mut Stdout) -> Result<()> {
        for Slot { passage, .. } in &mut self.window {
            passage.meaning = passage.meaning.take().or_else(|| meaning_of_line(&passage.text));
        }
        let settled = (0..).find_map(|round| self.mend_all(round < MOST_ROUNDS));
        let mut contexts = settled.expect("the later rounds drop a passage each");
        let count = self.window.len().saturating_sub(kept);
        self.context = contexts.swap_remove(count);
        self.print(count, out)
    }

    fn print(&mut self, count: usize, out: &mut Stdout) -> Result<()> {
        for slot in self.window.drain(..count) {
            slot.parts()
                .into_iter()
                .filter(|part| !part.is_empty())
                .try_for_each(|part| out.write_text(part))?;
        }
        Ok(())
    }

    /// If nothing needed mending: the context before each passage, and after the last.
    fn mend_all(&mut self, may_mend: bool) -> Option<Vec<Context>> {
        let mut cursor = Cursor { offset: 0, context: self.context.clone() };
        let mut contexts = Some(vec![cursor.context.clone()]);
        let (mut text, mut start, mut index) = (self.text(), 0, 0);
        while let Some(slot) = self.window.get(index) {
            let Some(next) = slot.read_back(&text, start, &cursor) else {
                if !(may_mend && self.mend(index, start, &cursor)) {
                    self.drop_passage(index);
                }
                (text, contexts) = (self.text(), None);
                continue;
            };
            (cursor, start, index) = (next, start + slot.length(), index + 1);
            if let Some(contexts) = &mut contexts {
                contexts.push(cursor.context.clone());
            }
        }
        contexts
    }

    /// Says whether the passage reads back now.
    fn mend(&mut self, index: usize, start: usize, cursor: &Cursor) -> bool {
        self.window[index].is_self_evident = false;
        if self.set_apart(index, start, cursor) {
            return true;
        }
        self.window[index].passage.write_afresh();
        self.set_apart(index, start, cursor)
    }

    /// Tries each way to declare what the passage is, first without a seam below it.
    fn set_apart(&mut self, index: usize, start: usize, cursor: &Cursor) -> bool {
        let passage = &self.window[index].passage;
        let Some(meaning) = &passage.meaning else { return false };
        let ways =
            restatements(meaning.puzzles[0].shape(), &meaning.symbols, &cursor.context.declared);
        let line_end = passage.line_end();
        for has_seam in [false, true] {
            if has_seam && let Some(next) = self.window.get_mut(index + 1) {
                next.above = Gap::Seam;
            }
            for declarations in &ways {
                self.window[index].declarations = declarations.replace('\n', line_end);
                if self.window[index].read_back(&self.text(), start, cursor).is_some() {
                    return true;
                }
            }
        }
        false
    }

    fn drop_passage(&mut self, index: usize) {
        let Passage { text, meaning, .. } = self.window.remove(index).passage;
        let error = Error::Unlistable { place: meaning.map_or(text, |meaning| meaning.place) };
        self.status = error.status();
        say(&format!("error: {error}"));
    }

    fn text(&self) -> String {
        self.window.iter().flat_map(Slot::parts).collect()
    }
}

impl Slot {
    fn parts(&self) -> [&str; 5] {
        let line_end = || self.passage.line_end();
        let [blank, seam, seam_end] = match self.above {
            Gap::None => ["", "", ""],
            Gap::Blank => [line_end(), "", ""],
            Gap::Seam => [line_end(), "@", line_end()],
        };
        [blank, seam, seam_end, &self.declarations, &self.passage.text]
    }

    fn length(&self) -> usize {
        self.parts().iter().map(|part| part.len()).sum()
    }

    /// Where reading has got to after this slot, which stands at `start`; `None` if it is misread.
    fn read_back(&self, text: &str, start: usize, from: &Cursor) -> Option<Cursor> {
        let meaning = self.passage.meaning.as_ref()?;
        let (mut cursor, end, mut expected) =
            (from.clone(), start + self.length(), &meaning.puzzles[..]);
        while !expected.is_empty() {
            if cursor.offset >= end {
                return None;
            }
            let ahead = text.get(cursor.offset..)?;
            let (block, _) = read_block(ahead, &mut cursor.context);
            cursor.offset += block.text.len();
            let (own, rest) = expected.split_at_checked(block.grids.len())?;
            let is_same = |(grid, puzzle)| {
                block.body(grid).is_some_and(|body| are_alike(&body.puzzle, puzzle))
            };
            let has_new_problems = !block.head().problems.is_empty() && !meaning.had_problems;
            if has_new_problems || !own.iter().enumerate().all(is_same) {
                return None;
            }
            expected = rest;
        }
        (cursor.offset <= end).then_some(cursor)
    }
}

/// For a line of a collection, which has come without.
fn meaning_of_line(text: &str) -> Option<Box<Meaning>> {
    let placed = Placed::new(read_block(text, &mut Context::default()).0, 0, 0, "\n");
    let meaning = Meaning::of(Entry::all_in(&placed).next()?);
    Some(Box::new(Meaning { place: text.trim_end().into(), ..meaning }))
}

/// Apart from the symmetry that their setters want.
fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    a.grid() == b.grid() && a.marks() == b.marks() && a.rules() == b.rules()
}
