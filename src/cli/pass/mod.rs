//! Passes a file through a change, to standard output or back into the file. This is the
//! part that `apply`, `fmt` and `check --fix` share.
//!
//! The result goes to a temporary file. That replaces the original only once the whole of it
//! has passed the [`Audit`].

mod joined;
mod leak;
mod read_back;
mod reader;
mod replacement;
mod writer;

pub use joined::Joined;

use super::batches::Piece;
use super::converted::Converted;
use super::error::{Error, Harm, Result, Status};
use super::export::Export;
use super::heirs::Heirs;
use super::input::Input;
use super::names::Names;
use super::output::say;
use super::pipeline::Threads;
use crate::syntax::audit::Audit;
use crate::syntax::render::Layout;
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
    /// Whether the pass works on the puzzles. A file with text and no grid is then an error, and
    /// attempts and recipes get their rules.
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
        let mut lookahead = self.lookahead()?;
        let mut reader = Reader::new(self.input.batches()?, compares_text);
        let (mut has_errors, mut has_changes, mut harm) = (false, false, None);

        let work = |(pieces, form): (Vec<Piece>, Form)| (self.convert_all(pieces, &convert), form);
        self.threads.run(
            FIRST_BATCH,
            |size| {
                let Some((pieces, form)) = reader.next(size)? else { return Ok(None) };
                Ok(Some((lookahead.complete(pieces)?, form)))
            },
            work,
            |(mut converted, form)| {
                say_messages(&converted);
                has_errors |= !converted.errors.is_empty();
                has_changes |= converted.has_changes;
                harm = harm.take().or(converted.harm.take());
                writer.write(converted, form)?;
                Ok(ControlFlow::Continue(()))
            },
        )?;
        let written = writer.finish(reader.form)?;
        if self.needs_grids {
            reader.batches.require_grids()?;
        }

        has_changes |= compares_text && written.list_hash != reader.text_hash();
        if let Destination::File(file) = written.destination
            && (has_changes || has_errors)
        {
            let unfinished = has_errors.then_some(Harm::Unfinished);
            if let Some(harm) = unfinished.or(reader.close()).or(harm) {
                return Err(file.refusal(harm));
            }
            file.commit()?;
        }
        Ok(Summary { status: Status::success_if(!has_errors), has_changes })
    }

    /// Prints the result as a part of a document that other files share.
    pub fn print_into(
        &self,
        joined: &mut Joined,
        convert: impl Fn(Piece, &mut Converted) + Sync,
    ) -> Result {
        let mut lookahead = self.lookahead()?;
        let (mut batches, mut has_errors) = (self.input.batches()?, false);
        joined.begin_file();
        let work =
            |pieces: Vec<Piece>| (declared_after(&pieces), self.convert_all(pieces, &convert));
        self.threads.run(
            FIRST_BATCH,
            |size| batches.next(size)?.map(|pieces| lookahead.complete(pieces)).transpose(),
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

    fn lookahead(&self) -> Result<Lookahead<'_>> {
        let heirs = self.needs_grids.then(|| Heirs::new(self.input)).transpose()?;
        let shows_names =
            |export: &Export| !matches!(export, Export::Link(_) | Export::Text(Layout::Line));
        Ok(Lookahead {
            input: self.input,
            heirs,
            names: self.export.filter(shows_names).map(|_| Names::new(self.input)),
        })
    }

    fn destination(&self) -> Result<Destination> {
        match self.mode {
            Mode::Print => Ok(Destination::Stdout),
            Mode::Write | Mode::Check if self.export == Some(Export::Svg) => Err(Error::SvgInPlace),
            Mode::Write => Ok(Destination::File(Box::new(Replacement::of(self.input)?))),
            Mode::Check => Ok(Destination::Nowhere),
        }
    }

    fn convert_all(
        &self,
        pieces: Vec<Piece>,
        convert: impl Fn(Piece, &mut Converted),
    ) -> Converted {
        let audit = (self.mode == Mode::Write).then(Audit::default);
        let mut converted =
            Converted { file: self.input.name.clone(), audit, ..Converted::default() };
        for piece in pieces {
            convert(piece, &mut converted);
        }
        converted
    }
}

/// What blocks need to know of the rest of their file.
struct Lookahead<'a> {
    input: &'a Input,
    heirs: Option<Heirs>,
    names: Option<Names<'a>>,
}

impl Lookahead<'_> {
    fn complete(&mut self, mut pieces: Vec<Piece>) -> Result<Vec<Piece>> {
        if let Some(heirs) = &mut self.heirs {
            heirs.complete(self.input, &mut pieces)?;
        }
        if let Some(names) = &mut self.names {
            names.give(&mut pieces)?;
        }
        Ok(pieces)
    }
}

fn say_messages(converted: &Converted) {
    for message in converted.notes.iter().chain(&converted.errors) {
        say(message);
    }
}
