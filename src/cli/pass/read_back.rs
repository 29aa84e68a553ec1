//! Reads the result of a pass while it is written, and shows its blocks to the [`Audit`].

use crate::cli::error::Harm;
use crate::syntax::audit::{Audit, Loss};
use crate::syntax::{Context, read_block};

pub struct ReadBack {
    audit: Audit,
    context: Context,
    /// The end of the result so far, which more text could still make read otherwise.
    unsettled: String,
    /// How long that must be before it is worth another try.
    wanted: usize,
    loss: Option<Loss>,
}

impl ReadBack {
    pub fn new(context: Context) -> Self {
        Self { audit: Audit::default(), context, unsettled: String::new(), wanted: 0, loss: None }
    }

    /// Must come before the text that is to meet it.
    pub fn expect(&mut self, expected: Audit) {
        if self.loss.is_none() {
            self.audit.append(expected);
        }
    }

    pub fn add(&mut self, text: &str) {
        if self.loss.is_none() {
            self.unsettled.push_str(text);
            if self.unsettled.len() >= self.wanted {
                self.loss = self.read_blocks(false).err();
            }
        }
    }

    pub fn finish(mut self) -> Result<(), Harm> {
        if let Some(loss) = self.loss {
            return Err(loss.into());
        }
        self.read_blocks(true)?;
        Ok(self.audit.finish()?)
    }

    fn read_blocks(&mut self, has_ended: bool) -> Result<(), Loss> {
        let mut done = 0;
        while done < self.unsettled.len() {
            let (ahead, mut context) = (&self.unsettled[done..], self.context.clone());
            let (block, seen) = read_block(ahead, &mut context);
            if seen >= ahead.len() && !has_ended {
                break;
            }
            self.audit.confirm(&block)?;
            (done, self.context) = (done + block.text.len(), context);
        }
        self.unsettled.drain(..done);
        // Doubling keeps all the attempts at one block linear in its length.
        self.wanted = self.unsettled.len() * 2;
        Ok(())
    }
}
