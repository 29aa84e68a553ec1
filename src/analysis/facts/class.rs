//! What a grid has in common with its duplicates, however they are disguised.

use super::Condition;
use crate::sudoku::{ClassicLine, Puzzle, Relabeling};
use std::hash::{DefaultHasher, Hash, Hasher};

/// 96 bits of a hash of the canonical form. Above 9×9, where there is none, of a representative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class([u32; 3]);

impl Hash for Class {
    /// Its bits are a hash already, so a table may use these as they are.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from(self.0[0]) << 32 | u64::from(self.0[1]));
    }
}

impl Class {
    /// For a grid that breaks the rules, as one being typed does, only renamings count.
    /// A variant has no duplicates but exact repeats.
    pub fn of(puzzle: &Puzzle, condition: Condition) -> Self {
        let grid = puzzle.grid();
        let form = match puzzle.classic() {
            Some(classic) if condition == Condition::Sound => classic.representative(),
            Some(_) => Relabeling::by_first_appearance(grid).apply(grid),
            None => grid.clone(),
        };
        let mut hasher = DefaultHasher::new();
        form.hash(&mut hasher);
        if !puzzle.rules().is_classic() {
            puzzle.rules().hash(&mut hasher);
        }
        // Marks that have eliminated something make another position, if not another puzzle.
        if puzzle.is_marked() && puzzle.candidates() != puzzle.all_fitting() {
            puzzle.hash(&mut hasher);
        }
        Self::of_hash(hasher)
    }

    /// What [`Self::of`] gives a sound one, sooner.
    pub fn of_line(line: ClassicLine) -> Self {
        Self::of_exactly(Puzzle::from(line.canonical()).grid())
    }

    /// For a puzzle whose only duplicates are its exact repeats.
    pub fn of_exactly(value: &impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self::of_hash(hasher)
    }

    fn of_hash(mut hasher: DefaultHasher) -> Self {
        let first_bits = hasher.finish();
        // One more byte of input gives bits that have nothing to do with the first.
        hasher.write_u8(0);
        Self([first_bits as u32, (first_bits >> 32) as u32, hasher.finish() as u32])
    }

    /// One of 128 shares of all classes. The largest gets twice as many as the smallest, so that
    /// a table for each doesn't double at the moment that all the others do.
    pub fn share(self) -> u8 {
        // Twice as many numbers have the square root 255 as have 128.
        let (least, end) = (128 * 128, 256 * 256);
        (least + self.0[2] % (end - least)).isqrt() as u8
    }
}
