//! Runs steps on a grid.

mod arguments;

use crate::sudoku::faults::{self, Fault};
use crate::sudoku::forced::{self, Placement, Rule};
use crate::sudoku::relabeling::addition_units;
use crate::sudoku::rng::Rng;
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::{
    Budget, Cell, Digit, Grid, Relabeling, Shape, Symmetry, Transformation, Unit, canonical, clues,
};
use crate::syntax::{Body, Step, Symbols, counted, quoted};
use arguments::{digit, digit_order, first_repeat, index, symmetry};

/// A grid, and the symbols in which steps and messages name its digits.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub grid: Grid,
    pub symbols: Symbols,
}

/// What a step's reference stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    None,
    Grid(Value),
    Map(Shape, Symmetry),
}

/// Steps whose references are resolved, so that running them needs nothing else.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program(pub Vec<(Step, Operand)>);

#[derive(Clone, Debug)]
pub struct Outcome {
    pub value: Value,
    /// How the cells moved and the digits were renamed, for pencil marks to follow.
    pub carried: Transformation,
    /// How many cells `fill` filled, if it ran.
    pub filled: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The index of the step that can't be done.
    pub step: usize,
    pub message: String,
    /// Whether a larger budget might do it.
    pub out_of_budget: bool,
}

/// One grid on the way.
#[derive(Clone, Debug)]
pub struct Stage {
    pub caption: String,
    pub outcome: Outcome,
    /// The unit that a normalization used.
    pub unit: Option<Unit>,
    /// What a `fill` placed, in order.
    pub placements: Vec<Placement>,
}

enum Refusal {
    Because(String),
    OutOfBudget,
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self::Because(reason)
    }
}

impl From<&Body> for Value {
    fn from(body: &Body) -> Self {
        Self { grid: body.grid.clone(), symbols: body.symbols.clone() }
    }
}

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        Self { value, carried: Transformation::identity(), filled: None }
    }
}

impl Outcome {
    fn transform(&mut self, transformation: impl Into<Transformation>) {
        let transformation = transformation.into();
        self.value.grid = transformation.apply(&self.value.grid);
        self.carried = self.carried.then(&transformation);
    }

    /// "filled 12 cells, 41 left", if `fill` ran.
    pub fn fill_report(&self) -> Option<String> {
        Some(format!(
            "filled {}, {} left",
            counted(self.filled?, "cell"),
            self.value.grid.empty_count()
        ))
    }
}

impl Program {
    /// A step that has no reference.
    pub fn of(step: Step) -> Self {
        Self(vec![(step, Operand::None)])
    }

    /// The grid that a first step `from` names.
    pub fn source(&self) -> Option<&Value> {
        match self.0.first()? {
            (Step::From(_), Operand::Grid(value)) => Some(value),
            _ => None,
        }
    }

    pub fn run(&self, start: Value, budget: Budget) -> Result<Outcome, Failure> {
        self.trace(start, budget, None)
    }

    /// Runs the steps, and adds each grid on the way to `stages`.
    pub fn trace(
        &self,
        start: Value,
        budget: Budget,
        stages: Option<&mut Vec<Stage>>,
    ) -> Result<Outcome, Failure> {
        let mut run = Run { outcome: start.into(), budget, stages };
        for (index, (step, operand)) in self.0.iter().enumerate() {
            run.step(step, operand).map_err(|refusal| {
                let out_of_budget = matches!(refusal, Refusal::OutOfBudget);
                let reason = match refusal {
                    Refusal::Because(reason) => reason,
                    Refusal::OutOfBudget => {
                        "the search reached its limit, so the answer is unknown".into()
                    }
                };
                Failure {
                    step: index,
                    message: format!("can't {}: {reason}", quoted(&step.to_string())),
                    out_of_budget,
                }
            })?;
        }
        Ok(run.outcome)
    }
}

struct Run<'a, 'b> {
    outcome: Outcome,
    budget: Budget<'a>,
    stages: Option<&'b mut Vec<Stage>>,
}

impl Run<'_, '_> {
    fn record(
        &mut self,
        caption: impl FnOnce() -> String,
        unit: Option<Unit>,
        placements: Vec<Placement>,
    ) {
        if let Some(stages) = &mut self.stages {
            stages.push(Stage {
                caption: caption(),
                outcome: self.outcome.clone(),
                unit,
                placements,
            });
        }
    }

    fn step(&mut self, step: &Step, operand: &Operand) -> Result<(), Refusal> {
        let (value, budget) = (&self.outcome.value, self.budget);
        let (grid, shape) = (&value.grid, value.grid.shape());
        let (mut unit, mut placements) = (None, Vec::new());
        match (step, operand) {
            (Step::Add(_), Operand::Grid(other)) => return self.add(step, other),
            (Step::From(_), Operand::Grid(other)) => self.outcome = other.clone().into(),
            (Step::Map(_), Operand::Map(mapped, symmetry)) if *mapped == shape => {
                self.outcome.transform(*symmetry)
            }
            (Step::Map(_), Operand::Map(mapped, _)) => {
                return Err(format!("the map is {mapped} and the grid is {shape}").into());
            }
            (Step::Normalize { kind, number, to }, _) => {
                let by = Unit::new(*kind, index(*number, shape.size(), &kind.to_string())?);
                let order = to
                    .as_ref()
                    .map_or_else(|| Ok(shape.digits().collect()), |to| digit_order(to, value))?;
                let digits = unit_digits(value, by, budget, "the grid")?;
                self.outcome.transform(Relabeling::from_pairs(digits.into_iter().zip(order)));
                unit = Some(by);
            }
            (Step::NormalizeByAppearance, _) => {
                self.outcome.transform(Relabeling::by_first_appearance(grid))
            }
            (Step::SwapDigits(a, b), _) => {
                self.outcome.transform(Relabeling::swap(digit(a, value)?, digit(b, value)?))
            }
            (Step::Relabel(names), _) => {
                self.outcome.transform(Relabeling::from_names(digit_order(names, value)?))
            }
            (Step::Fill(rules), _) => {
                (self.outcome.value.grid, placements) = fill(value, rules)?;
                *self.outcome.filled.get_or_insert(0) += placements.len();
            }
            (Step::Solve, _) => self.outcome.value.grid = solution(value, budget, "the grid")?,
            (Step::Minimize, _) => {
                solution(value, budget, "the grid")?;
                self.outcome.value.grid =
                    clues::minimize(grid, budget).ok_or(Refusal::OutOfBudget)?;
            }
            (Step::Canonical, _) => {
                let found = canonical::find(grid).ok_or_else(|| {
                    format!("canonical forms are found up to 9×9, and this grid is {shape}")
                })?;
                self.outcome.transform(found.1);
            }
            (Step::Shuffle { seed }, _) => {
                self.outcome.transform(Transformation::random(shape, &mut Rng::new(*seed)))
            }
            (Step::Rearrange(how), _) => self.outcome.transform(symmetry(how, shape)?),
            (Step::Add(_) | Step::From(_) | Step::Map(_), _) => {
                return Err("its reference is not resolved".to_owned().into());
            }
        }
        self.record(|| step.to_string(), unit, placements);
        Ok(())
    }

    fn add(&mut self, step: &Step, other: &Value) -> Result<(), Refusal> {
        let shape = self.outcome.value.grid.shape();
        if other.grid.shape() != shape {
            return Err(
                format!("this grid is {shape} and the other is {}", other.grid.shape()).into()
            );
        }
        // Each normalization overwrites the one before, so only a trace needs more than the last.
        let last = shape.size() * 2 - 1;
        for (index, unit) in
            addition_units(shape).enumerate().skip(if self.stages.is_some() { 0 } else { last })
        {
            let own = unit_digits(&self.outcome.value, unit, self.budget, "this grid");
            match own
                .and_then(|own| Ok((own, unit_digits(other, unit, self.budget, "the other grid")?)))
            {
                Ok((own, order)) => {
                    self.outcome.transform(Relabeling::from_pairs(
                        own.into_iter().zip(order.iter().copied()),
                    ));
                    let symbols = self.outcome.value.symbols.clone();
                    let order = || {
                        order
                            .iter()
                            .map(|&digit| symbols.write(digit))
                            .collect::<Vec<_>>()
                            .join(if shape.size() > 9 { "," } else { "" })
                    };
                    self.record(
                        || format!("{step}: normalize {unit} to {}", order()),
                        Some(unit),
                        Vec::new(),
                    );
                }
                Err(refusal) if index == last => return Err(refusal),
                Err(_) => {}
            }
        }
        Ok(())
    }
}

/// A fault in a few words.
pub fn describe(fault: &Fault, symbols: &Symbols) -> String {
    match fault {
        Fault::Conflict { unit, digit, cells } => {
            let times =
                if cells.len() == 2 { "twice".into() } else { format!("{} times", cells.len()) };
            format!("{} appears {times} in {unit}", symbols.write(*digit))
        }
        Fault::NoCandidate(cell) => format!("no digit fits in {cell}"),
        Fault::NoPlace { unit, digit } => {
            format!("{} has no place in {unit}", symbols.write(*digit))
        }
    }
}

fn fill(value: &Value, rules: &[Rule]) -> Result<(Grid, Vec<Placement>), String> {
    forced::fill(&value.grid, rules).map_err(|contradiction| {
        match (contradiction.after, describe(&contradiction.fault, &value.symbols)) {
            (0, fault) => fault,
            (after, fault) => {
                format!("it leads to a contradiction: after {}, {fault}", counted(after, "cell"))
            }
        }
    })
}

fn solution(value: &Value, budget: Budget, which: &str) -> Result<Grid, Refusal> {
    match solver::solve(&value.grid, budget) {
        Verdict::One(solution) => Ok(solution),
        Verdict::Many(..) => Err(format!("{which} has more than one solution").into()),
        Verdict::Unknown => Err(Refusal::OutOfBudget),
        Verdict::None => {
            let fault = faults::find(&value.grid)
                .first()
                .map(|fault| format!(" ({})", describe(fault, &value.symbols)));
            Err(format!("{which} has no solution{}", fault.unwrap_or_default()).into())
        }
    }
}

/// The digits of a unit in reading order; those that it lacks come from the one solution.
fn unit_digits(
    value: &Value,
    unit: Unit,
    budget: Budget,
    which: &str,
) -> Result<Vec<Digit>, Refusal> {
    let cells = value.grid.shape().cells_of(unit);
    let read =
        |grid: &Grid| cells.clone().filter_map(|cell: Cell| grid.get(cell)).collect::<Vec<_>>();
    let digits = read(&value.grid);
    if let Some(repeated) = first_repeat(&digits) {
        return Err(format!("{unit} of {which} repeats {}", value.symbols.write(repeated)).into());
    }
    if digits.len() == value.grid.shape().size() {
        return Ok(digits);
    }
    match solution(value, budget, which) {
        Err(Refusal::Because(reason)) => {
            Err(format!("{unit} has empty cells, and {reason}").into())
        }
        solved => Ok(read(&solved?)),
    }
}
