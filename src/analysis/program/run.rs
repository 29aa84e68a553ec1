//! What each step does. docs/steps.md has the definitions.

use super::digits::{digit, digit_order, first_repeat};
use super::rearranging::{index_of, symmetry};
use super::solution::solution;
use super::{Instruction, Means, Operand, Outcome, Value, Waypoint, moves};
use crate::analysis::error::Role;
use crate::analysis::{Obstacle, WordedFault};
use crate::sudoku::forced::{Contradiction, FillRule};
use crate::sudoku::rng::Rng;

use crate::sudoku::{
    Budget, ClueSymmetry, Digit, Filled, Grid, Puzzle, Relabeling, Shape, Transformation, Unit,
    UnitKind,
};
use crate::syntax::Step;

/// A program on its way.
pub(super) struct Run<'a> {
    pub outcome: Outcome,
    pub budget: Budget<'a>,
    pub waypoints: Option<&'a mut Vec<Waypoint>>,
}

impl Run<'_> {
    pub fn execute(&mut self, Instruction { step, operand }: &Instruction) -> Result<(), Obstacle> {
        // Most steps take no budget, but there may be thousands of them.
        if self.budget.is_cancelled() {
            return Err(Obstacle::OutOfBudget);
        }
        let value = &self.outcome.value;
        let shape = value.grid().shape();
        let mut means = Means::Plain;
        match step {
            Step::Normalize { kind, number, to } => {
                let unit = Unit::new(*kind, index_of(*number, shape.size(), &kind.to_string())?);
                let order = match to {
                    Some(to) => digit_order(to, value)?,
                    None => shape.digits().collect(),
                };
                let digits = unit_digits(value, unit, self.budget, Role::Only)?;
                self.outcome.transform(Relabeling::from_pairs(digits.into_iter().zip(order)))?;
                means = Means::NormalizedBy(unit);
            }
            Step::NormalizeByAppearance => {
                self.outcome.transform(Relabeling::by_first_appearance(value.grid()))?;
            }
            Step::SwapDigits(a, b) => {
                self.outcome.transform(Relabeling::swap(digit(a, value)?, digit(b, value)?))?;
            }
            Step::Relabel(names) => {
                self.outcome.transform(Relabeling::from_names(digit_order(names, value)?))?;
            }
            Step::Add(_) => return self.add(step, grid_operand(operand)?),
            Step::Rearrange(how) => self.outcome.transform(symmetry(how, &value.puzzle)?)?,
            Step::Fill(rules) => means = self.fill(rules)?,
            Step::Solve => {
                self.outcome.value.puzzle =
                    value.puzzle.with_grid(solution(value, self.budget, Role::Only)?);
            }
            Step::From(_) => {
                self.outcome = replacing(&value.puzzle, grid_operand(operand)?)?.into()
            }
            Step::Map(_) => {
                let Some(Operand::Map(map)) = operand else { return Err(Obstacle::Unresolved) };
                if map.shape != shape {
                    return Err(Obstacle::MapShape { map: map.shape, grid: shape });
                }
                self.outcome.transform(map.symmetry)?;
            }
            Step::Canonical => {
                let transformation =
                    value.puzzle.classic().ok_or(Obstacle::NotClassic)?.to_canonical();
                self.outcome.transform(transformation.ok_or(Obstacle::NoCanonicalForm(shape))?)?;
            }
            Step::Shuffle { seed } => {
                self.outcome.transform(Transformation::random(shape, &mut Rng::new(*seed)))?;
            }
            Step::Minimize => {
                solution(value, self.budget, Role::Only)?;
                let minimal = value.puzzle.minimize(self.budget);
                self.outcome.value.puzzle = minimal.ok_or(Obstacle::OutOfBudget)?;
            }
            Step::Mark => self.outcome.value.puzzle = value.puzzle.marked()?,
            Step::MarkTrue => self.outcome.value.puzzle = moves::mark_true(value, self.budget)?,
            Step::Unmark => self.outcome.value.puzzle = value.puzzle.unmarked(),
            Step::Eliminate { digits, cells } => {
                self.outcome.value.puzzle = moves::eliminate(value, digits, cells)?;
            }
            Step::Place { digit, cell } => {
                self.outcome.value.puzzle = moves::place(value, digit, *cell)?;
            }
            Step::Deduce => {
                if let Some((puzzle, deduction)) = moves::deduce(value, self.budget)? {
                    self.outcome.value.puzzle = puzzle;
                    self.outcome.deductions.push(deduction.clone());
                    means = Means::Deduced(deduction);
                }
            }
        }
        self.record(|| step.to_string(), means);
        Ok(())
    }

    fn record(&mut self, caption: impl FnOnce() -> String, means: Means) {
        if let Some(waypoints) = &mut self.waypoints {
            waypoints.push(Waypoint { caption: caption(), outcome: self.outcome.clone(), means });
        }
    }

    fn fill(&mut self, rules: &[FillRule]) -> Result<Means, Obstacle> {
        let value = &mut self.outcome.value;
        match value.puzzle.fill(rules) {
            Ok(Filled { puzzle, placements }) => {
                value.puzzle = puzzle;
                *self.outcome.filled.get_or_insert(0) += placements.len();
                Ok(Means::Filled(placements))
            }
            Err(Contradiction { fault, after }) => {
                let fault = WordedFault::new(&fault, &value.symbols);
                Err(if after == 0 {
                    Obstacle::Fault(fault)
                } else {
                    Obstacle::Contradiction { after, fault }
                })
            }
        }
    }

    /// Normalizes each row, and then each column, to read as it does in the other grid.
    fn add(&mut self, step: &Step, other: &Value) -> Result<(), Obstacle> {
        let shape = self.outcome.value.grid().shape();
        if other.puzzle.shape() != shape {
            return Err(Obstacle::AddendShape { own: shape, other: other.puzzle.shape() });
        }
        let mut units = addition_units(shape).peekable();
        while let Some(unit) = units.next() {
            if units.peek().is_none() {
                return self.normalize_like(step, unit, other);
            }
            // Each renaming overwrites the one before, so the last alone decides the sum. The
            // others are only for show, and one that can't be done is left out.
            if self.waypoints.is_some() {
                self.normalize_like(step, unit, other).ok();
            }
        }
        Ok(())
    }

    fn normalize_like(&mut self, step: &Step, unit: Unit, other: &Value) -> Result<(), Obstacle> {
        let own = unit_digits(&self.outcome.value, unit, self.budget, Role::Own)?;
        let order = unit_digits(other, unit, self.budget, Role::Other)?;
        self.outcome
            .transform(Relabeling::from_pairs(own.into_iter().zip(order.iter().copied())))?;
        let symbols = self.outcome.value.symbols.clone();
        let caption = || {
            let order = Step::digit_order(order, other.puzzle.shape(), &symbols);
            format!("{step}: normalize {unit} to {order}")
        };
        self.record(caption, Means::NormalizedBy(unit));
        Ok(())
    }
}

/// A grid keeps its own rules and symmetry when another takes its place.
fn replacing(old: &Puzzle, new: &Value) -> Result<Value, Obstacle> {
    let mut value = new.in_place_of(old);
    if old.symmetry() != ClueSymmetry::None {
        value.puzzle = value.puzzle.with_symmetry(old.symmetry());
    }
    match old.rules().list().first() {
        Some(rule) if old.shape() != new.puzzle.shape() => {
            return Err(Obstacle::RuleWouldNotHold(rule.clone()));
        }
        Some(_) => {
            value.puzzle = value.puzzle.with_rules(old.rules().and(new.puzzle.rules(), old.shape()))
        }
        None => {}
    }
    Ok(value)
}

/// The units by which A + B normalizes A, in order.
fn addition_units(shape: Shape) -> impl Iterator<Item = Unit> {
    shape.units_of_kind(UnitKind::Row).chain(shape.units_of_kind(UnitKind::Column))
}

fn grid_operand(operand: &Option<Operand>) -> Result<&Value, Obstacle> {
    match operand {
        Some(Operand::Grid(value)) => Ok(value),
        Some(Operand::Map(_)) | None => Err(Obstacle::Unresolved),
    }
}

/// The digits of a unit in reading order. Those that it lacks come from the one solution.
fn unit_digits(
    value: &Value,
    unit: Unit,
    budget: Budget,
    role: Role,
) -> Result<Vec<Digit>, Obstacle> {
    let shape = value.grid().shape();
    let cells = value.puzzle.scene().cells_of(unit);
    let digits_in = |grid: &Grid| cells.iter().filter_map(|&cell| grid.get(cell)).collect();
    let written: Vec<Digit> = digits_in(value.grid());
    if let Some(repeated) = first_repeat(&written) {
        return Err(Obstacle::RepeatInUnit { unit, role, digit: value.symbols.write(repeated) });
    }
    if written.len() == shape.size() {
        return Ok(written);
    }
    match solution(value, budget, role) {
        Ok(solution) => Ok(digits_in(&solution)),
        Err(Obstacle::OutOfBudget) => Err(Obstacle::OutOfBudget),
        Err(reason) => Err(Obstacle::IncompleteUnit(unit, Box::new(reason))),
    }
}
