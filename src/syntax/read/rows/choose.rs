//! The one place where a reading is chosen. The fewest flaws win, and then the fewest doubts.
//! Two flawless readings with as many doubts are ambiguous.

use super::reading::Reading;
use crate::syntax::read::flaw::Flaw;

/// The best reading so far. Readings are offered from the plainest on, which wins a tie of flaws.
#[derive(Default)]
pub struct Choice {
    best: Option<Reading>,
    /// Why another is as good.
    ambiguity: Option<Flaw>,
}

impl Choice {
    pub fn offer(&mut self, reading: Reading) {
        match &self.best {
            Some(best) if reading.evidence.rank() > best.evidence.rank() => {}
            Some(best) if reading.evidence.rank() == best.evidence.rank() => {
                if best.evidence.is_flawless() && self.ambiguity.is_none() {
                    self.ambiguity = difference(best, &reading);
                }
            }
            _ => *self = Self { best: Some(reading), ambiguity: None },
        }
    }

    /// Whether no further reading need be tried, as after the first for most grids.
    pub fn is_beyond_doubt(&self) -> bool {
        self.best
            .as_ref()
            .is_some_and(|best| best.evidence.rank() == (0, 0) && !best.evidence.invites_rivals)
    }

    pub fn decide(self) -> Option<Reading> {
        let mut best = self.best?;
        if let Some(flaw) = self.ambiguity {
            best.reject(flaw);
        }
        Some(best)
    }
}

/// `None` if both give the same puzzle.
fn difference(one: &Reading, other: &Reading) -> Option<Flaw> {
    if one.found.body()?.puzzle == other.found.body()?.puzzle {
        None
    } else if one.size != other.size {
        Some(Flaw::LargeOrSmall {
            large: one.size.max(other.size),
            small: one.size.min(other.size),
        })
    } else if one.first_row != other.first_row || one.next_line != other.next_line {
        Some(Flaw::EmptyRowAtEachEnd)
    } else {
        Some(Flaw::ColumnsUnclear)
    }
}
