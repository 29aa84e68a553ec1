//! Writes the result of a pass in the encoding and with the line ends of its input.

use super::reader::Form;
use super::replacement::Replacement;
use crate::cli::bundle::Bundle;
use crate::cli::converted::Converted;
use crate::cli::error::{Error, Result};
use crate::cli::export::Export;
use crate::cli::output::Stdout;
use std::hash::{DefaultHasher, Hasher};

pub enum Destination {
    Stdout,
    File(Box<Replacement>),
    Nowhere,
}

pub struct Writer {
    list: Bundle,
    outlet: Outlet,
}

/// What a writer leaves.
pub struct Written {
    pub destination: Destination,
    /// Of the text of a list that is to take the input's place.
    pub list_hash: Option<u64>,
}

impl Writer {
    pub fn new(destination: Destination, export: Option<Export>) -> Self {
        let replaces_input = !matches!(destination, Destination::Stdout);
        let outlet = Outlet {
            destination,
            stdout: Stdout::new(),
            is_converted: export.is_some(),
            line_ends: (replaces_input && export.is_some_and(Export::is_list))
                .then(LineEnds::default),
            has_begun: false,
        };
        Self { list: Bundle::new(export), outlet }
    }

    pub fn write(&mut self, converted: Converted, form: Form) -> Result<()> {
        if let Destination::File(file) = &mut self.outlet.destination {
            if converted.has_changes {
                file.require_temporary()?;
            }
            file.read_back.expect(converted.audit.unwrap_or_default());
        }
        self.outlet.use_stdout(|stdout| stdout.write_text(&converted.printed))?;
        self.outlet.write(self.list.add(converted.parts)?, form)
    }

    /// `form` is that of the whole input.
    pub fn finish(self, form: Form) -> Result<Written> {
        let Self { list, mut outlet } = self;
        outlet.write(list.end(), form)?;
        let mut list_hash = None;
        if let Some(mut line_ends) = outlet.line_ends.take() {
            outlet.write(line_ends.last(form).into(), form)?;
            list_hash = Some(line_ends.hasher.finish());
        }
        outlet.use_stdout(Stdout::flush)?;
        Ok(Written { destination: outlet.destination, list_hash })
    }
}

/// Where text becomes bytes.
struct Outlet {
    destination: Destination,
    stdout: Stdout,
    is_converted: bool,
    /// For a list, which is made with LF. Edited blocks have kept their own line ends.
    line_ends: Option<LineEnds>,
    has_begun: bool,
}

impl Outlet {
    /// A file is written to its end even if the reader of its trace has had enough.
    fn use_stdout(&mut self, action: impl FnOnce(&mut Stdout) -> Result<()>) -> Result<()> {
        match (action(&mut self.stdout), &self.destination) {
            (Err(Error::Closed), Destination::File(_)) => Ok(()),
            (result, _) => result,
        }
    }

    fn write(&mut self, mut text: String, form: Form) -> Result<()> {
        if let Some(line_ends) = &mut self.line_ends {
            text = line_ends.adapt(&text, form);
        }
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let mark = if is_first { form.encoding.byte_order_mark() } else { Default::default() };
        match &mut self.destination {
            Destination::File(file) => {
                file.write(&mark)?;
                file.write_text(&text, form.encoding)
            }
            // A conversion is a new document, and a terminal has its own encoding.
            Destination::Stdout if self.is_converted || self.stdout.is_terminal => {
                self.stdout.write_text(&text)
            }
            Destination::Stdout => match form.encoding.encode(&text) {
                Some(bytes) => self.stdout.write(&mark).and_then(|()| self.stdout.write(&bytes)),
                None => self.stdout.write_text(&text),
            },
            Destination::Nowhere => Ok(()),
        }
    }
}

/// Gives a list the line ends of the input, and a last one only if that has it.
#[derive(Default)]
struct LineEnds {
    /// The end of the latest line, held back in case that line turns out to be the last.
    held: &'static str,
    /// Of all that has been let through.
    hasher: DefaultHasher,
}

impl LineEnds {
    fn adapt(&mut self, text: &str, form: Form) -> String {
        if text.is_empty() {
            return String::new();
        }
        let (lines, end) = match text.strip_suffix('\n') {
            Some(lines) => (lines, form.line_end),
            None => (text, ""),
        };
        let earlier_end = std::mem::replace(&mut self.held, end);
        let adapted = earlier_end.to_owned() + &lines.replace('\n', form.line_end);
        self.hasher.write(adapted.as_bytes());
        adapted
    }

    fn last(&mut self, form: Form) -> &'static str {
        let last = if form.ends_last_line { self.held } else { "" };
        self.hasher.write(last.as_bytes());
        last
    }
}
