//! The solution that many steps need, or why a grid has none to give.

use super::Value;
use crate::analysis::error::Role;
use crate::analysis::{Obstacle, WordedFault};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Budget, Grid};

pub(super) fn solution(value: &Value, budget: Budget, role: Role) -> Result<Grid, Obstacle> {
    match value.puzzle.solve(budget) {
        Verdict::One(solution) => Ok(solution),
        Verdict::Many(..) => Err(Obstacle::ManySolutions(role)),
        Verdict::Unknown => Err(Obstacle::OutOfBudget),
        Verdict::None => Err(match value.puzzle.faults().first() {
            Some(fault) => Obstacle::Faulty(role, WordedFault::new(fault, &value.symbols)),
            None => Obstacle::NoSolution(role),
        }),
    }
}
