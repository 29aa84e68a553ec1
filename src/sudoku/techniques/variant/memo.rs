//! Remembers what each fact made of its cells' digits.
//!
//! One step changes few candidates, so the search for the next asks nearly all the same questions.
//! An answer is the same whether it was remembered or not, and is paid for alike.

use super::condition::Condition;
use super::fillings::Flags;
use crate::sudoku::techniques::bits::Mask;

/// Shared among the facts: 16 MB, of which only what is written takes up memory.
const MOST_MASKS: usize = 4 << 20;
const MOST_ANSWERS_PER_FACT: usize = 4096;

/// In place of the digits held, for a condition that can't hold.
const IMPOSSIBLE: Mask = Mask::MAX;

pub struct Memo {
    /// For each fact, a table of entries: the digits before, those after, and those held.
    /// A new entry replaces the one with the same hash.
    tables: Vec<Vec<Mask>>,
    pub flags: Flags,
}

impl Memo {
    pub fn new(fact_count: usize, size: usize) -> Self {
        Self { tables: vec![Vec::new(); fact_count], flags: Flags::for_size(size) }
    }

    /// As [`Condition::narrow`], for the condition of this fact.
    pub fn narrow(
        &mut self,
        fact: usize,
        condition: &Condition,
        digits: &mut [Mask],
    ) -> Option<Mask> {
        // A pair is as quick to work out. A table is blank where its digits are all zero.
        if matches!(condition, Condition::Pair { .. }) || digits.first().is_none_or(|&d| d == 0) {
            return condition.narrow(digits, &mut self.flags);
        }
        let width = 2 * digits.len() + 1;
        if self.tables[fact].is_empty() {
            let entries = (MOST_MASKS / self.tables.len() / width).clamp(1, MOST_ANSWERS_PER_FACT);
            self.tables[fact] = vec![0; entries * width];
        }
        let table = &mut self.tables[fact];
        let entry = hash(digits) as usize % (table.len() / width);
        let (before, answer) = table[entry * width..][..width].split_at_mut(digits.len());
        let (after, held) = answer.split_at_mut(digits.len());
        if before != digits {
            before.copy_from_slice(digits);
            after.copy_from_slice(digits);
            held[0] = condition.narrow(after, &mut self.flags).unwrap_or(IMPOSSIBLE);
        }
        digits.copy_from_slice(after);
        (held[0] != IMPOSSIBLE).then_some(held[0])
    }
}

/// Fibonacci hashing.
fn hash(digits: &[Mask]) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |hash: u64, &set: &Mask| (hash ^ u64::from(set)).wrapping_mul(GOLDEN_RATIO);
    (digits.iter().fold(0, mix) >> 32) as u32
}
