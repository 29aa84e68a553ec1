//! The values of a block's links: its recipe, its pending steps and its givens.

use super::LinkError;
use super::program::Outcome;
use crate::sudoku::Puzzle;
use crate::syntax::Heritage;
use std::sync::Arc;

/// Each link is `None` if the block has no such link.
#[derive(Debug, Default)]
pub struct Links {
    /// The rules that the recipe and the givens pass on to the grid.
    pub heritage: Heritage,
    pub(super) recipe: Option<Result<Arc<Outcome>, LinkError>>,
    pub(super) pending: Option<Result<Arc<Outcome>, LinkError>>,
    pub(super) givens: Option<Result<Puzzle, LinkError>>,
}

impl Links {
    /// The value of the recipe.
    pub fn recipe(&self) -> Option<&Outcome> {
        self.recipe.as_ref()?.as_deref().ok()
    }

    /// What the pending steps make of the grid.
    pub fn pending(&self) -> Option<&Outcome> {
        self.pending.as_ref()?.as_deref().ok()
    }

    /// The puzzle that the grid is an attempt at.
    pub fn givens(&self) -> Option<&Puzzle> {
        self.givens.as_ref()?.as_ref().ok()
    }

    pub fn pending_error(&self) -> Option<&LinkError> {
        self.pending.as_ref()?.as_ref().err()
    }

    pub fn errors(&self) -> impl Iterator<Item = &LinkError> {
        let of_recipe = self.recipe.as_ref().and_then(|result| result.as_ref().err());
        let of_givens = self.givens.as_ref().and_then(|result| result.as_ref().err());
        [of_recipe, self.pending_error(), of_givens].into_iter().flatten()
    }
}
