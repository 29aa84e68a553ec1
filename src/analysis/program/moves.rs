//! The steps of solving by hand: `mark true`, `eliminate`, `place` and `deduce`.

use super::Value;
use super::digits::{digit, digit_set};
use super::rearranging::index_of;
use super::solution::solution;
use crate::analysis::error::Role;
use crate::analysis::{Obstacle, WordedFault};
use crate::sudoku::faults::Fault;
use crate::sudoku::techniques::Deduction;
use crate::sudoku::{Budget, Cell, Puzzle};
use crate::syntax::steps::CellName;

pub(super) fn mark_true(value: &Value, budget: Budget) -> Result<Puzzle, Obstacle> {
    match solution(value, budget, Role::Only) {
        Ok(_) | Err(Obstacle::ManySolutions(_)) => {}
        Err(obstacle) => return Err(obstacle),
    }
    let candidates = value.puzzle.true_candidates(budget).ok_or(Obstacle::OutOfBudget)?;
    Ok(value.puzzle.clone().with_marks(&candidates))
}

/// A grid without any marks is marked first. Notes only lose these digits.
pub(super) fn eliminate(
    value: &Value,
    digits: &str,
    names: &[CellName],
) -> Result<Puzzle, Obstacle> {
    let digits = digit_set(digits, value)?;
    let cells: Vec<Cell> =
        names.iter().map(|&name| empty_cell(name, value)).collect::<Result<_, _>>()?;
    let puzzle = &value.puzzle;
    let marked = if puzzle.marks().is_empty() { &puzzle.marked()? } else { puzzle };
    let reduced =
        marked.with_each_marks(
            |cell, marks| if cells.contains(&cell) { marks - digits } else { marks },
        )?;
    with_candidates_left(marked, reduced)
}

pub(super) fn place(value: &Value, symbol: &str, name: CellName) -> Result<Puzzle, Obstacle> {
    let (digit, puzzle) = (digit(symbol, value)?, &value.puzzle);
    if puzzle.grid().get(cell(name, value)?) == Some(digit) {
        return Ok(puzzle.clone());
    }
    let cell = empty_cell(name, value)?;
    let is_here = |fault: &Fault| fault.clashing_cells().is_some_and(|cells| cells.contains(&cell));
    if let Some(conflict) = puzzle.with(cell, Some(digit)).conflicts().into_iter().find(is_here) {
        return Err(Obstacle::WouldConflict(WordedFault::new(&conflict, &value.symbols)));
    }
    with_candidates_left(puzzle, puzzle.placing(cell, Some(digit))?)
}

/// The puzzle after its easiest deduction. `None` if it is complete.
pub(super) fn deduce(
    value: &Value,
    budget: Budget,
) -> Result<Option<(Puzzle, Deduction)>, Obstacle> {
    let (solution, puzzle) = (solution(value, budget, Role::Only)?, &value.puzzle);
    if puzzle.grid().is_full() {
        return Ok(None);
    }
    // From marks that lack the solution, sound reasoning leads to wrong digits.
    if let Some(cell) = puzzle.missing_marks(&solution).next() {
        return Err(Obstacle::MissingMark(cell));
    }
    let marked = if puzzle.is_marked() { puzzle } else { &puzzle.marked()? };
    match marked.next_deduction(budget) {
        Some(deduction) => Ok(Some((marked.after(&deduction)?, deduction))),
        None => Err(Obstacle::OutOfBudget),
    }
}

/// Fails if a move has taken a cell's last candidate, though stale marks may remain there.
fn with_candidates_left(before: &Puzzle, after: Puzzle) -> Result<Puzzle, Obstacle> {
    let (had, has) = (before.candidates(), after.candidates());
    let is_exhausted = |&cell: &Cell| has.at(cell).is_empty() && !had.at(cell).is_empty();
    let exhausted = after.grid().empty_cells().find(is_exhausted);
    exhausted.map_or(Ok(after), |cell| Err(Obstacle::Exhausted(cell)))
}

fn cell(CellName { row, column }: CellName, value: &Value) -> Result<Cell, Obstacle> {
    let size = value.grid().shape().size();
    Ok(Cell::new(index_of(row, size, "row")?, index_of(column, size, "column")?))
}

fn empty_cell(name: CellName, value: &Value) -> Result<Cell, Obstacle> {
    let cell = cell(name, value)?;
    match value.grid().get(cell) {
        Some(digit) => Err(Obstacle::Occupied { cell, digit: value.symbols.write(digit) }),
        None => Ok(cell),
    }
}
