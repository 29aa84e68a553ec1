//! `list`: merges, filters and sorts the entries of files.
//!
//! | on | what | see |
//! |---|---|---|
//! | any thread | measure and filter a batch | [`sieve`] |
//! | any thread | write each entry that passes | [`passage`], [`record`] |
//! | one thread, in order | drop duplicates, and sort | this file, [`classes`] |
//! | one thread, in order | print | [`printer`], and from there [`joiner`] or [`stats`] |

mod classes;
mod joiner;
mod passage;
mod printer;
mod record;
mod sieve;
mod stats;

use super::collection::{Batch, Collection};
use super::criteria::CriteriaFlags;
use super::error::{Result, Status};
use super::output::say;
use super::pipeline::Threads;
use super::progress::Progress;
use crate::syntax::counted;
use classes::Classes;
use printer::{Format, Printer};
use record::Solutions;
use sieve::{Key, Row, Sieve, Sifted};
use std::cmp::Reverse;
use std::ops::ControlFlow;

/// One puzzle may take long to rate.
const FIRST_BATCH: usize = 1;
/// Under `--limit`, this many rows may gather beyond twice the limit before the losers are dropped.
const SPARE_ROWS: usize = 1024;

/// Merge, filter and sort the entries of files, and print them as they were written
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls list a.txt b.sdm more/ --unique > merged.txt
  sudoku-ls list puzzles/ --clues ..24 --rating 7.. --sort rating
  sudoku-ls list puzzles/ --format csv > puzzles.csv")]
pub struct List {
    /// Only the first of each set of equivalent puzzles
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    criteria: CriteriaFlags,
    /// Only grids with so many solutions
    #[arg(long, value_enum, value_name = "COUNT", ignore_case = true)]
    solutions: Option<Solutions>,
    /// Sort, lowest first. Equal entries keep their order, and unrated ones come last
    #[arg(long, value_enum, value_name = "KEY", ignore_case = true)]
    sort: Option<Key>,
    /// Highest first; without --sort, last first
    #[arg(long)]
    reverse: bool,
    /// At most so many entries
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// How to print the entries
    #[arg(long, value_enum, default_value = "source", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    collection: Collection,
}

impl List {
    pub(super) fn run(&self) -> Result {
        let classes = self.unique.then(Classes::default);
        let sieve = Sieve {
            criteria: &self.criteria.criteria(),
            solutions: self.solutions,
            key: self.sort,
            format: self.format,
            classes: classes.as_ref(),
        };
        let mut lister = Lister {
            command: self,
            classes: classes.as_ref(),
            printer: Printer::new(self.format)?,
            room: self.limit.unwrap_or(usize::MAX),
            held: Vec::new(),
            duplicates: 0,
            without_form: 0,
            status: Status::Success,
        };
        let work = |batch: Batch| sieve.sift(batch);
        let take = |sifted, progress: &Progress| lister.take(sifted, progress);
        let status = self.collection.open().run(self.threads, FIRST_BATCH, work, take)?;
        Ok(status.max(lister.finish()?))
    }
}

/// Takes the batches in order.
struct Lister<'a> {
    command: &'a List,
    classes: Option<&'a Classes>,
    printer: Printer,
    /// How many more entries may be printed.
    room: usize,
    /// The rows that wait to be sorted.
    held: Vec<Row>,
    duplicates: usize,
    /// How many entries had no canonical form to be compared by.
    without_form: usize,
    status: Status,
}

impl Lister<'_> {
    fn take(&mut self, sifted: Sifted, progress: &Progress) -> Result<ControlFlow<()>> {
        let Sifted { mut rows, classes, without_form, heading, messages, has_errors } = sifted;
        if let Some(seen) = self.classes {
            let mut are_new = seen.add_all(&classes).into_iter();
            self.duplicates += are_new.as_slice().iter().filter(|&&is_new| !is_new).count();
            rows.retain(|_| are_new.next() == Some(true));
        }
        self.without_form += without_form;
        self.status = self.status.max(Status::success_if(!has_errors));
        progress.around(self.printer.is_on_terminal() || !messages.is_empty(), || {
            messages.iter().for_each(|message| say(message));
            if let Some(heading) = heading {
                self.printer.head(&heading)?;
            }
            self.add(rows.into_iter().flatten())
        })?;
        Ok(if self.room == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn add(&mut self, rows: impl Iterator<Item = Row>) -> Result<()> {
        if self.command.sort.is_none() && !self.command.reverse {
            return self.print(rows);
        }
        self.held.extend(rows);
        if self.held.len() > self.room.saturating_mul(2).saturating_add(SPARE_ROWS) {
            self.keep_winners();
        }
        Ok(())
    }

    /// Leaves the rows that would be printed now. Sorting them again among later ones is stable too.
    fn keep_winners(&mut self) {
        match (self.command.sort, self.command.reverse) {
            (None, _) => drop(self.held.drain(..self.held.len().saturating_sub(self.room))),
            (Some(_), false) => self.held.sort_by_key(|row| (row.key.is_none(), row.key)),
            (Some(_), true) => self.held.sort_by_key(|row| Reverse(row.key)),
        }
        self.held.truncate(self.room);
    }

    fn print(&mut self, rows: impl Iterator<Item = Row>) -> Result<()> {
        for row in rows.take(self.room) {
            self.room -= 1;
            self.printer.print(row.content)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result {
        self.keep_winners();
        let mut held = std::mem::take(&mut self.held);
        if self.command.sort.is_none() {
            held.reverse();
        }
        self.print(held.into_iter())?;
        let status = self.status.max(self.printer.finish()?);
        if self.command.unique {
            say(&format!("Left out {}", counted(self.duplicates, "duplicate")));
        }
        if self.without_form > 0 {
            say(&format!(
                "Variants and sizes above 9×9 have no canonical form, so only exact repeats were \
                 looked for among {}",
                counted(self.without_form, "grid")
            ));
        }
        Ok(status)
    }
}
