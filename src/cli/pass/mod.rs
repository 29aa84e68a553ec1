//! Passes a file through a change, to standard output or back into the file. This is the
//! part that `apply`, `fmt` and `check --fix` share.
//!
//! The result goes to a temporary file. That replaces the original only once the whole of it
//! has passed the [`Audit`].

mod audit;
mod joined;
mod leak;
mod reader;
mod replacement;
mod temporary;
mod writer;

pub use joined::Joined;

use super::batches::Piece;
use super::converted::Converted;
use super::error::{Error, Result, Status};
use super::export::Export;
use super::input::Input;
use super::output::say;
use super::pipeline::Threads;
use audit::Audit;
use joined::declared_after;
use reader::{Form, Reader};
use replacement::Replacement;
use std::ops::ControlFlow;
use writer::{Destination, Writer};

/// Small, since a step may take long on each grid.
const FIRST_BATCH: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Print,
    Write,
    /// Only tells whether the file would change.
    Check,
}

pub struct Pass<'a> {
    pub input: &'a Input,
    pub export: Option<Export>,
    pub mode: Mode,
    pub threads: Threads,
    /// Whether a file with text and no grid is an error.
    pub needs_grids: bool,
}

pub struct Summary {
    pub status: Status,
    /// Whether the result differs from the input.
    pub has_changes: bool,
}

impl Pass<'_> {
    pub fn run(&self, convert: impl Fn(Piece, &mut Converted) + Sync) -> Result<Summary> {
        let mut writer = Writer::new(self.destination()?, self.export);
        // A list is written afresh, so only its whole text can tell whether it has changed.
        let compares_text = self.mode != Mode::Print && self.export.is_some_and(Export::is_list);
        let mut reader = Reader::new(self.input.batches()?, compares_text);
        let mut audit = Audit::default();

        let work = |(pieces, form): (Vec<Piece>, Form)| (converted(pieces, &convert), form);
        self.threads.run(
            FIRST_BATCH,
            |size| reader.next(size),
            work,
            |(mut converted, form)| {
                say_messages(&converted);
                audit.take_note(&mut converted);
                writer.write(converted, form)?;
                Ok(ControlFlow::Continue(()))
            },
        )?;
        let written = writer.finish(reader.form)?;
        if self.needs_grids {
            reader.batches.require_grids()?;
        }

        audit.has_changes |= compares_text && written.list_hash != reader.text_hash();
        let summary = Summary {
            status: Status::success_if(!audit.has_errors),
            has_changes: audit.has_changes,
        };
        if let Destination::File(mut file) = written.destination
            && (audit.has_changes || audit.has_errors)
        {
            audit.approve(&mut file, reader, self.input, self.export.is_some())?;
            file.commit()?;
        }
        Ok(summary)
    }

    /// Prints the result as a part of a document that other files share.
    pub fn print_into(
        &self,
        joined: &mut Joined,
        convert: impl Fn(Piece, &mut Converted) + Sync,
    ) -> Result {
        let (mut batches, mut has_errors) = (self.input.batches()?, false);
        joined.begin_file();
        let work = |pieces: Vec<Piece>| (declared_after(&pieces), converted(pieces, &convert));
        self.threads.run(
            FIRST_BATCH,
            |size| batches.next(size),
            work,
            |(declared, converted)| {
                say_messages(&converted);
                has_errors |= !converted.errors.is_empty();
                joined.write(self.input, converted, declared)?;
                Ok(ControlFlow::Continue(()))
            },
        )?;
        joined.flush()?;
        if self.needs_grids {
            batches.require_grids()?;
        }
        Ok(Status::success_if(!has_errors))
    }

    fn destination(&self) -> Result<Destination> {
        match self.mode {
            Mode::Print => Ok(Destination::Stdout),
            Mode::Write | Mode::Check if self.export == Some(Export::Svg) => Err(Error::SvgInPlace),
            Mode::Write => Ok(Destination::File(Replacement::of(self.input)?)),
            Mode::Check => Ok(Destination::Nowhere),
        }
    }
}

fn converted(pieces: Vec<Piece>, convert: impl Fn(Piece, &mut Converted)) -> Converted {
    let mut converted = Converted::default();
    for piece in pieces {
        convert(piece, &mut converted);
    }
    converted
}

fn say_messages(converted: &Converted) {
    for message in converted.notes.iter().chain(&converted.errors) {
        say(message);
    }
}
