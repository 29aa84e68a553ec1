//! Reads the input of a pass, and notes the form that its result must keep.

use crate::cli::batches::{Batches, Piece};
use crate::cli::error::{Harm, Result};
use crate::syntax::encoding::Encoding;
use std::hash::{DefaultHasher, Hasher};

/// How the input is encoded and ends its lines, as far as it has been read.
#[derive(Clone, Copy)]
pub struct Form {
    pub encoding: Encoding,
    pub line_end: &'static str,
    pub ends_last_line: bool,
}

pub struct Reader {
    pub batches: Batches,
    pub form: Form,
    /// Of the text so far, if that is wanted.
    hasher: Option<DefaultHasher>,
}

impl Reader {
    pub fn new(batches: Batches, hashes_text: bool) -> Self {
        let form = Form { encoding: Encoding::UTF_8, line_end: "\n", ends_last_line: true };
        Self { batches, form, hasher: hashes_text.then(DefaultHasher::new) }
    }

    pub fn next(&mut self, size: usize) -> Result<Option<(Vec<Piece>, Form)>> {
        let Some(pieces) = self.batches.next(size)? else { return Ok(None) };
        if let Some(hasher) = &mut self.hasher {
            for piece in &pieces {
                hasher.write(piece.text().as_bytes());
            }
        }
        self.form = Form {
            encoding: self.batches.decoder().encoding(),
            line_end: self.batches.line_end(),
            ends_last_line: pieces.last().is_some_and(|last| last.text().ends_with(['\n', '\r'])),
        };
        Ok(Some((pieces, self.form)))
    }

    /// Lets go of the input, which Windows can't replace while it is open. Tells if the text
    /// lacked some of its bytes.
    pub fn close(self) -> Option<Harm> {
        let encoding = self.form.encoding.name().into();
        self.batches.decoder().is_lossy().then_some(Harm::InvalidBytes { encoding })
    }

    pub fn text_hash(&self) -> Option<u64> {
        self.hasher.as_ref().map(Hasher::finish)
    }
}
