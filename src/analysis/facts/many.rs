//! What is known of a puzzle with several solutions, for someone who is setting it.

use super::staged::Staged;
use crate::sudoku::setting::{Census, Suggestion};
use crate::sudoku::{Budget, Grid, Puzzle};
use std::sync::Arc;

#[derive(Debug)]
pub struct Many {
    /// Two of the solutions.
    pub two: [Grid; 2],
    pub(super) census: Staged<Arc<Census>>,
    pub(super) suggestions: Staged<Vec<Suggestion>>,
}

/// Each method takes the puzzle that this is about.
impl Many {
    pub(super) fn new(two: [Grid; 2]) -> Self {
        Self { two, census: Staged::default(), suggestions: Staged::default() }
    }

    /// As far as it is known. A quick one is taken when first asked for.
    pub fn census(&self, puzzle: &Puzzle) -> &Arc<Census> {
        self.census.get(|| puzzle.census(Budget::QUICK).into())
    }

    /// The whole census, which may take a tenth of a second for a classic 9×9 grid.
    pub fn final_census(&self, puzzle: &Puzzle) -> &Arc<Census> {
        match self.census(puzzle) {
            known if known.is_finished() => known,
            _ => self.census.finish(|| puzzle.census(Budget::FULL).into()),
        }
    }

    /// Whether more work could still change its census.
    pub fn is_being_counted(&self) -> bool {
        self.census.is_open(|census| census.is_finished())
    }

    pub fn suggestions(&self, puzzle: &Puzzle) -> &[Suggestion] {
        self.suggestions.get(|| puzzle.suggestions(self.census(puzzle), Budget::QUICK))
    }

    /// The quick ones, which a user may still be choosing from when better ones arrive.
    pub fn first_suggestions(&self) -> &[Suggestion] {
        self.suggestions.first().map_or(&[], Vec::as_slice)
    }
}
