//! Solving as a person does, a step at a time.

use super::{Cell, Error, Puzzle};
use crate::sudoku::{self, Budget, Digit, techniques};
use std::fmt;

/// One step of reasoning, which places a digit or eliminates candidates. Its text is the reasoning
/// in English, and may have several lines.
///
/// ```
/// # use sudoku_ls::Puzzle;
/// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
/// let deduction = puzzle.next_deduction()?.unwrap();
/// assert!(deduction.to_string().ends_with("so r1c3 is 3."));
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deduction {
    technique: &'static str,
    placement: Option<(Cell, u8)>,
    eliminations: Vec<(Cell, u8)>,
    pattern: Vec<Cell>,
    text: String,
}

impl Deduction {
    fn new(found: &techniques::Deduction) -> Self {
        let candidate = |(cell, digit): (sudoku::Cell, Digit)| (Cell(cell), digit.value());
        Self {
            technique: found.technique.name(),
            placement: found.placement.map(candidate),
            eliminations: found.removals.iter().copied().map(candidate).collect(),
            pattern: found.pattern.iter().copied().map(Cell).collect(),
            text: found.sentence(&|digit| digit.value().to_string()),
        }
    }

    /// The name of its technique.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// assert_eq!(puzzle.next_deduction()?.unwrap().technique(), "last cell");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn technique(&self) -> &'static str {
        self.technique
    }

    /// The digit that it places, and where.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// assert_eq!(puzzle.next_deduction()?.unwrap().placement(), Some(("r1c3".parse()?, 3)));
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn placement(&self) -> Option<(Cell, u8)> {
        self.placement
    }

    /// The candidates that it rules out, apart from those that its placement takes with it.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle =
    ///     "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5".parse()?;
    /// let steps = puzzle.explain()?;
    /// let x_wing = steps.iter().find(|step| step.technique() == "X-Wing").unwrap();
    /// assert!(x_wing.eliminations().contains(&("r1c4".parse()?, 7)));
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn eliminations(&self) -> &[(Cell, u8)] {
        &self.eliminations
    }

    /// The cells to show a reader, in the order in which the reasoning visits them.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle =
    ///     "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5".parse()?;
    /// let steps = puzzle.explain()?;
    /// let x_wing = steps.iter().find(|step| step.technique() == "X-Wing").unwrap();
    /// assert_eq!(x_wing.pattern().len(), 4);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn pattern(&self) -> &[Cell] {
        &self.pattern
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Deductions.
impl Puzzle {
    /// The easiest deduction from its [candidates](Self::candidates); `None` if the grid is full.
    /// The step `deduce` makes that deduction.
    ///
    /// # Errors
    ///
    /// [`Error::MissingMark`], or those of [`solve`](Self::solve).
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Steps};
    /// let mut puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// let deduce: Steps = "deduce".parse()?;
    /// while let Some(deduction) = puzzle.next_deduction()? {
    ///     println!("{deduction}");
    ///     puzzle = puzzle.apply(&deduce)?;
    /// }
    /// assert_eq!(puzzle.clue_count(), 16);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn next_deduction(&self) -> Result<Option<Deduction>, Error> {
        self.check_deducible()?;
        if self.0.grid().is_full() {
            return Ok(None);
        }
        let found = self.0.next_deduction(Budget::FULL).ok_or(Error::OutOfWork)?;
        Ok(Some(Deduction::new(&found)))
    }

    /// All the deductions that solve it, with the easiest taken each time.
    ///
    /// # Errors
    ///
    /// As for [`next_deduction`](Self::next_deduction).
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "12.4..1..1..4...".parse()?;
    /// assert_eq!(puzzle.explain()?.len(), 10);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Vec<Deduction>, Error> {
        self.check_deducible()?;
        let explanation = self.0.explain(Budget::FULL);
        if !explanation.solved {
            return Err(Error::OutOfWork);
        }
        Ok(explanation.deductions.iter().map(Deduction::new).collect())
    }

    /// From several solutions or from wrong marks, techniques would prove what is false.
    fn check_deducible(&self) -> Result<(), Error> {
        match self.0.missing_marks(&self.only_solution()?).next() {
            Some(cell) => Err(Error::MissingMark { row: cell.row(), column: cell.column() }),
            None => Ok(()),
        }
    }
}
