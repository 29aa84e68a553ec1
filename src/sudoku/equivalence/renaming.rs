//! The renaming that takes one grid to another, once their cells line up.
//!
//! Every match in this module ends here and is checked cell by cell, so none rests on a hash.

use crate::sudoku::{Grid, Relabeling, Symmetry, Transformation};

/// The renaming that takes one grid to the other, cell for cell.
pub fn between(from: &Grid, to: &Grid) -> Option<Relabeling> {
    let pairs = from.clues().filter_map(|(cell, old)| Some((old, to.get(cell)?)));
    let relabeling = Relabeling::from_pairs(pairs);
    if relabeling.apply(from) == *to { Some(relabeling) } else { None }
}

/// The symmetry together with the renaming that must follow it, if there is one.
pub fn after(symmetry: Symmetry, from: &Grid, to: &Grid) -> Option<Transformation> {
    let relabeling = between(&symmetry.apply(from), to)?;
    Some(Transformation { symmetry, relabeling })
}
