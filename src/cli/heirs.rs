//! Gives the attempts and recipes of a file that streams the variant rules that they inherit.
//!
//! Those may stand anywhere, so the file is read ahead when the first such grid comes by.

use super::batches::Piece;
use super::error::{Error, Result};
use super::excerpt::{Excerpt, HeritageByLine};
use super::input::Input;
use super::placed::Placed;

pub struct Heirs {
    known: Option<HeritageByLine>,
    /// What has come by of a pipe that is too long to be read again.
    has_had_rules: bool,
    has_had_heir: bool,
}

impl Heirs {
    /// Before the input's batches are begun.
    pub fn new(input: &Input) -> Result<Self> {
        let mut heirs = Self { known: None, has_had_rules: false, has_had_heir: false };
        if input.is_read_in_turns() {
            heirs.read_ahead(input)?;
        }
        Ok(heirs)
    }

    /// Takes each batch of that input, in order.
    pub fn complete(&mut self, input: &Input, pieces: &mut [Piece]) -> Result<()> {
        pieces.iter_mut().try_for_each(|piece| match piece {
            Piece::Block(placed) => self.complete_block(input, placed),
            Piece::Plain { .. } => Ok(()),
        })
    }

    fn complete_block(&mut self, input: &Input, placed: &mut Placed) -> Result<()> {
        let (is_heir, has_rules) = (placed.block.is_heir(), placed.block.states_rules());
        // Rules make a pipe be kept from here on, in case an attempt follows.
        if self.known.is_none() && (is_heir || has_rules) && !input.allow_rereading() {
            return self.complete_alone(input, placed, has_rules);
        }
        if is_heir && self.known.is_none() {
            self.read_ahead(input)?;
        }
        if let Some(heritage) =
            self.known.as_ref().and_then(|known| known.get(&placed.lines_before))
        {
            placed.inherit(heritage);
        }
        Ok(())
    }

    fn read_ahead(&mut self, input: &Input) -> Result<()> {
        self.known = Some(Excerpt::for_own_references(input)?.heritage());
        Ok(())
    }

    /// Only references to other files can be followed, so the pipe must have no rules to miss.
    fn complete_alone(
        &mut self,
        input: &Input,
        placed: &mut Placed,
        has_rules: bool,
    ) -> Result<()> {
        self.has_had_rules |= has_rules;
        self.has_had_heir |= placed.block.is_heir();
        if self.has_had_rules && self.has_had_heir {
            return Err(Error::RulesFarIntoPipe { file: input.name.clone() });
        }
        if placed.block.is_heir() {
            for heritage in Excerpt::of_block(input, placed).heritage().values() {
                placed.inherit(heritage);
            }
        }
        Ok(())
    }
}
