//! The puzzles that `--unique` has seen, in at most 30 bytes each.

use crate::analysis::facts::{Class, Condition};
use crate::cli::entry::Entry;
use crate::sudoku::MAX_CANONICAL_SIZE;
use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// One table would need half as much again each time that it grows. So each share of the classes
/// has its own, and those grow one by one.
type Tables = Vec<HashSet<Class, BuildHasherDefault<AsItIs>>>;

/// Nearly each lookup waits for memory. With no hashing between them, several wait at once.
#[derive(Default)]
struct AsItIs(u64);

impl Hasher for AsItIs {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, number: u64) {
        self.0 ^= number;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub struct Classes(Mutex<Tables>);

impl Default for Classes {
    fn default() -> Self {
        Self(Mutex::new(vec![HashSet::default(); usize::from(u8::MAX) + 1]))
    }
}

impl Classes {
    /// Says of each whether it is new.
    pub fn add_all(&self, classes: &[Class]) -> Vec<bool> {
        let mut tables = self.tables();
        // Looking all up first is quick, and brings their places into the cache for the insertions.
        let is_absent = |class: &Class| !tables[usize::from(class.share())].contains(class);
        let mut are_new: Vec<bool> = classes.iter().map(is_absent).collect();
        for (&class, is_new) in classes.iter().zip(&mut are_new).filter(|(_, is_new)| **is_new) {
            *is_new = tables[usize::from(class.share())].insert(class);
        }
        are_new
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
