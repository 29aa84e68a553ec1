//! What a written cell map amounts to.

use crate::sudoku::cell_map::{CellMap, NotAPermutation, Witness};
use crate::sudoku::{Shape, Symmetry};
use crate::syntax::{Step, Symbols, WrittenMap};

pub enum MapFault {
    Unreadable,
    NotAPermutation(NotAPermutation),
    NotFundamental(Witness),
}

pub fn symmetry(map: &WrittenMap) -> Result<(Shape, Symmetry), MapFault> {
    let (shape, places) = map.places.as_ref().ok_or(MapFault::Unreadable)?;
    let map = CellMap::new(*shape, places.iter().map(|&(cell, _)| cell).collect())
        .map_err(MapFault::NotAPermutation)?;
    Ok((*shape, map.decompose().map_err(MapFault::NotFundamental)?))
}

/// A symmetry as elementary steps on one line.
pub fn spell(shape: Shape, symmetry: Symmetry) -> String {
    Step::join(&Step::spell(&symmetry.into(), shape, &Symbols::DIGITS))
}

pub fn describe(witness: &Witness) -> String {
    let [a, b] = witness.cells;
    format!("{a} and {b} share no unit, but both land in {}", witness.unit)
}
