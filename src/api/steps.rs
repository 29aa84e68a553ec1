//! The steps of `sudoku-ls apply`, on a puzzle in memory.

use super::{Error, ParseError, Puzzle};
use crate::analysis::program::{Instruction, Operand, Program, Value};
use crate::sudoku::Budget;
use crate::syntax::{Code, LINE_LIMIT, Milestone, Referent, Step, quoted, steps};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

/// Things to do to a puzzle, in the language of `sudoku-ls apply`: `transpose`, `normalize row 1`,
/// `fill`, `mark`, `minimize`, `shuffle 7` and the rest, with `;` between them.
///
/// ```
/// # use sudoku_ls::{Puzzle, Steps};
/// let steps: Steps = "rotate 180; swap digits 1 2".parse()?;
/// let puzzle: Puzzle = "1....2....3....4".parse()?;
/// assert_eq!(puzzle.apply(&steps)?.to_string(), "4....3....1....2");
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps {
    steps: Vec<Step>,
    grids: BTreeMap<String, Puzzle>,
}

impl Steps {
    /// Says which puzzle a name stands for in `add` and `from`.
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Steps};
    /// let a: Puzzle = "1234341221434321".parse()?;
    /// let b: Puzzle = "4321214334121234".parse()?;
    /// let sum = a.apply(&"add B".parse::<Steps>()?.with_grid("B", b))?;
    /// assert_eq!(sum.to_string(), "4321214334121234");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    #[must_use]
    pub fn with_grid(mut self, name: impl Into<String>, puzzle: Puzzle) -> Self {
        self.grids.insert(name.into(), puzzle);
        self
    }

    fn instruction(&self, index: usize, step: &Step) -> Result<Instruction, Error> {
        let refusal = |reason: &str| Error::Step {
            index,
            message: format!("can't {}: {reason}", quoted(&step.to_string())),
        };
        let operand = match step.reference() {
            None => None,
            Some((_, Referent::Map)) => return Err(refusal("the library has no cell maps")),
            Some((reference, Referent::Grid)) => {
                let puzzle = self.grids.get(&reference.to_string());
                Some(Operand::Grid(value(
                    puzzle.ok_or_else(|| refusal("`with_grid` gave no grid that name"))?,
                )))
            }
        };
        Ok(Instruction { step: step.clone(), operand })
    }
}

impl FromStr for Steps {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > LINE_LIMIT {
            return Err(ParseError::of_whole("the steps are longer than the limit of 1 MiB"));
        }
        let steps = steps::parse_or_place(text).map_err(|(error, span)| {
            ParseError::new(
                Milestone::below(0).advanced_to(span.start(), text).position,
                Code::BadStep,
                error,
            )
        })?;
        Ok(Self { steps, grids: BTreeMap::new() })
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Step::join(&self.steps))
    }
}

/// Steps.
impl Puzzle {
    /// What the steps make of it. Marks and rules move with their cells.
    ///
    /// # Errors
    ///
    /// [`Error::Step`] for the first that can't be done, or [`Error::OutOfWork`].
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "@thermo r1c1-r1c4\n................".parse()?;
    /// assert_eq!(puzzle.apply(&"transpose".parse()?)?.rules(), ["@thermo r1c1-r4c1"]);
    ///
    /// let error = puzzle.apply(&"swap digits 1 2".parse()?).unwrap_err();
    /// assert!(error.to_string().ends_with("would no longer hold"));
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn apply(&self, steps: &Steps) -> Result<Self, Error> {
        let instructions =
            steps.steps.iter().enumerate().map(|(index, step)| steps.instruction(index, step));
        let program: Program = instructions.collect::<Result<_, _>>()?;
        match program.run(value(self), Budget::FULL) {
            Ok(outcome) => Ok(Self(outcome.value.puzzle)),
            Err(error) if error.is_out_of_budget() => Err(Error::OutOfWork),
            Err(error) => Err(Error::Step { index: error.index, message: error.to_string() }),
        }
    }
}

fn value(puzzle: &Puzzle) -> Value {
    Value { puzzle: puzzle.0.clone(), symbols: puzzle.symbols() }
}
