//! The puzzles that `--unique` has seen, in at most 30 bytes each.

use crate::analysis::facts::{Class, Condition};
use crate::cli::entry::Entry;
use crate::sudoku::MAX_CANONICAL_SIZE;
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// One table would need half as much again each time that it grows. So each share of the classes
/// has its own, and those grow one by one.
type Tables = Vec<HashSet<Class>>;

pub struct Classes(Mutex<Tables>);

impl Default for Classes {
    fn default() -> Self {
        Self(Mutex::new(vec![HashSet::new(); usize::from(u8::MAX) + 1]))
    }
}

impl Classes {
    /// Says of each whether it is new.
    pub fn add_all(&self, classes: &[Class]) -> Vec<bool> {
        let mut tables = self.tables();
        classes.iter().map(|&class| tables[usize::from(class.share())].insert(class)).collect()
    }

    /// Only earlier batches can have added it, whichever thread asks.
    pub fn has(&self, class: Class) -> bool {
        self.tables()[usize::from(class.share())].contains(&class)
    }

    /// A panic ends the whole run, so a poisoned lock needs no care of its own.
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn has_canonical_form(entry: Entry) -> bool {
    let puzzle = entry.puzzle();
    entry.body.is_intact()
        && puzzle.classic().is_some()
        && puzzle.shape().size() <= MAX_CANONICAL_SIZE
}

pub fn class_of(entry: Entry) -> Class {
    let puzzle = entry.puzzle();
    match entry.body.web_link() {
        // Even a grid with conflicts has a canonical form.
        _ if has_canonical_form(entry) => Class::of(puzzle, Condition::Sound),
        // Two such links may differ in nothing but the rule that is unknown.
        Some(link) if !entry.body.is_intact() => {
            Class::of_exactly(&link.span.of(&entry.block().text))
        }
        _ => Class::of_exactly(&(puzzle.grid(), puzzle.marks(), puzzle.rules())),
    }
}
