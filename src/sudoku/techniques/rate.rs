//! A puzzle's rating: that of its hardest step, when the easiest is always taken first.
//!
//! Only the hardest step is wanted, so this takes short cuts that an explanation can't. Singles,
//! intersections and subsets lead to the same board in any order. So among those that can no
//! longer raise the rating, the cheapest to find may go first. Chains nearly always do too, and
//! so all that one search finds within the rating are taken at once.

use super::board::Board;
use super::forcing::Level;
use super::geometry::{LARGE, SMALL};
use super::scale::{Difficulty, Rating, Technique};
use super::singles::{self, Single};
use super::{Start, aligned_triplet, ladder};
use crate::sudoku::Budget;
use crate::sudoku::work::{Allowance, OutOfWork, Work};

/// In claims followed, of which there are about 100,000 a millisecond.
const ALLOWANCE: Allowance = Allowance { quick: 150_000, full: 6_000_000_000 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rated {
    pub rating: Rating,
    /// The name of the technique that first reaches it.
    pub technique: &'static str,
}

impl Rated {
    /// Stands for the technique of a puzzle that is rated [`Rating::BEYOND`].
    pub const BEYOND: &str = "chains or harder";
}

/// Up to 6.2, and [`Rating::BEYOND`] above.
pub fn rate<'a>(start: impl Into<Start<'a>>) -> Rated {
    let Rated { rating, technique } = rate_up_to(start, Rating::BEYOND, Budget::FULL);
    let technique = if rating.tenths().is_some() { technique } else { Rated::BEYOND };
    Rated { rating: rating.min(Rating::BEYOND), technique }
}

/// Tries no chains that rate above `highest`. If it needs them, or the budget runs out, the rating
/// so far has a `+`.
pub fn rate_up_to<'a>(start: impl Into<Start<'a>>, highest: Rating, budget: Budget) -> Rated {
    let start = start.into();
    if SMALL.fits(start.grid.shape()) {
        Climb::new(Board::new(start, &SMALL), highest, budget).run()
    } else {
        Climb::new(Board::new(start, &LARGE), highest, budget).run()
    }
}

/// A puzzle being solved for its rating.
struct Climb<'a, const W: usize> {
    board: Board<'static, W>,
    reached: Difficulty,
    /// What reached it; `None` before the first step.
    hardest: Option<Technique>,
    highest: Rating,
    work: Work<'a>,
}

impl<'a, const W: usize> Climb<'a, W> {
    fn new(board: Board<'static, W>, highest: Rating, budget: Budget<'a>) -> Self {
        let work = Work::new(budget, ALLOWANCE);
        Self { board, reached: Difficulty::ZERO, hardest: None, highest, work }
    }

    fn run(mut self) -> Rated {
        while !self.board.is_full() && (self.use_pattern() || self.use_chains() == Ok(true)) {}
        let rating =
            if self.board.is_full() { self.reached.rating() } else { self.reached.or_harder() };
        Rated { rating, technique: self.hardest.map_or("none", Technique::name) }
    }

    fn note(&mut self, technique: Technique, difficulty: Difficulty) {
        if difficulty > self.reached {
            (self.reached, self.hardest) = (difficulty, Some(technique));
        }
    }

    /// Says whether it took a step, as do the next three.
    #[inline]
    fn use_pattern(&mut self) -> bool {
        if let Some(single) = cheapest_single(&self.board, self.reached) {
            self.board.place(single.cell, single.digit);
            self.note(single.technique, single.difficulty);
        } else if let Some(step) = ladder::next_for_rating(&self.board, self.reached) {
            self.board.apply(&step);
            self.note(step.technique, step.difficulty);
        } else {
            return false;
        }
        true
    }

    fn use_chains(&mut self) -> Result<bool, OutOfWork> {
        if self.use_level(Level::CHAINS)? || self.use_triplets() {
            return Ok(true);
        }
        for &level in Level::HARDER {
            if self.use_level(level)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn use_level(&mut self, level: Level) -> Result<bool, OutOfWork> {
        // All that is easier has failed, so this much is proven even if the search is cut short.
        let proven = self.reached.max(level.technique.difficulty());
        let outcome = if proven.rating() > self.highest {
            Err(OutOfWork)
        } else {
            level.advance(&mut self.board, proven, &mut self.work)
        };
        match outcome {
            Ok(Some((technique, difficulty))) => self.note(technique, difficulty),
            Ok(None) => {}
            Err(OutOfWork) => self.note(level.technique, proven),
        }
        outcome.map(|step| step.is_some())
    }

    fn use_triplets(&mut self) -> bool {
        let technique = Technique::AlignedTripletExclusion;
        let removals = aligned_triplet::removals(&self.board);
        for &(cell, digit) in &removals {
            self.board.remove(cell, digit);
            self.note(technique, technique.difficulty());
        }
        !removals.is_empty()
    }
}

/// A naked single is the cheapest to find, so it goes first once it can't raise the rating.
fn cheapest_single<const W: usize>(board: &Board<W>, reached: Difficulty) -> Option<Single> {
    if reached >= Technique::NakedSingle.difficulty()
        && let Some(naked) = singles::first_naked(board)
    {
        return Some(naked);
    }
    singles::easiest_hidden(board)
}
