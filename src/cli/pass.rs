//! Passes a file through a change, to standard output or back into the file. This is the
//! part that `apply`, `fmt` and `check --fix` share.

use super::convert::{Converted, List, Target, hash};
use super::input::{Input, Piece};
use super::output::{Replacement, Stdout};
use super::pipeline::Threads;
use super::{Result, Status, Stop, say};
use crate::syntax::encoding::Encoding;
use crate::syntax::stream::Stream;
use std::hash::{DefaultHasher, Hasher};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Print,
    Write,
    /// Only tells whether the file would change.
    Check,
}

pub struct Pass<'a> {
    pub input: &'a Input,
    pub target: Option<Target>,
    pub mode: Mode,
    pub threads: Threads,
    pub needs_grids: bool,
}

/// How the input ends its lines, and whether it ends its last.
#[derive(Clone, Copy)]
struct Form {
    encoding: Encoding,
    line_end: &'static str,
    ends_last_line: bool,
}

enum Destination {
    Stdout,
    File(Replacement),
    Nowhere,
}

impl Pass<'_> {
    /// Gives the status, and whether the result differs from the input.
    pub fn run(&self, convert: impl Fn(Piece, &mut Converted) + Sync) -> Result<(Status, bool)> {
        let name = &self.input.name;
        if self.mode != Mode::Print && self.target == Some(Target::Svg) {
            return Err(Stop::unusable("svg is for output only"));
        }
        let is_list = self.target.is_some_and(|target| target.in_place().is_none());
        let mut destination = match self.mode {
            Mode::Print => Destination::Stdout,
            Mode::Write => Destination::File(Replacement::of(self.input)?),
            Mode::Check => Destination::Nowhere,
        };
        let (mut batches, mut out, mut list) =
            (self.input.batches()?, Stdout::new(), List::default());
        let mut form = Form { encoding: Encoding::UTF_8, line_end: "\n", ends_last_line: true };
        let (mut old_text, mut new_text, mut grids) =
            (DefaultHasher::new(), DefaultHasher::new(), DefaultHasher::new());
        let (mut status, mut has_changes, mut loss, mut is_first, mut held_end) =
            (Status::Success, false, None, true, "");
        let mut emit = |text: &str, printed: &str, form: Form| -> Result<()> {
            out.write_text(printed)?;
            let mut text = std::borrow::Cow::from(text);
            if is_list && self.mode != Mode::Print && !text.is_empty() {
                // The line end is held back, in case that line turns out to be the last.
                let line_end = form.line_end;
                let lines = text.strip_suffix('\n');
                let start =
                    std::mem::replace(&mut held_end, if lines.is_some() { line_end } else { "" });
                text = (start.to_owned() + &lines.unwrap_or(&text).replace('\n', line_end)).into();
                new_text.write(text.as_bytes());
            }
            let mark = if std::mem::take(&mut is_first) {
                form.encoding.byte_order_mark()
            } else {
                Default::default()
            };
            match &mut destination {
                Destination::File(file) => {
                    file.write(&mark).and_then(|()| file.write_text(&text, form.encoding))
                }
                Destination::Stdout => match form
                    .encoding
                    .encode(&text)
                    .filter(|_| self.target.is_none() && !out.is_terminal)
                {
                    Some(bytes) => out.write(&mark).and_then(|()| out.write(&bytes)),
                    None => out.write_text(&text),
                },
                Destination::Nowhere => Ok(()),
            }
        };
        let source = |size| {
            let Some(pieces) = batches.next(size)? else { return Ok(None) };
            for text in pieces.iter().map(Piece::text).filter(|_| self.mode != Mode::Print) {
                old_text.write(text.as_bytes());
                form.ends_last_line = text.ends_with(['\n', '\r']);
            }
            (form.encoding, form.line_end) =
                (batches.stream.decoder.encoding(), batches.line_end.unwrap_or("\n"));
            Ok(Some((pieces, form)))
        };
        let work = |(pieces, form): (Vec<Piece>, Form)| {
            let mut converted = Converted::default();
            pieces.into_iter().for_each(|piece| convert(piece, &mut converted));
            (converted, form)
        };
        self.threads.run(8, source, work, |(converted, form)| {
            converted.notes.iter().chain(&converted.errors).for_each(|message| say(message));
            status = status.max(Status::success_if(converted.errors.is_empty()));
            (has_changes, loss) =
                (has_changes || converted.has_changes, loss.take().or(converted.loss));
            converted.hashes.iter().for_each(|&hash| grids.write_u64(hash));
            let text: String =
                converted.parts.into_iter().map(|part| list.text(part, self.target)).collect();
            emit(&text, &converted.printed, form).map(|()| true)
        })?;
        emit(&list.end(self.target), "", form)?;
        out.flush()?;
        if self.needs_grids {
            batches.require_grids()?;
        }
        let last_end = if form.ends_last_line { held_end } else { "" };
        new_text.write(last_end.as_bytes());
        has_changes |= is_list && new_text.finish() != old_text.finish();

        let Destination::File(mut file) = destination else { return Ok((status, has_changes)) };
        let refuse =
            |reason: String| Err(Stop::finding(format!("{name} is left as it was: {reason}")));
        file.write_text(last_end, form.encoding)?;
        match loss {
            _ if status != Status::Success => refuse("not every grid could be done".into()),
            _ if !has_changes => Ok((status, false)),
            _ if batches.stream.decoder.is_lossy() => refuse(format!("some of its bytes are not valid {}, and would be lost", form.encoding.name())),
            Some(loss) => refuse(format!("this layout would lose {loss}")),
            None if self.target.is_some() && self.hash_of_grids(&mut file)? != grids.finish() => {
                refuse("in this layout its grids would not read back the same; a declaration such as `@sections` or `@symbols` may help".into())
            }
            None => file.commit().map(|()| (status, true)),
        }
    }

    fn hash_of_grids(&self, file: &mut Replacement) -> Result<u64> {
        let (mut stream, mut hasher) =
            (Stream::new(file.reopen()?, self.input.context.clone()), DefaultHasher::new());
        while let Some(block) =
            stream.next_block().map_err(|error| Stop::unusable(error.to_string()))?
        {
            (0..block.grids.len()).for_each(|grid| {
                hasher.write_u64(block.intact(grid).map_or(0, |body| hash(&body.grid)))
            });
        }
        Ok(hasher.finish())
    }
}
