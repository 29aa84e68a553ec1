//! `explain`: the deductions that solve each puzzle.

use super::input::{Input, Reading};
use super::output::Stdout;
use super::{Result, Status, say};
use crate::features::hint::{explained, only_solution};
use crate::sudoku::{Budget, techniques};
use crate::syntax::counted;
use std::path::PathBuf;

/// Print the numbered deductions that solve a puzzle
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku-ls explain a.sudoku")]
pub struct Explain {
    /// The file [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Explain {
    pub(super) fn run(&self) -> Result {
        let input = Input::open(self.file.as_deref(), &self.reading)?;
        let (mut batches, mut out, mut all_solved) = (input.batches()?, Stdout::new(), true);
        let mut fail = |message: String| {
            all_solved = false;
            say(&message);
        };
        batches.for_each_block(|placed| {
            placed.unreadable(&input.name).for_each(&mut fail);
            for (grid, written) in placed.block.grids.iter().enumerate() {
                let Some(body) = placed.block.intact(grid) else { continue };
                let complaint =
                    |message: &str| placed.complaint(&input.name, written.span.start(), message);
                let is_done =
                    body.grid.is_full() && crate::sudoku::faults::find(&body.grid).is_empty();
                if let Some(reason) = only_solution(&body.grid).err().filter(|_| !is_done) {
                    fail(complaint(&reason));
                    continue;
                }
                let position = placed.entries_before + grid + 1;
                let heading = placed
                    .block
                    .name()
                    .filter(|_| grid == 0)
                    .map(String::from)
                    .or((position > 1).then(|| format!("Grid {position}")));
                out.write_text(
                    &heading
                        .map(|heading| {
                            format!("{}# {heading}\n", if position > 1 { "\n" } else { "" })
                        })
                        .unwrap_or_default(),
                )?;
                let explanation = techniques::explain(&body.grid, Budget::FULL);
                for (index, deduction) in explanation.deductions.iter().enumerate() {
                    out.write_text(&format!("{}. {}\n", index + 1, explained(deduction, body)))?;
                }
                if !explanation.solved {
                    let left = body.grid.empty_count()
                        - explanation
                            .deductions
                            .iter()
                            .filter(|deduction| deduction.placement.is_some())
                            .count();
                    out.flush()?;
                    fail(complaint(&format!(
                        "no technique or chain leads on from here, with {} left",
                        counted(left, "cell")
                    )));
                }
            }
            Ok(())
        })?;
        out.flush()?;
        batches.require_grids().map(|()| Status::success_if(all_solved))
    }
}
