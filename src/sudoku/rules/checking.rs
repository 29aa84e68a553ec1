//! What the placed digits break, and which digits they leave.
//!
//! Each constraint is looked at alone, as if its empty cells could have any digit. So a digit fits
//! a cell if typing it there would break nothing, just as under the classic rules.

use super::{Candidates, Constraint, Demand, Rule, Rules};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Shape};

/// Digits that break a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub rule: Rule,
    /// Filled ones, and never none.
    pub cells: Vec<Cell>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The cells all have this digit, and must differ.
    Repeat(Digit),
    /// Such as "these add up to 17, not 15".
    Other(String),
}

impl Rules {
    /// Conflicts in rows, columns and sections are not among them.
    pub fn breaches(&self, grid: &Grid) -> Vec<Breach> {
        let mut breaches: Vec<Breach> = Vec::new();
        self.narrow_each(grid, |index, constraint, narrowed| {
            if narrowed.is_some() {
                return;
            }
            let rule = &self.list()[index];
            let mut add = |cells: Vec<Cell>, reason| {
                // One wrong digit on a line is often at odds with all the others.
                let mut of_rule = breaches.iter().rev().take_while(|known| known.rule == *rule);
                let is_covered = |known: &Breach| {
                    known.reason == reason && cells.iter().any(|cell| known.cells == [*cell])
                };
                if !cells.is_empty() && !of_rule.any(is_covered) {
                    breaches.push(Breach { rule: rule.clone(), cells, reason });
                }
            };
            if constraint.demand == Demand::Distinct {
                for (digit, cells) in grid.repeats(&constraint.cells) {
                    add(cells, Reason::Repeat(digit));
                }
            } else {
                let blame = rule.blame(constraint, grid);
                add(blame.cells, Reason::Other(blame.reason));
            }
        });
        breaches
    }

    /// For each empty cell, the digits that would break nothing there. A constraint that is broken
    /// already rules nothing out.
    pub fn fitting(&self, grid: &Grid) -> Candidates {
        let (shape, scene) = (grid.shape(), self.scene(grid.shape()));
        let mut fitting = Candidates::of(grid);
        for unit in shape.units() {
            let cells = scene.cells_of(unit);
            let used: DigitSet = cells.iter().filter_map(|&cell| grid.get(cell)).collect();
            for cell in cells.into_iter().filter(|&cell| grid.get(cell).is_none()) {
                fitting[cell] = fitting[cell] - used;
            }
        }
        self.narrow_each(grid, |_, constraint, narrowed| {
            let Some(narrowed) = narrowed else { return };
            for &cell in &constraint.cells {
                fitting[cell] = fitting[cell] & narrowed[cell];
            }
        });
        fitting
    }

    /// The first rule that keeps a digit out of an empty cell.
    pub fn ruling_out(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<&Rule> {
        let mut on_cell = self.constraints().filter(|(_, each)| each.cells.contains(&cell));
        let (rule, _) = on_cell.find(|(_, constraint)| {
            let mut candidates = Candidates::of(grid);
            constraint.narrow(&mut candidates).is_ok() && !candidates[cell].contains(digit)
        })?;
        Some(&self.list()[rule])
    }

    /// The indexes of the rules that no digits at all could obey.
    pub fn impossible(&self, shape: Shape) -> Vec<usize> {
        let mut impossible = Vec::new();
        self.narrow_each(&Grid::empty(shape), |rule, _, narrowed| {
            if narrowed.is_none() && impossible.last() != Some(&rule) {
                impossible.push(rule);
            }
        });
        impossible
    }

    /// Shows each constraint with the index of its rule, and the candidates that it alone leaves:
    /// `None` if it is broken.
    fn narrow_each(
        &self,
        grid: &Grid,
        mut visit: impl FnMut(usize, &Constraint, Option<&Candidates>),
    ) {
        let start = Candidates::of(grid);
        let mut candidates = start.clone();
        for (rule, constraint) in self.constraints() {
            let holds = constraint.narrow(&mut candidates).is_ok();
            visit(rule, constraint, holds.then_some(&candidates));
            for &cell in &constraint.cells {
                candidates[cell] = start[cell];
            }
        }
    }
}
