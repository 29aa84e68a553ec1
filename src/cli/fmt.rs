//! `fmt`: aligns grids, or converts them.

use super::convert::{Converted, Target};
use super::input::{self, Input, Piece, Reading};
use super::pass::{Mode, Pass};
use super::pipeline::Threads;
use super::{Result, Status, Stop, say};
use crate::analysis::program::Value;
use crate::syntax::{align, apply_edits};
use std::path::{Path, PathBuf};

/// Align each grid within its own layout, or convert it to another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls fmt --write puzzles/
  sudoku-ls fmt --to line a.sudoku b.sdk
  sudoku-ls fmt --to svg a.sudoku > a.svg")]
pub struct Fmt {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Convert to this layout
    #[arg(long, value_name = "LAYOUT", value_parser = Target::parser(), ignore_case = true)]
    to: Option<Target>,
    /// Change nothing; name the files that would change, and exit with 1 if there are any
    #[arg(long, conflicts_with = "write")]
    check: bool,
    /// Replace the files, unless that would lose something
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Fmt {
    pub(super) fn run(&self) -> Result {
        if self.files.is_empty() {
            return self.file(None);
        }
        let mut status = Status::Success;
        for path in input::expand(&self.files) {
            status =
                status.max(path.and_then(|path| self.file(Some(&path))).or_else(Stop::report)?);
        }
        Ok(status)
    }

    fn file(&self, path: Option<&Path>) -> Result {
        let input = Input::open(path, &self.reading)?;
        let mode = match (self.check, self.write) {
            (true, _) => Mode::Check,
            (_, true) => Mode::Write,
            _ => Mode::Print,
        };
        let pass = Pass {
            input: &input,
            target: self.to,
            mode,
            threads: Threads::default(),
            needs_grids: self.to.is_some(),
        };
        let (status, has_changes) = pass.run(|piece, out| self.piece(piece, &input.name, out))?;
        if self.check && has_changes {
            say(&format!("{} would change", input.name));
            return Ok(Status::Finding);
        }
        Ok(status)
    }

    fn piece(&self, piece: Piece, file: &str, out: &mut Converted) {
        for placed in piece.blocks() {
            let block = &placed.block;
            out.errors.extend(placed.unreadable(file));
            match self.to {
                Some(target) => out.converted(
                    &placed,
                    (0..block.grids.len())
                        .map(|grid| block.intact(grid).map(Value::from))
                        .collect(),
                    target,
                ),
                None => out.edited(block, &apply_edits(&block.text, &align::align(block))),
            }
        }
    }
}
