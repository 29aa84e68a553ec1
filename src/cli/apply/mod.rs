//! `apply`: runs steps on the grids of a file.

mod applier;
mod kin;
mod runner;

use super::error::{Error, Result, Status};
use super::excerpt::Excerpt;
use super::export::Export;
use super::input::{Input, Reading};
use super::output;
use super::pass::{Mode, Pass};
use super::pipeline::Threads;
use crate::analysis::program::Program;
use crate::analysis::{Origin, ReferenceError};
use crate::sudoku::Budget;
use crate::syntax::steps::grammar::STEPS;
use crate::syntax::{Reference, Step, Target, steps};
use applier::Applier;
use kin::Kin;
use runner::Runner;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  sudoku-ls apply 'normalize row 1' a.sudoku
  sudoku-ls apply 'add b.sudoku#B; transpose' a.sudoku --grid A --write
  sudoku-ls apply canonical --to line < puzzles.txt";

/// Print a file with steps applied to its grids
#[derive(clap::Args)]
#[command(after_help = after_help())]
pub struct Apply {
    /// The steps, separated by `;` or newlines
    steps: String,
    /// The file [default: standard input]
    file: Option<PathBuf>,
    /// Change and print only the grid with this name or position
    #[arg(long, value_name = "REF")]
    grid: Option<String>,
    /// Convert to this layout
    #[arg(long, value_name = "LAYOUT", value_parser = Export::parser(), ignore_case = true)]
    to: Option<Export>,
    /// Replace the file, unless a step fails
    #[arg(long)]
    write: bool,
    /// Print each grid on the way, under a line that names its step
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

fn after_help() -> String {
    let width = STEPS.iter().map(|step| step.usage.len()).max().unwrap_or(0);
    let lines: String =
        STEPS.iter().map(|step| format!("  {:width$}  {}\n", step.usage, step.summary)).collect();
    format!("Steps, separated by `;`:\n{lines}\n{EXAMPLES}")
}

impl Apply {
    pub(super) fn run(&self) -> Result {
        let steps = steps::parse(&self.steps)?;
        if self.trace && self.to == Some(Export::Svg) {
            return Err(Error::TraceAsSvg);
        }
        let chosen = self.chosen_grid()?;
        let mut input = Input::open(self.file.as_deref(), &self.reading)?;
        let references = steps.iter().filter_map(Step::reference).map(|(reference, _)| reference);
        let mut excerpt = Excerpt::for_references(&mut input, references.chain(&chosen))?;
        let only = chosen.map(|chosen| self.position_of(&chosen, &excerpt, &input)).transpose()?;
        let (program, status) = match resolve(&steps, &mut excerpt) {
            Ok(program) => (program, Status::Success),
            // Without steps, the grids pass through unchanged.
            Err(error @ Error::Steps(_)) if !self.write => {
                (Program::default(), output::report(error)?)
            }
            Err(error) => return Err(error),
        };
        input.keep_start()?;
        let runner = self.runner(program, only, excerpt, &input);
        let applier = Applier { command: self, file: &input.name, runner, only };
        let mode = if self.write { Mode::Write } else { Mode::Print };
        let pass =
            Pass { input: &input, export: self.to, mode, threads: self.threads, needs_grids: true };
        let summary = pass.run(|piece, out| applier.apply(piece, out))?;
        Ok(summary.status.max(status))
    }

    fn runner<'a>(
        &self,
        program: Program,
        only: Option<usize>,
        mut excerpt: Excerpt,
        input: &'a Input,
    ) -> Runner<'a> {
        match only {
            Some(chosen) if self.write => {
                Runner::on_one(program, chosen, &Kin::of(&mut excerpt, input))
            }
            Some(_) => Runner::alone(program),
            None => {
                let kin = excerpt.is_read().then(|| Kin::of(&mut excerpt, input));
                // A trace and a list have no `@givens` lines.
                let is_bare = self.trace || self.to.is_some_and(Export::is_list);
                Runner::on_every(program, input, kin, self.write || !is_bare)
            }
        }
    }

    fn chosen_grid(&self) -> Result<Option<Reference>> {
        let Some(grid) = &self.grid else { return Ok(None) };
        let target = Target::parse(grid.trim_start_matches('#'));
        Ok(Some(Reference::to(target.ok_or_else(|| Error::BadGridFlag(grid.clone()))?)))
    }

    fn position_of(&self, chosen: &Reference, excerpt: &Excerpt, input: &Input) -> Result<usize> {
        let entry = excerpt.workspace.entry(excerpt.find(chosen)?);
        if entry.block.grids.is_empty() {
            let grid = self.grid.clone().unwrap_or_default();
            return Err(Error::UnwrittenGrid { file: input.name.clone(), grid });
        }
        Ok(entry.position)
    }
}

/// Names in the steps are those of the file, and paths start from the current folder.
fn resolve(steps: &[Step], Excerpt { workspace, id, .. }: &mut Excerpt) -> Result<Program> {
    let origin = Origin { document: *id, folder: Some(Path::new("").into()) };
    workspace.load_program(&origin, steps, Budget::FULL).map_err(|error| {
        let lacks_file = steps.iter().filter_map(Step::reference).any(|(reference, referent)| {
            matches!(
                workspace.resolve(&origin, reference, referent),
                Err(ReferenceError::File { .. })
            )
        });
        if lacks_file { Error::StepsLackFile(error) } else { Error::Steps(error) }
    })
}
