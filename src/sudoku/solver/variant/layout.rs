//! A short search of a jigsaw's regions alone, without its clues and other rules.
//!
//! Some layouts can't be filled at all. That shows quickly while the digits are alike, and under
//! other rules it would have to be shown for each order of them.

use super::meter::Meter;
use super::model::Model;
use super::search::{Search, Stop};
use super::sums::Sums;
use super::{leftovers, lowering};
use crate::sudoku::solver::Question;
use crate::sudoku::work::OutOfWork;

/// After so many it gives up, since an empty grid can be harder to fill than the puzzle.
const MOST_RESTARTS: usize = 8;

/// False if it can be filled, and if that isn't known.
pub fn is_unfillable<const WORDS: usize>(
    question: Question,
    meter: &mut Meter,
) -> Result<bool, OutOfWork> {
    let mut model = Model::<WORDS>::blank(question.grid.shape());
    lowering::add_units(&mut model, question.rules);
    leftovers::add(&mut model, Sums::default(), meter)?;
    let Some(mut search) = Search::new(&model) else { return Ok(true) };
    for _ in 0..MOST_RESTARTS {
        match search.advance(&model, meter)? {
            Stop::Solution => return Ok(false),
            Stop::Finished => return Ok(true),
            Stop::Restarted => {}
        }
    }
    Ok(false)
}
