//! What can be seen of a grid without a search.

use crate::sudoku::Puzzle;
use crate::sudoku::faults::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Condition {
    #[default]
    Unreadable,
    Conflicts,
    /// No digit repeats, but a cell has no candidate or a digit has no place.
    DeadEnds,
    Sound,
}

impl Condition {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.faults().first() {
            None => Self::Sound,
            Some(Fault::Conflict { .. } | Fault::Broken(_)) => Self::Conflicts,
            Some(Fault::NoCandidate(_) | Fault::NoPlace { .. }) => Self::DeadEnds,
        }
    }
}
