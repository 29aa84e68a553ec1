//! Forcing chains through the rules: suppose a candidate, and follow it until something is
//! impossible.
//!
//! Each line holds if the supposition does, so the supposition is wrong. Where the lines run out, a
//! further supposition that fails in the same way rules out one more candidate, and the first goes
//! on.

mod agenda;
mod case;
mod nested;
mod premises;
mod prover;
mod trail;
mod written;

use super::{Found, Position};
use crate::sudoku::Grid;
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::work::{OutOfWork, Work};
use prover::Prover;

/// The least effort that it finds, and a nested chain only if there is no other.
pub fn shortest<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let mut prover = Prover::new(position, work);
    let case = match prover.plain_chain()? {
        Some(case) => Some(case),
        None => prover.nested_chain()?,
    };
    Ok(case.and_then(|case| written::deduction(&case, position)))
}

/// The empty cell whose digit of the solution rules out most, with that digit.
pub fn most_telling<const W: usize>(
    position: &Position<W>,
    solution: &Grid,
    work: &mut Work,
) -> Result<Option<(CellId, DigitId)>, OutOfWork> {
    let mut prover = Prover::new(position, work);
    let mut true_ones = prover.candidates(usize::MAX);
    true_ones.retain(|candidate| candidate.is_in(solution));
    Ok(prover.furthest_first(&true_ones)?.first().map(|best| (best.cell, best.digit)))
}
