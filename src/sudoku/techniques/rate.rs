//! A puzzle's rating: that of its hardest step, when the easiest is always taken first.
//!
//! Only the hardest step is wanted, so this takes short cuts that an explanation can't. Singles,
//! intersections and subsets lead to the same board in any order. So among those that can no
//! longer raise the rating, the cheapest to find may go first.

use super::board::Board;
use super::geometry::{LARGE, SMALL};
use super::scale::{Difficulty, Rating, Technique};
use super::singles::{self, Single};
use super::{Start, ladder};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub rating: Rating,
    /// The name of the technique that first reaches it.
    pub technique: &'static str,
}

pub fn rate<'a>(start: impl Into<Start<'a>>) -> Rated {
    let start = start.into();
    let hardest = if SMALL.fits(start.grid.shape()) {
        hardest_step(Board::new(start, &SMALL))
    } else {
        hardest_step(Board::new(start, &LARGE))
    };
    match hardest {
        Some(Hardest { difficulty, technique }) => Rated {
            rating: difficulty.rating(),
            technique: technique.map_or("none", Technique::name),
        },
        None => Rated { rating: Rating::BEYOND, technique: "chains or harder" },
    }
}

struct Hardest {
    difficulty: Difficulty,
    /// `None` before the first step.
    technique: Option<Technique>,
}

impl Hardest {
    fn note(&mut self, technique: Technique, difficulty: Difficulty) {
        if difficulty > self.difficulty {
            *self = Self { difficulty, technique: Some(technique) };
        }
    }
}

/// `None` if the ladder ends before the board is full.
fn hardest_step<const W: usize>(mut board: Board<W>) -> Option<Hardest> {
    let mut hardest = Hardest { difficulty: Difficulty::ZERO, technique: None };
    while !board.is_full() {
        if let Some(single) = cheapest_single(&board, hardest.difficulty) {
            board.place(single.cell, single.digit);
            hardest.note(single.technique, single.difficulty);
        } else {
            let step = ladder::next_for_rating(&board, hardest.difficulty)?;
            board.apply(&step);
            hardest.note(step.technique, step.difficulty);
        }
    }
    Some(hardest)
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
