//! Steps whose references are resolved, and running them on a grid.

mod digits;
mod following;
mod moves;
mod rearranging;
mod run;
mod solution;

use super::maps::FundamentalMap;
use super::{Obstacle, StepError};
use crate::sudoku::forced::Placement;
use crate::sudoku::techniques::Deduction;
use crate::sudoku::{Budget, ClueSymmetry, Grid, Puzzle, Rules, Transformation, Unit};
use crate::syntax::{Body, Step, Symbols, counted};
use run::Run;

/// Classic grids up to this size are searched in microseconds, so a request needn't fear the full budget.
const LARGEST_PROMPT_SIZE: usize = 9;

/// Whether a search on this puzzle may take long enough to be noticed.
pub fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.shape().size() > LARGEST_PROMPT_SIZE || !puzzle.rules().is_classic()
}

/// The budget for work on a puzzle that keystrokes have to wait for.
pub fn prompt_budget(puzzle: &Puzzle) -> Budget<'static> {
    if is_large(puzzle) { Budget::QUICK } else { Budget::FULL }
}

/// Steps with what their references stand for, so that running them needs nothing else.
#[derive(Clone, Debug, Default)]
pub struct Program {
    instructions: Vec<Instruction>,
    /// Those on a recipe's own lines.
    added_rules: Rules,
    added_symmetry: Option<ClueSymmetry>,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub step: Step,
    /// `None` for a step that has no reference.
    pub operand: Option<Operand>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Grid(Value),
    Map(FundamentalMap),
}

/// A puzzle, and the symbols in which steps and messages name its digits.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub puzzle: Puzzle,
    pub symbols: Symbols,
}

/// What steps have made of a grid.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub value: Value,
    /// How the cells moved and the digits were renamed, for notes and attempts to follow.
    pub carried: Transformation,
    /// How many cells `fill` filled, if it ran.
    pub filled: Option<usize>,
    /// Those that `deduce` made.
    pub deductions: Vec<Deduction>,
}

/// One grid on the way through a program.
#[derive(Clone, Debug)]
pub struct Waypoint {
    pub caption: String,
    pub outcome: Outcome,
    pub means: Means,
}

/// How a step got to its grid, where there is something to show.
#[derive(Clone, Debug)]
pub enum Means {
    Plain,
    NormalizedBy(Unit),
    /// With the placements in order.
    Filled(Vec<Placement>),
    Deduced(Deduction),
}

impl Program {
    /// A step that has no reference.
    pub fn of(step: Step) -> Self {
        Self::from_iter([Instruction { step, operand: None }])
    }

    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + Clone {
        self.instructions.iter().map(|instruction| &instruction.step)
    }

    /// The grid that a first step `from` names.
    pub fn source(&self) -> Option<&Value> {
        self.instructions.first()?.source()
    }

    /// The grid that its last step `from` names, whose shape its outcome has.
    pub fn last_source(&self) -> Option<&Value> {
        self.instructions.iter().rev().find_map(Instruction::source)
    }

    /// Gives the outcome more rules, and perhaps a symmetry. They hold from the last step on that
    /// moves or renames anything, so that `solve`, `fill` and `minimize` after it obey them.
    pub fn add_demands(&mut self, rules: Rules, symmetry: Option<ClueSymmetry>) {
        (self.added_rules, self.added_symmetry) = (rules, symmetry);
    }

    /// Whether two programs differ at most in where their steps are written.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Instruction, &Instruction)| {
            a.operand == b.operand && a.step.to_string() == b.step.to_string()
        };
        (&self.added_rules, self.added_symmetry) == (&other.added_rules, other.added_symmetry)
            && self.instructions.len() == other.instructions.len()
            && self.instructions.iter().zip(&other.instructions).all(is_same)
    }

    pub fn run(&self, start: Value, budget: Budget) -> Result<Outcome, StepError> {
        self.trace(start, budget, None)
    }

    /// Runs the steps, and adds each grid on the way to `waypoints`.
    pub fn trace(
        &self,
        start: Value,
        budget: Budget,
        waypoints: Option<&mut Vec<Waypoint>>,
    ) -> Result<Outcome, StepError> {
        let mut run = Run { outcome: start.into(), budget, waypoints };
        let last_move = self.instructions.iter().rposition(|each| !each.step.keeps_places());
        for (index, instruction) in self.instructions.iter().enumerate() {
            run.execute(instruction).map_err(|reason| self.error_at(index, reason))?;
            if last_move == Some(index) {
                self.make_demands_of(&mut run.outcome.value.puzzle);
            }
        }
        Ok(run.outcome)
    }

    fn make_demands_of(&self, puzzle: &mut Puzzle) {
        if !self.added_rules.is_classic() || self.added_symmetry.is_some() {
            let rules = puzzle.rules().and(&self.added_rules, puzzle.shape());
            let symmetry = self.added_symmetry.unwrap_or(puzzle.symmetry());
            *puzzle = puzzle.clone().with_rules(rules).with_symmetry(symmetry);
        }
    }

    pub(super) fn error_at(&self, index: usize, reason: Obstacle) -> StepError {
        StepError { index, step: self.instructions[index].step.to_string(), reason: reason.into() }
    }
}

impl Instruction {
    fn source(&self) -> Option<&Value> {
        match self {
            Self { step: Step::From(_), operand: Some(Operand::Grid(value)) } => Some(value),
            _ => None,
        }
    }
}

impl FromIterator<Instruction> for Program {
    fn from_iter<All: IntoIterator<Item = Instruction>>(instructions: All) -> Self {
        Self { instructions: instructions.into_iter().collect(), ..Self::default() }
    }
}

impl Value {
    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    /// See [`Puzzle::in_place_of`].
    pub fn in_place_of(&self, old: &Puzzle) -> Self {
        Self { puzzle: self.puzzle.in_place_of(old), symbols: self.symbols.clone() }
    }
}

impl From<&Body> for Value {
    fn from(body: &Body) -> Self {
        Self { puzzle: body.puzzle.clone(), symbols: body.symbols.clone() }
    }
}

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        Self { value, carried: Transformation::identity(), filled: None, deductions: Vec::new() }
    }
}

impl Outcome {
    pub fn transform(&mut self, by: impl Into<Transformation>) -> Result<(), Obstacle> {
        let by = by.into();
        self.value.puzzle = self.value.puzzle.transformed(&by)?;
        self.carried = self.carried.then(&by);
        Ok(())
    }

    /// "filled 12 cells, 41 left", if `fill` ran.
    pub fn fill_report(&self) -> Option<String> {
        let (filled, left) = (self.filled?, self.value.grid().empty_count());
        Some(format!("filled {}, {left} left", counted(filled, "cell")))
    }
}
