//! Whether two grids are the same one in disguise, and how symmetric a grid is.
//!
//! Up to 9×9, comparing canonical forms decides it. Larger grids go to the search in `matching`,
//! which `coloring` guides. Either gives some transformation, and `plain` then looks for one
//! that is easier to read. `docs/equivalence.md` has the details.

mod coloring;
mod matching;
mod plain;
mod renaming;
mod representative;
mod symmetries;
#[cfg(test)]
mod tests;

pub(super) use representative::representative;
pub(super) use symmetries::symmetry_count;

use super::work::{OutOfWork, Work};
use super::{Budget, Grid, Transformation, canonical};
use matching::{Digits, Template};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The transformation takes the first grid to the second.
    Equivalent(Transformation),
    Different,
    /// The budget ran out. Never the answer up to 9×9.
    Unknown,
}

/// Looks for a plain transformation from one grid to the other: a single step if that is
/// enough, a renaming by preference, and never a move that could be left out.
pub(super) fn compare(from: &Grid, to: &Grid, budget: Budget) -> Comparison {
    if from.shape() != to.shape() || from.clue_count() != to.clue_count() {
        return Comparison::Different;
    }
    if let Some(relabeling) = renaming::between(from, to) {
        return Comparison::Equivalent(relabeling.into());
    }
    if let Some(symmetry) = plain::single_move(from, to) {
        return Comparison::Equivalent(symmetry.into());
    }
    match any_transformation(from, to, budget) {
        Ok(Some(found)) => Comparison::Equivalent(plain::plainest(from, to, found)),
        Ok(None) => Comparison::Different,
        Err(OutOfWork) => Comparison::Unknown,
    }
}

fn any_transformation(
    from: &Grid,
    to: &Grid,
    budget: Budget,
) -> Result<Option<Transformation>, OutOfWork> {
    if let (Some((_, source_to_form)), Some((_, target_to_form))) =
        (canonical::find(from), canonical::find(to))
    {
        // If the two forms differ, no renaming completes this symmetry.
        let symmetry = source_to_form.symmetry.then(&target_to_form.symmetry.inverse());
        return Ok(renaming::after(symmetry, from, to));
    }
    let template = Template::new(to, Digits::MayBeRenamed);
    let mut without_match = Ok(None);
    for turn in matching::turns(from.shape()) {
        // Each gets its own budget, so that a hard failure can't hide an easy match.
        let mut work = Work::new(budget, matching::ALLOWANCE);
        match template.fit(from, turn, &mut work) {
            Ok(Some(symmetry)) => return Ok(renaming::after(symmetry, from, to)),
            Ok(None) => {}
            Err(OutOfWork) => without_match = Err(OutOfWork),
        }
    }
    without_match
}
