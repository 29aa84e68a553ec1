//! Hints for a puzzle with variant rules.
//!
//! Nothing here knows a kind of rule. The [`Model`] turns the rules' constraints into groups of
//! cells that differ, and facts about a few cells each. A technique reads a [`Position`] in those
//! terms, and takes a rule's name and demand only to word its sentence.

// What the techniques share.
mod condition;
mod equation;
mod facts;
mod fillings;
mod memo;
mod misses;
mod model;
mod phrases;
mod position;
mod sum;

// The techniques.
mod cases;
mod classic;
mod combinations;
mod forcing;
mod held_digits;
mod innies;
mod leftovers;
mod pairs;
mod search;
mod singles;
mod subsets;

#[cfg(test)]
mod tests;

pub use model::Model;
pub use position::Position;

use super::Deduction;
use super::ladder::ALLOWANCE;
use crate::sudoku::Budget;
use crate::sudoku::work::{OutOfWork, Work};

/// The easiest use of a technique, if it has any.
type Found = Result<Option<Deduction>, OutOfWork>;

type Finder<const W: usize> = fn(&Position<W>, &mut Work) -> Found;

/// From the easiest for a person to the hardest.
fn in_order<const W: usize>() -> [Finder<W>; 15] {
    [
        singles::find,
        pairs::find,
        combinations::of_rules,
        cases::find,
        classic::intersections,
        held_digits::by_houses_and_rules,
        classic::pairs,
        subsets::find,
        combinations::of_innies_and_outies,
        held_digits::by_innies_and_outies,
        leftovers::find,
        classic::rest_of_the_table,
        classic::patterns_and_chains,
        forcing::shortest,
        search::find,
    ]
}

pub fn next_for_hint<const W: usize>(position: &Position<W>, budget: Budget) -> Found {
    // Anything would follow from a position that is already lost.
    if position.has_cell_without_candidates() {
        return Ok(None);
    }
    let work = &mut Work::new(budget, ALLOWANCE);
    for finder in in_order() {
        work.check_cancelled()?;
        if let Some(step) = finder(position, work)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}
