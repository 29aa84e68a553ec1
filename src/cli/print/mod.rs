//! `print`: a booklet of puzzles, as a PDF.
//!
//! | to | see |
//! |---|---|
//! | solve and rate each entry, or refuse it | [`item`] |
//! | lay out the pages | [`booklet`], with a [`panel`] for each grid |
//! | draw shapes and text | [`canvas`], [`fonts`] |
//! | make the file | [`document`], [`embedding`], [`destination`] |

mod booklet;
mod canvas;
mod destination;
mod document;
mod embedding;
mod fonts;
mod item;
mod panel;

use super::collection::Collection;
use super::error::{Error, Result, Status};
use super::output::say;
use super::pipeline::Threads;
use crate::syntax::counted;
use booklet::{Booklet, MOST_PER_PAGE, Paper};
use clap::builder::RangedU64ValueParser;
use destination::Destination;
use item::{Item, Prepared};
use std::ops::ControlFlow;
use std::path::PathBuf;

/// One puzzle may take long to solve.
const FIRST_BATCH: usize = 1;

/// Make a booklet of puzzles, as a PDF
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls print puzzles.sudoku --output puzzles.pdf
  sudoku-ls generate --count 60 | sudoku-ls print --output 60.pdf --per-page 6 --solutions")]
pub struct Print {
    /// The PDF to write
    #[arg(long, short, value_name = "FILE.pdf")]
    output: PathBuf,
    /// How many puzzles go on a page, from 1 to 12
    #[arg(long, value_name = "N", default_value_t = 4,
        value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PER_PAGE as u64))]
    per_page: usize,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// A heading for each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    collection: Collection,
}

impl Print {
    pub(super) fn run(&self) -> Result {
        let destination = Destination::at(&self.output)?;
        let file = self.output.display().to_string();
        let (items, status) = self.items()?;
        if status != Status::Success {
            say(&format!("error: {}", Error::Unprinted { file }));
            return Ok(status);
        }
        if items.is_empty() {
            return Err(Error::NothingToPrint { file });
        }
        let mut booklet = Booklet::new(self.paper, self.title.as_deref());
        booklet.add_puzzles(&items, self.per_page)?;
        if self.solutions {
            booklet.add_solutions(&items, self.per_page)?;
        }
        let pages = counted(booklet.page_count(), "page");
        destination.write(&booklet.finish()?)?;
        say(&format!("Wrote {} on {pages} to {file}", counted(items.len(), "puzzle")));
        Ok(Status::Success)
    }

    /// Reports each grid that can't be printed.
    fn items(&self) -> Result<(Vec<Item>, Status)> {
        let (mut items, mut has_errors) = (Vec::new(), false);
        let work = |batch| Prepared::of(batch, self.solutions);
        let source = self.collection.open();
        let status = source.run(Threads::default(), FIRST_BATCH, work, |prepared, progress| {
            for message in prepared.notes.iter().chain(&prepared.errors) {
                progress.around(true, || say(message));
            }
            has_errors |= !prepared.errors.is_empty();
            items.extend(prepared.items);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok((items, status.max(Status::success_if(!has_errors))))
    }
}
