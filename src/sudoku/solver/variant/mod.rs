//! The solver for variant rules, at every size. It knows constraints, and no kind of rule.
//!
//! | to | see |
//! |---|---|
//! | turn constraints into a [`Model`] | `lowering`, with `sums` and `support` |
//! | add demands that follow from those | `leftovers` |
//! | see that a jigsaw can't be filled at all | `layout` |
//! | narrow the candidates | `propagation`, and the `filters` that it runs |
//! | guess, back up and restart | `search`, with `guessing` and `path` |

mod bits;
mod board;
mod filters;
mod guessing;
mod layout;
mod leftovers;
mod lowering;
mod meter;
mod model;
mod path;
mod propagation;
mod search;
mod sums;
mod support;
#[cfg(test)]
mod tests;
mod variable;

use super::Question;
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Digit, Grid, MAX_SIZE};
use bits::Set;
use meter::Meter;
use model::Model;
use search::{Search, Stop};

/// The words in a set of cells: for grids up to 9×9, and for the others.
const FEW_WORDS: usize = 2;
const MANY_WORDS: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

/// Shows each solution to `wants_more`, until that says no.
pub fn for_each_solution(
    question: Question,
    work: &mut Work,
    mut wants_more: impl FnMut(&Grid, &mut Work) -> bool,
) -> Result<(), OutOfWork> {
    let meter = &mut Meter::new(work);
    if question.grid.shape().cell_count() <= Set::<FEW_WORDS>::CAPACITY {
        solve::<FEW_WORDS>(question, meter, &mut wants_more)
    } else {
        solve::<MANY_WORDS>(question, meter, &mut wants_more)
    }
}

fn solve<const WORDS: usize>(
    question: Question,
    meter: &mut Meter,
    wants_more: &mut dyn FnMut(&Grid, &mut Work) -> bool,
) -> Result<(), OutOfWork> {
    let shape = question.grid.shape();
    let (mut model, sums): (Model<WORDS>, _) = lowering::lower(question, meter)?;
    let Some(mut search) = Search::new(&model) else { return Ok(()) };
    let mut unused_sums = Some(sums);
    let mut solution = question.grid.clone();
    loop {
        match search.advance(&model, meter)? {
            Stop::Finished => return Ok(()),
            Stop::Solution => {
                for (cell, digits) in shape.cells().zip(search.values()) {
                    solution.set(cell, Some(Digit::from_index(digits.trailing_zeros() as usize)));
                }
                if !wants_more(&solution, meter.at_solution(shape)?) {
                    return Ok(());
                }
            }
            // Leftovers take longer to find than an easy puzzle takes to solve, so they wait
            // for the first restart.
            Stop::Restarted => {
                let Some(sums) = unused_sums.take() else { continue };
                if model.is_jigsaw && layout::is_unfillable::<WORDS>(question, meter)? {
                    return Ok(());
                }
                leftovers::add(&mut model, sums, meter)?;
                let Some(adapted) = search.adopt(&mut model) else { return Ok(()) };
                search = adapted;
            }
        }
    }
}
