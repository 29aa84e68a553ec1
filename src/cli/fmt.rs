//! `fmt`: aligns grids, or converts them.

use super::batches::Piece;
use super::converted::Converted;
use super::error::{Result, Status};
use super::export::Export;
use super::folders::Folders;
use super::input::{Input, Reading};
use super::output::{self, say};
use super::pass::{Joined, Mode, Pass};
use super::pipeline::Threads;
use crate::analysis::program::Value;
use crate::syntax::align;
use std::path::{Path, PathBuf};

/// Align each grid within its own layout, or convert it to another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls fmt --write puzzles/
  sudoku-ls fmt --to line a.sudoku b.sdk
  sudoku-ls fmt --to sudokupad a.sudoku
  sudoku-ls fmt --to svg a.sudoku > a.svg")]
pub struct Fmt {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Convert to this layout
    #[arg(long, value_name = "LAYOUT", value_parser = Export::parser(), ignore_case = true)]
    to: Option<Export>,
    /// Change nothing; name the files that would change, and exit with 1 if there are any
    #[arg(long, conflicts_with = "write")]
    check: bool,
    /// Replace the files, unless that would lose something
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    folders: Folders,
    #[command(flatten)]
    reading: Reading,
}

impl Fmt {
    pub(super) fn run(&self) -> Result {
        if self.files.is_empty() {
            return self.format_file(None, None);
        }
        let mut status = Status::Success;
        let paths = self.folders.expand(&self.files);
        let prints_several = self.mode() == Mode::Print && paths.len() > 1;
        let mut joined = prints_several.then(|| Joined::new(self.to));
        for path in paths {
            let formatted = path.and_then(|path| self.format_file(Some(&path), joined.as_mut()));
            status = status.max(formatted.or_else(output::report)?);
        }
        if let Some(joined) = joined {
            joined.finish()?;
        }
        Ok(status)
    }

    fn mode(&self) -> Mode {
        if self.check {
            Mode::Check
        } else if self.write {
            Mode::Write
        } else {
            Mode::Print
        }
    }

    fn format_file(&self, path: Option<&Path>, joined: Option<&mut Joined>) -> Result {
        let mut input = Input::open(path, &self.reading)?;
        if self.to.is_some() {
            input.keep_start()?;
        }
        let pass = Pass {
            input: &input,
            export: self.to,
            mode: self.mode(),
            threads: Threads::default(),
            needs_grids: self.to.is_some(),
        };
        let format = |piece, out: &mut Converted| self.format_piece(piece, &input.name, out);
        if let Some(joined) = joined {
            return pass.print_into(joined, format);
        }
        let summary = pass.run(format)?;
        if self.check && summary.has_changes {
            say(&format!("{} would change", input.name));
            return Ok(Status::Finding);
        }
        Ok(summary.status)
    }

    fn format_piece(&self, piece: Piece, file: &str, out: &mut Converted) {
        for placed in piece.blocks() {
            let block = &placed.block;
            // Aligning has nothing to do in a link, whether or not its rules are known.
            if self.to.is_some() || block.web_link().is_none() {
                out.errors.extend(placed.unreadable(file));
            }
            match self.to {
                Some(export) => {
                    let values =
                        (0..block.grids.len()).map(|grid| block.intact(grid).map(Value::from));
                    out.add_converted(&placed, values.collect(), export);
                }
                None => out.add_edited(&placed, &align::align(block), |_| None),
            }
        }
    }
}
