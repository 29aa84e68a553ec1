//! What a written cell map amounts to.

use crate::sudoku::cell_map::{CellMap, NotAPermutation, Witness};
use crate::sudoku::{Shape, Symmetry};
use crate::syntax::{Step, Symbols, WrittenMap};

/// A cell map that takes every valid grid to a valid grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FundamentalMap {
    pub shape: Shape,
    pub symmetry: Symmetry,
}

pub enum MapFault {
    Unreadable,
    NotAPermutation(NotAPermutation),
    NotFundamental(Witness),
}

impl FundamentalMap {
    pub fn of(written: &WrittenMap) -> Result<Self, MapFault> {
        let (shape, places) = written.places.as_ref().ok_or(MapFault::Unreadable)?;
        let sources = places.iter().map(|&(cell, _)| cell).collect();
        let map = CellMap::new(*shape, sources).map_err(MapFault::NotAPermutation)?;
        let symmetry = map.decompose().map_err(MapFault::NotFundamental)?;
        Ok(Self { shape: *shape, symmetry })
    }

    /// Its elementary steps, on one line. There are none for the identity.
    pub fn spell(&self) -> String {
        Step::join(&Step::spell(&self.symmetry.into(), self.shape, &Symbols::DIGITS))
    }
}
