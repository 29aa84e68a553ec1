//! Lets a pipe stream, and still be read again if an early part of it turns out to call for that.

use super::batches::Bytes;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tempfile::SpooledTempFile;

/// How much is kept in memory in case it is wanted: 100,000 lines of a collection.
const KEPT_BYTES: usize = 8 << 20;

/// One reader of the pipe. A clone goes on from the same place by itself.
#[derive(Clone)]
pub struct Replay {
    tape: Arc<Mutex<Tape>>,
    offset: u64,
}

struct Tape {
    /// `None` after its end, since a terminal would wait for more.
    pipe: Option<Bytes>,
    /// All that has come from the pipe; `None` once that was too much.
    kept: Option<SpooledTempFile>,
    length: u64,
    keeps_all: bool,
}

impl Replay {
    pub fn new(pipe: Bytes) -> Self {
        let kept = Some(SpooledTempFile::new(KEPT_BYTES));
        let tape = Tape { pipe: Some(pipe), kept, length: 0, keeps_all: false };
        Self { tape: Arc::new(Mutex::new(tape)), offset: 0 }
    }

    /// Keeps the whole pipe from here on, in a temporary file if it is long. False if its start
    /// is gone already.
    pub fn keep_all(&self) -> bool {
        let mut tape = self.tape();
        tape.keeps_all = true;
        tape.kept.is_some()
    }

    fn tape(&self) -> MutexGuard<'_, Tape> {
        self.tape.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Replay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.tape().read_at(self.offset, buffer)?;
        self.offset += count as u64;
        Ok(count)
    }
}

impl Tape {
    fn read_at(&mut self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        if offset < self.length {
            let kept = self.kept.as_mut().ok_or(io::ErrorKind::NotSeekable)?;
            kept.seek(SeekFrom::Start(offset))?;
            return kept.read(buffer);
        }
        let Some(pipe) = &mut self.pipe else { return Ok(0) };
        let count = pipe.read(buffer)?;
        if count == 0 && !buffer.is_empty() {
            self.pipe = None;
        }
        self.length += count as u64;
        if self.length > KEPT_BYTES as u64 && !self.keeps_all {
            self.kept = None;
        }
        if let Some(kept) = &mut self.kept {
            kept.seek(SeekFrom::End(0))?;
            kept.write_all(&buffer[..count])?;
        }
        Ok(count)
    }
}
