//! `decompose`: a cell map as elementary steps.

use super::error::{Error, Result, Status};
use super::input::{Input, Reading, split_target};
use super::output::{self, say};
use super::placed::Placed;
use crate::analysis::WordedWitness;
use crate::analysis::maps::{FundamentalMap, MapFault};
use crate::sudoku::Cell;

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

impl Decompose {
    pub(super) fn run(&self) -> Result {
        let (path, target) = split_target(self.map.as_deref().unwrap_or("-"));
        let name = target.map(|target| target.to_string());
        let input = Input::open(Some(path), &self.reading)?;
        let found = first_map(&input, name.as_deref())?;
        let Some((placed, map)) =
            found.as_ref().and_then(|placed| Some((placed, placed.block.head().map.as_ref()?)))
        else {
            return Err(Error::NoMap { file: input.name, name });
        };
        let complain = |offset, message: &str| say(&placed.complaint(&input.name, offset, message));
        match FundamentalMap::of(map) {
            Ok(fundamental) => {
                output::print(&(fundamental.spell() + "\n"))?;
                return Ok(Status::Success);
            }
            Err(MapFault::NotFundamental(witness)) => {
                complain(
                    map.span.start(),
                    &format!("this map is not fundamental: {}", WordedWitness(&witness)),
                );
            }
            Err(MapFault::NotAPermutation(faults)) => {
                let (repeated, omitted) = (names(&faults.repeated), names(&faults.omitted));
                complain(
                    map.span.start(),
                    &format!("this map repeats {repeated}, and omits {omitted}"),
                );
            }
            Err(MapFault::Unreadable) => {
                if let Some(problem) = placed.block.head().problems.last() {
                    complain(problem.span.start(), &problem.message);
                }
            }
        }
        Ok(Status::Finding)
    }
}

/// The first block that is a cell map, with this name if one is given.
fn first_map(input: &Input, name: Option<&str>) -> Result<Option<Placed>> {
    let mut found = None;
    input.batches()?.for_each_block(|placed| {
        let has_name = name.is_none() || placed.block.name() == name;
        if found.is_none() && has_name && placed.block.head().map.is_some() {
            found = Some(placed);
        }
        Ok(())
    })?;
    Ok(found)
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ")
}
