//! `compare` and `decompose`: answers that are lists of elementary steps.

use super::input::{Input, Reading};
use super::references::Excerpt;
use super::{Result, Status, Stop, output, say};
use crate::analysis::maps::{self, MapFault};
use crate::analysis::program::Value;
use crate::sudoku::Budget;
use crate::sudoku::equivalence::{self, Comparison};
use crate::syntax::{Reference, Step, Target, quoted};
use std::path::Path;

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

/// Print a cell map as elementary steps
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku-ls decompose maps.sudoku#phi1")]
pub struct Decompose {
    /// The cell map; without #MAP, the file's first [default: standard input]
    #[arg(value_name = "FILE[#MAP]")]
    map: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

/// Splits `FILE#GRID`, unless a file has that very name.
fn split(argument: &str) -> (&Path, Option<Target>) {
    let parts = argument.rsplit_once('#').filter(|_| !Path::new(argument).exists());
    parts
        .and_then(|(file, target)| Some((Path::new(file), Some(Target::parse(target)?))))
        .unwrap_or((Path::new(argument), None))
}

fn value(input: &mut Input, target: Option<Target>) -> Result<Value> {
    let reference = Reference::to(target.unwrap_or(Target::Position(1)));
    let Excerpt { mut workspace, id, .. } = Excerpt::read(input, [&reference], false)?;
    let place = workspace
        .resolve_in(id, None, &reference, false)
        .map_err(|fault| Stop::unusable(format!("{}: {fault}", input.name)))?;
    let problem = workspace
        .document(id)
        .block(place.block)
        .problem_of(place.grid)
        .map(|problem| format!(": {}", problem.message));
    workspace.value(id, None, &reference, Budget::FULL).map_err(|fault| {
        Stop::finding(format!("{}: {fault}{}", input.name, problem.unwrap_or_default()))
    })
}

impl Compare {
    pub(super) fn run(&self) -> Result {
        let [(first, from), (second, to)] = [&self.from, &self.to].map(|argument| split(argument));
        let mut input = Input::open(Some(first), &self.reading)?;
        let from = value(&mut input, from)?;
        if second != first {
            input = Input::open(Some(second), &self.reading)?;
        }
        let (to, shape) = (value(&mut input, to)?, from.grid.shape());
        let comparison = equivalence::compare(&from.grid, &to.grid, Budget::FULL);
        if let Comparison::Equivalent(transformation) = &comparison {
            output::print(
                &(Step::join(&Step::spell(transformation, shape, &from.symbols)) + "\n"),
            )?;
        }
        say(&match equivalence::symmetry_count(&from.grid, Budget::FULL) {
            Some(1) => "the first grid has 1 symmetry, the identity".into(),
            Some(count) => format!("the first grid has {count} symmetries"),
            None => "the number of the first grid's symmetries is unknown".into(),
        });
        say(&match comparison {
            Comparison::Equivalent(_) => return Ok(Status::Success),
            Comparison::Different if shape != to.grid.shape() => format!(
                "the grids are not equivalent: one is {shape} and the other is {}",
                to.grid.shape()
            ),
            Comparison::Different => "the grids are not equivalent".into(),
            Comparison::Unknown => {
                "the search reached its limit, so it is unknown whether the grids are equivalent"
                    .into()
            }
        });
        Ok(Status::Finding)
    }
}

impl Decompose {
    pub(super) fn run(&self) -> Result {
        let (path, target) = split(self.map.as_deref().unwrap_or("-"));
        let input = Input::open(Some(path), &self.reading)?;
        let mut found = None;
        input.batches()?.for_each_block(|placed| {
            let is_named = target
                .as_ref()
                .is_none_or(|target| placed.block.name() == Some(&target.to_string()));
            if found.is_none() && is_named && placed.block.head().map.is_some() {
                found = Some(placed);
            }
            Ok(())
        })?;
        let named = target
            .map(|target| format!(" named {}", quoted(&target.to_string())))
            .unwrap_or_default();
        let placed = found
            .ok_or_else(|| Stop::unusable(format!("{} has no cell map{named}", input.name)))?;
        let head = placed.block.head();
        let Some(map) = &head.map else { return Ok(Status::Unusable) };
        let names = |cells: &[crate::sudoku::Cell]| {
            cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
        };
        let (offset, fault) = match maps::symmetry(map) {
            Ok((shape, symmetry)) => {
                return output::print(&(maps::spell(shape, symmetry) + "\n"))
                    .map(|()| Status::Success);
            }
            Err(MapFault::NotFundamental(witness)) => (
                map.span.start(),
                format!("this map is not fundamental: {}", maps::describe(&witness)),
            ),
            Err(MapFault::NotAPermutation(faults)) => (
                map.span.start(),
                format!(
                    "this map repeats {}, and omits {}",
                    names(&faults.repeated),
                    names(&faults.omitted)
                ),
            ),
            Err(MapFault::Unreadable) => head
                .problems
                .last()
                .map(|problem| (problem.span.start(), problem.message.clone()))
                .unwrap_or_default(),
        };
        say(&placed.complaint(&input.name, offset, &fault));
        Ok(Status::Finding)
    }
}
