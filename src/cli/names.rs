//! Finds the names that links get from their titles, when a file that streams is converted.
//!
//! A name that is taken may stand anywhere, so the file is read ahead when the first title comes
//! by. Far into a pipe that can't be done, and titles stay comments.

use super::batches::Piece;
use super::error::Result;
use super::input::Input;
use std::collections::HashSet;

pub struct Names<'a> {
    input: &'a Input,
    taken: Option<HashSet<String>>,
}

impl<'a> Names<'a> {
    pub fn new(input: &'a Input) -> Self {
        Self { input, taken: None }
    }

    /// Takes each batch, in order.
    pub fn give(&mut self, pieces: &mut [Piece]) -> Result<()> {
        for piece in pieces {
            let Piece::Block(placed) = piece else { continue };
            let Some(link) = placed.block.web_link() else { continue };
            if link.credit.title.is_none() || placed.block.name().is_some() {
                continue;
            }
            if self.taken.is_none() && self.input.allow_rereading() {
                self.taken = Some(names_in(self.input)?);
            }
            if let Some(taken) = &mut self.taken {
                placed.link_name = link.credit.free_name(|name| taken.contains(name));
                taken.extend(placed.link_name.clone());
            }
        }
        Ok(())
    }
}

fn names_in(input: &Input) -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    input.batches()?.for_each_piece(|piece| {
        if let Piece::Block(placed) = piece {
            names.extend(placed.block.name().map(String::from));
        }
        Ok(())
    })?;
    Ok(names)
}
