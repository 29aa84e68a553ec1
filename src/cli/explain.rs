//! `explain`: the deductions that solve each puzzle.

use super::collection::Collection;
use super::error::{Result, Status};
use super::output::{Stdout, say};
use super::placed::Placed;
use crate::features::hint::only_solution;
use crate::features::{Refusal, phrases};
use crate::sudoku::Budget;
use crate::syntax::counted;

/// Only the first line of a step starts at the margin, so that scripts can tell the steps apart.
const FURTHER_LINE: &str = "\n    ";

/// Print the numbered deductions that solve a puzzle
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku-ls explain a.sudoku")]
pub struct Explain {
    #[command(flatten)]
    collection: Collection,
}

impl Explain {
    pub(super) fn run(&self) -> Result {
        let source = self.collection.open();
        let mut explainer = Explainer {
            names_files: source.has_several_files,
            has_printed: false,
            out: Stdout::new(),
            status: Status::Success,
        };
        let status = source.for_each_block(|file, placed| {
            for complaint in placed.unreadable(file) {
                explainer.fail(&complaint);
            }
            (0..placed.block.grids.len())
                .try_for_each(|grid| explainer.explain(file, &placed, grid))
        })?;
        explainer.out.flush()?;
        Ok(status.max(explainer.status))
    }
}

struct Explainer {
    /// Whether each heading starts with the name of its file.
    names_files: bool,
    has_printed: bool,
    out: Stdout,
    status: Status,
}

impl Explainer {
    fn explain(&mut self, file: &str, placed: &Placed, grid: usize) -> Result<()> {
        let Some(body) = placed.block.intact(grid) else { return Ok(()) };
        let start = placed.block.grids[grid].span.start();
        match only_solution(&body.puzzle, Budget::FULL) {
            // A complete grid is solved in no steps.
            Ok(_) | Err(Refusal::Complete) => {}
            Err(refusal) => {
                self.fail(&placed.complaint(file, start, refusal));
                return Ok(());
            }
        }
        self.out.write_text(&self.heading(file, placed, grid))?;
        self.has_printed = true;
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
            self.fail(&placed.complaint(file, start, message));
        }
        Ok(())
    }

    /// The first grid of a lone file needs none, unless it has a name.
    fn heading(&self, file: &str, placed: &Placed, grid: usize) -> String {
        let position = placed.entries_before + grid + 1;
        let title = match placed.block.name() {
            Some(name) if grid == 0 => name.into(),
            _ if position == 1 && !self.names_files => return String::new(),
            _ => format!("Grid {position}"),
        };
        let gap = if self.has_printed || position > 1 { "\n" } else { "" };
        if self.names_files {
            format!("{gap}# {}: {title}\n", file.replace(char::is_control, " "))
        } else {
            format!("{gap}# {title}\n")
        }
    }

    fn fail(&mut self, complaint: &str) {
        self.status = Status::Finding;
        say(complaint);
    }
}
