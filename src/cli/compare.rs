//! `compare`: the steps that turn one grid into another.

use super::error::{Error, Result, Status};
use super::excerpt::value;
use super::input::{Input, Reading, split_target};
use super::output::{self, say};
use crate::analysis::program::Value;
use crate::sudoku::Budget;
use crate::sudoku::equivalence::Comparison;
use crate::syntax::Step;

/// Print the steps that turn one grid into another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls compare a.sudoku b.sudoku
  sudoku-ls apply \"$(sudoku-ls compare set.sudoku#1 set.sudoku#B)\" set.sudoku --grid 1")]
pub struct Compare {
    /// The grid to start from; without #GRID, the file's first
    #[arg(value_name = "FILE[#GRID]")]
    from: String,
    /// The grid to reach
    #[arg(value_name = "FILE[#GRID]")]
    to: String,
    #[command(flatten)]
    reading: Reading,
}

impl Compare {
    pub(super) fn run(&self) -> Result {
        let (from, to) = self.values()?;
        let (shape, other_shape) = (from.puzzle.shape(), to.puzzle.shape());
        let first = from.puzzle.classic().ok_or_else(|| Error::NotClassic(self.from.clone()))?;
        let second = to.puzzle.classic().ok_or_else(|| Error::NotClassic(self.to.clone()))?;
        let comparison = first.compare(second, Budget::FULL);
        if let Comparison::Equivalent(transformation) = &comparison {
            let steps = Step::spell(transformation, shape, &from.symbols);
            output::print(&(Step::join(&steps) + "\n"))?;
        }
        match first.symmetry_count(Budget::FULL) {
            Some(1) => say("the first grid has 1 symmetry, the identity"),
            Some(count) => say(&format!("the first grid has {count} symmetries")),
            None => say("the number of the first grid's symmetries is unknown"),
        }
        match comparison {
            Comparison::Equivalent(_) => return Ok(Status::Success),
            Comparison::Different if shape != other_shape => {
                say(&format!(
                    "the grids are not equivalent: one is {shape} and the other is {other_shape}"
                ));
            }
            Comparison::Different => say("the grids are not equivalent"),
            Comparison::Unknown => say(
                "the search reached its limit, so it is unknown whether the grids are equivalent",
            ),
        }
        Ok(Status::Finding)
    }

    fn values(&self) -> Result<(Value, Value)> {
        let (first_file, first_target) = split_target(&self.from);
        let (second_file, second_target) = split_target(&self.to);
        let mut input = Input::open(Some(first_file), &self.reading)?;
        let first = value(&mut input, first_target)?;
        // Standard input can't be opened twice.
        if second_file != first_file {
            input = Input::open(Some(second_file), &self.reading)?;
        }
        Ok((first, value(&mut input, second_target)?))
    }
}
