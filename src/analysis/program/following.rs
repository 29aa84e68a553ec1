//! Takes an attempt along when steps change its givens.

use super::run::Run;
use super::{Instruction, Outcome, Program, Value, Waypoint};
use crate::analysis::{Obstacle, StepError};
use crate::sudoku::{Budget, Grid};
use crate::syntax::Step;

impl Outcome {
    /// For an attempt whose givens were `old`: moves and renames as they did, and gains and loses
    /// the clues that they did. Any other digit in it is the player's, and stays.
    pub fn follow(&mut self, old: &Grid, new: &Outcome) -> Result<(), Obstacle> {
        self.transform(new.carried)?;
        let (old, new) = (new.carried.apply(old), new.value.grid());
        let mut grid = self.value.grid().clone();
        for cell in old.differences(new) {
            if grid.get(cell) == old.get(cell) {
                grid.set(cell, new.get(cell));
            }
        }
        self.value.puzzle = self.value.puzzle.with_grid(grid);
        Ok(())
    }
}

impl Program {
    /// Runs the steps on a puzzle and an attempt at it, which has its shape, and gives the outcome
    /// and the waypoints of the attempt.
    pub fn trace_attempt(
        &self,
        givens: Value,
        attempt: Value,
        budget: Budget,
        waypoints: Option<&mut Vec<Waypoint>>,
    ) -> Result<Outcome, StepError> {
        let entered = Grid::from_fn(attempt.grid().shape(), |cell| {
            if givens.grid().get(cell).is_none() { attempt.grid().get(cell) } else { None }
        });
        let attempt = Run { outcome: attempt.into(), budget, waypoints };
        let mut pair = Pair { givens, attempt, entered: Some(entered) };
        for (index, instruction) in self.instructions.iter().enumerate() {
            pair.execute(instruction).map_err(|reason| self.error_at(index, reason))?;
        }
        Ok(pair.attempt.outcome)
    }
}

/// A puzzle and an attempt at it, on their way.
struct Pair<'a> {
    givens: Value,
    attempt: Run<'a>,
    /// The player's digits, where they stood at the start. `None` once `from` has replaced them.
    entered: Option<Grid>,
}

impl Pair<'_> {
    fn execute(&mut self, instruction: &Instruction) -> Result<(), Obstacle> {
        let mut stops = Vec::new();
        let mut run = Run {
            outcome: self.givens.clone().into(),
            budget: self.attempt.budget,
            waypoints: self.attempt.waypoints.is_some().then_some(&mut stops),
        };
        run.execute(instruction)?;
        let new_givens = run.outcome;
        match instruction.step {
            // These move nothing, and get at least as far in the attempt as in its givens.
            Step::Fill(_)
            | Step::Solve
            | Step::Mark
            | Step::MarkTrue
            | Step::Unmark
            | Step::Eliminate { .. }
            | Step::Place { .. } => self.attempt.execute(instruction)?,
            // The givens may have come by another digit than the attempt.
            Step::Deduce => {
                self.attempt.execute(instruction)?;
                self.attempt.outcome = self.after(&new_givens)?;
            }
            Step::From(_) => {
                self.attempt.execute(instruction)?;
                self.entered = None;
            }
            _ => {
                let follow = |stop: Waypoint| {
                    self.after(&stop.outcome).map(|outcome| Waypoint { outcome, ..stop })
                };
                let followed: Vec<Waypoint> =
                    stops.into_iter().map(follow).collect::<Result<_, _>>()?;
                if let Some(waypoints) = &mut self.attempt.waypoints {
                    waypoints.extend(followed);
                }
                self.attempt.outcome = self.after(&new_givens)?;
            }
        }
        self.givens = new_givens.value;
        Ok(())
    }

    /// The attempt, once one step has made this of its givens.
    fn after(&self, new_givens: &Outcome) -> Result<Outcome, Obstacle> {
        let mut attempt = self.attempt.outcome.clone();
        attempt.follow(self.givens.grid(), new_givens)?;
        // After `fill` the givens may have a digit of the player's too, for `minimize` to remove.
        if let Some(entered) = &self.entered {
            let entered = attempt.carried.apply(entered);
            let digit_at = |cell| attempt.value.grid().get(cell).or(entered.get(cell));
            let grid = Grid::from_fn(entered.shape(), digit_at);
            attempt.value.puzzle = attempt.value.puzzle.with_grid(grid);
        }
        Ok(attempt)
    }
}
