//! `check`: the diagnostics of files and folders.
//!
//! Any thread examines a batch by itself. What depends on the blocks before it, such as
//! duplicates, is left to the reporter, which takes the batches in order.

mod files;
mod format;
mod reporter;
mod seen;

use super::batches::Piece;
use super::error::{BadSeverity, Result};
use super::folders::{self, Folders};
use super::input::Reading;
use super::pipeline::Threads;
use super::placed::Placed;
use crate::analysis::facts::{self, Extras};
use crate::syntax::{Code, Severity};
use files::{File, Files, Item, blocks_of};
use format::Format;
use reporter::{Examined, Reporter};
use std::ops::ControlFlow;
use std::path::PathBuf;

/// Small, since a large grid may take long.
const FIRST_BATCH: usize = 8;

/// Report conflicts, unreadable text, and puzzles without exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
In folders it reads .sudoku, .sdk, .sdm and .sdx files, and respects .gitignore.
The exit status is 1 on any error or warning.

Examples:
  sudoku-ls check
  sudoku-ls check --format short a.sudoku puzzles/
  sudoku-ls check --format github --severity many-solutions=error --include '*.txt'
  sudoku-ls check --fix recipes.sudoku")]
pub struct Check {
    /// Files or folders; `-` is standard input [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print diagnostics
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    /// Recompute stale recipes first, in the files
    #[arg(long)]
    fix: bool,
    /// Give a diagnostic another severity than sudoku.toml does: many-solutions=error
    #[arg(long, value_name = "CODE=LEVEL", value_parser = parse_severity, value_delimiter = ',')]
    severity: Vec<(Code, Severity)>,
    #[command(flatten)]
    folders: Folders,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

impl Check {
    pub(super) fn run(&self) -> Result {
        let here = [PathBuf::from(".")];
        let paths = self.folders.expand(if self.paths.is_empty() { &here } else { &self.paths });
        let mut reporter = Reporter::new(self.format, self.fix, folders::total_bytes(&paths));
        let mut files = Files::new(self, paths);
        let work = |item| match item {
            Item::Batch { file, content, bytes } => {
                Item::Batch { content: examine(&file, content), file, bytes }
            }
            Item::End(file) => Item::End(file),
            Item::Failed(error) => Item::Failed(error),
        };
        let report = |item| reporter.take(item).map(ControlFlow::Continue);
        self.threads.run(FIRST_BATCH, |size| Ok(files.next(size)), work, report)?;
        reporter.finish()
    }
}

fn parse_severity(text: &str) -> Result<(Code, Severity), BadSeverity> {
    let (code, level) = text.split_once('=').ok_or(BadSeverity::Incomplete)?;
    let code = Code::named(code).ok_or_else(|| BadSeverity::NoSuchCode(code.into()))?;
    let severity = Severity::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(level));
    Ok((code, severity.ok_or_else(|| BadSeverity::NoSuchLevel(level.into()))?))
}

fn examine(file: &File, pieces: Vec<Piece>) -> Vec<Examined> {
    let blocks: Vec<Placed> =
        pieces.into_iter().flat_map(|piece| blocks_of(piece, &file.links)).collect();
    let givens = |placed: &Placed| file.links.get(&placed.lines_before)?.givens();
    let with_givens: Vec<_> = blocks.iter().map(|placed| (&placed.block, givens(placed))).collect();
    let extras = Extras {
        redundant_clues: file.settings.is_on(Code::RedundantClue),
        classes: file.settings.is_on(Code::DuplicateGrid),
    };
    let all_facts = facts::examine(&with_givens, extras);
    blocks.into_iter().zip(all_facts).map(|(placed, facts)| Examined { placed, facts }).collect()
}
