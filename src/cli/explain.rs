//! `explain`: the deductions that solve each puzzle.

use super::error::{Result, Status};
use super::heirs::Heirs;
use super::input::{Input, Reading};
use super::output::{Stdout, say};
use super::placed::Placed;
use crate::features::hint::only_solution;
use crate::features::{Refusal, phrases};
use crate::sudoku::Budget;
use crate::syntax::counted;
use std::path::PathBuf;

/// Only the first line of a step starts at the margin, so that scripts can tell the steps apart.
const FURTHER_LINE: &str = "\n    ";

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
        let mut input = Input::open(self.file.as_deref(), &self.reading)?;
        input.keep_start()?;
        let mut heirs = Heirs::new(&input)?;
        let mut batches = input.batches()?;
        let mut explainer =
            Explainer { file: &input.name, out: Stdout::new(), status: Status::Success };
        batches.for_each_block(|mut placed| {
            heirs.complete_block(&mut placed)?;
            for complaint in placed.unreadable(&input.name) {
                explainer.fail(&complaint);
            }
            (0..placed.block.grids.len()).try_for_each(|grid| explainer.explain(&placed, grid))
        })?;
        explainer.out.flush()?;
        batches.require_grids()?;
        Ok(explainer.status)
    }
}

struct Explainer<'a> {
    file: &'a str,
    out: Stdout,
    status: Status,
}

impl Explainer<'_> {
    fn explain(&mut self, placed: &Placed, grid: usize) -> Result<()> {
        let Some(body) = placed.block.intact(grid) else { return Ok(()) };
        let start = placed.block.grids[grid].span.start();
        match only_solution(&body.puzzle, Budget::FULL) {
            // A complete grid is solved in no steps.
            Ok(_) | Err(Refusal::Complete) => {}
            Err(refusal) => {
                self.fail(&placed.complaint(self.file, start, refusal));
                return Ok(());
            }
        }
        self.out.write_text(&heading(placed, grid))?;
        let explanation = body.puzzle.explain(Budget::FULL);
        for (deduction, number) in explanation.deductions.iter().zip(1..) {
            let text = phrases::deduction(deduction, &body.symbols, body.puzzle.rules())
                .replace('\n', FURTHER_LINE);
            self.out.write_text(&format!("{number}. {text}\n"))?;
        }
        if !explanation.solved {
            let placements =
                explanation.deductions.iter().filter(|deduction| deduction.placement.is_some());
            let left = counted(body.grid().empty_count() - placements.count(), "cell");
            self.out.flush()?;
            let message = format!("the search for a next step reached its limit, with {left} left");
            self.fail(&placed.complaint(self.file, start, message));
        }
        Ok(())
    }

    fn fail(&mut self, complaint: &str) {
        self.status = Status::Finding;
        say(complaint);
    }
}

/// A first grid without a name needs none.
fn heading(placed: &Placed, grid: usize) -> String {
    let name = if grid == 0 { placed.block.name() } else { None };
    match (name, placed.entries_before + grid + 1) {
        (None, 1) => String::new(),
        (Some(name), 1) => format!("# {name}\n"),
        (Some(name), _) => format!("\n# {name}\n"),
        (None, position) => format!("\n# Grid {position}\n"),
    }
}
