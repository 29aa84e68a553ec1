//! Digits that break a rule as they stand.

use super::{Cell, Puzzle};
use crate::analysis::WordedFault;
use crate::sudoku::UnitKind;
use crate::sudoku::faults::Fault;
use std::fmt;

/// Digits that break a rule together. Its text says which, and how.
///
/// ```
/// # use sudoku_ls::Puzzle;
/// let puzzle: Puzzle = "1..1............".parse()?;
/// assert_eq!(puzzle.conflicts()[0].to_string(), "1 appears twice in row 1");
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    kind: ConflictKind,
    cells: Vec<Cell>,
    message: String,
}

/// What a [`Conflict`] breaks.
///
/// ```
/// # use sudoku_ls::{ConflictKind, Puzzle};
/// let puzzle: Puzzle = "@cage 3 r1c1 r1c2\n14..............".parse()?;
/// assert_eq!(puzzle.conflicts()[0].kind(), ConflictKind::Rule);
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConflictKind {
    /// A row repeats a digit.
    Row,
    /// A column repeats a digit.
    Column,
    /// A section, or a jigsaw's region, repeats a digit.
    Section,
    /// A variant rule doesn't hold.
    Rule,
}

impl Conflict {
    /// What it breaks.
    ///
    /// ```
    /// # use sudoku_ls::{ConflictKind, Puzzle};
    /// let puzzle: Puzzle = "1...........1...".parse()?;
    /// assert_eq!(puzzle.conflicts()[0].kind(), ConflictKind::Column);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn kind(&self) -> ConflictKind {
        self.kind
    }

    /// The cells whose digits are at odds.
    ///
    /// ```
    /// # use sudoku_ls::{Cell, Puzzle};
    /// let puzzle: Puzzle = "1..1............".parse()?;
    /// assert_eq!(puzzle.conflicts()[0].cells(), [Cell::new(0, 0)?, Cell::new(0, 3)?]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Conflicts.
impl Puzzle {
    /// Each repeated digit and each broken rule. A puzzle without any may still have no solution.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let mut puzzle: Puzzle = "1....2....3....4".parse()?;
    /// assert!(puzzle.conflicts().is_empty());
    /// puzzle.set("r1c2".parse()?, Some(1))?;
    /// // In row 1, and in section 1.
    /// assert_eq!(puzzle.conflicts().len(), 2);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        let conflict = |fault: &Fault| {
            let cells = fault.clashing_cells()?.iter().copied().map(Cell).collect();
            let message = WordedFault::new(fault, &self.symbols()).to_string();
            Some(Conflict { kind: kind_of(fault), cells, message })
        };
        self.0.conflicts().iter().filter_map(conflict).collect()
    }
}

fn kind_of(fault: &Fault) -> ConflictKind {
    let Fault::Conflict { unit, .. } = fault else { return ConflictKind::Rule };
    match unit.kind {
        UnitKind::Row => ConflictKind::Row,
        UnitKind::Column => ConflictKind::Column,
        UnitKind::Section => ConflictKind::Section,
    }
}
