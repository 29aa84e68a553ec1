//! Standard output and standard error.

use super::error::{Error, Result};
use crate::syntax::printable;
use std::io::{self, BufWriter, IsTerminal, Write};

const BUFFER: usize = 16 << 10;

pub struct Stdout {
    writer: BufWriter<Box<dyn Write + Send>>,
    pub is_terminal: bool,
}

impl Stdout {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let writer: Box<dyn Write + Send> = match crate::disk::unbuffered_stdout() {
            Ok(file) if !is_terminal => Box::new(file),
            _ => Box::new(anstream::stdout()),
        };
        // A person at a terminal sees each answer as it comes.
        let capacity = if is_terminal { 0 } else { BUFFER };
        Self { writer: BufWriter::with_capacity(capacity, writer), is_terminal }
    }

    /// For bytes that the program made itself.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).map_err(failure)
    }

    /// For text from a file, whose control characters must not reach a terminal.
    pub fn write_text(&mut self, text: &str) -> Result<()> {
        if self.is_terminal {
            self.write(printable(&text.replace("\r\n", "\n").replace('\r', "\n")).as_bytes())
        } else {
            self.write(text.as_bytes())
        }
    }

    pub fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(failure)
    }
}

fn failure(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::BrokenPipe { Error::Closed } else { Error::Output(error) }
}

pub fn print(text: &str) -> Result<()> {
    let mut out = Stdout::new();
    out.write_text(text)?;
    out.flush()
}

/// Writes a line to standard error.
pub fn say(message: &str) {
    // If even that is closed, there is nobody left to tell.
    writeln!(io::stderr(), "{}", printable(message)).ok();
}

/// Says an error and gives its status, so that the next file can go on. After a closed output
/// none should.
pub fn report(error: Error) -> Result {
    if matches!(error, Error::Closed) {
        return Err(error);
    }
    say(&format!("error: {error}"));
    Ok(error.status())
}
