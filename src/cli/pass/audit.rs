//! The check before a file is replaced: every grid was done, nothing is lost, and a conversion
//! reads back as the grids that it was made from.

use super::reader::Reader;
use super::replacement::Replacement;
use crate::cli::batches::Batches;
use crate::cli::converted::{Converted, hash};
use crate::cli::error::{Error, Harm, Result};
use crate::cli::input::Input;
use std::hash::{DefaultHasher, Hasher};

#[derive(Default)]
pub struct Audit {
    pub has_errors: bool,
    pub has_changes: bool,
    first_loss: Option<Harm>,
    /// Of the converted grids, in order.
    grids: DefaultHasher,
}

impl Audit {
    pub fn take_note(&mut self, converted: &mut Converted) {
        self.has_errors |= !converted.errors.is_empty();
        self.has_changes |= converted.has_changes;
        if self.first_loss.is_none() {
            self.first_loss = converted.loss.take();
        }
        for &hash in &converted.hashes {
            self.grids.write_u64(hash);
        }
    }

    /// Fails unless `file` may take the input's place. Edits have read their own blocks back,
    /// so only a conversion needs that here. It ends the reader, which holds the input open.
    pub fn approve(
        self,
        file: &mut Replacement,
        reader: Reader,
        input: &Input,
        is_converted: bool,
    ) -> Result<()> {
        let reason = if self.has_errors {
            Harm::Unfinished
        } else if reader.batches.decoder().is_lossy() {
            Harm::InvalidBytes { encoding: reader.form.encoding.name().into() }
        } else if let Some(loss) = self.first_loss {
            loss
        } else if is_converted && hash_of_grids(file, input)? != self.grids.finish() {
            Harm::Misread
        } else {
            return Ok(());
        };
        Err(Error::LeftAlone { file: input.name.clone(), reason })
    }
}

fn hash_of_grids(file: &mut Replacement, input: &Input) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    let mut batches =
        Batches::new(Box::new(file.reopen()?), input.context.clone(), input.name.clone());
    batches.for_each_block(|placed| {
        for grid in 0..placed.block.grids.len() {
            hasher.write_u64(placed.block.intact(grid).map_or(0, |body| hash(body.grid())));
        }
        Ok(())
    })?;
    Ok(hasher.finish())
}
