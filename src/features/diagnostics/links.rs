//! What is wrong with a block's `@` lines, and where its grid departs from them.

use super::Sink;
use crate::analysis::{LinkError, Links};
use crate::features::{phrases, write};
use crate::sudoku::{Cell, Grid, Puzzle};
use crate::syntax::{Block, Body, Code, Span, counted};

pub(super) fn report(block: &Block, links: &Links, sink: &mut Sink) {
    let head = block.head();
    for error in links.errors() {
        if let Some((code, span)) = error.diagnostic() {
            sink.add(code, span, || error.to_string());
        }
    }
    if let Some(script) = &head.pending
        && !script.broken
        && links.pending_error().and_then(LinkError::diagnostic).is_none()
    {
        sink.add(Code::PendingSteps, script.span(), || {
            format!("waiting to be applied: {}", phrases::steps(script))
        });
    }
    if let (Some(wanted), Some(script)) = (write::wanted_below(block, links), &head.recipe) {
        compare_with_recipe(block, &wanted.puzzle, script.span(), sink);
    }
    if let (Some(givens), Some(body)) = (links.givens(), block.body(0)) {
        compare_with_givens(body, givens.grid(), sink);
    }
}

fn compare_with_recipe(block: &Block, value: &Puzzle, recipe: Span, sink: &mut Sink) {
    if block.grids.is_empty() {
        sink.add(Code::StaleGrid, recipe, || {
            "this recipe has no grid yet; Recompute writes it".into()
        });
    }
    let Some(body) = block.intact(0) else { return };
    if body.shape() != value.shape() {
        sink.add(Code::StaleGrid, recipe, || {
            format!("the grid below is {}, but its recipe gives {}", body.shape(), value.shape())
        });
    } else if body.puzzle != *value {
        let content = |puzzle: &Puzzle, cell| (puzzle.grid().get(cell), puzzle.marks().at(cell));
        let differs = |&cell: &Cell| content(&body.puzzle, cell) != content(value, cell);
        let differences = body.shape().cells().filter(differs);
        let message = || {
            let count = counted(differences.clone().count(), "cell");
            format!("the grid below differs from its recipe in {count}")
        };
        let related = differences.clone().map(|cell| (body.span(cell), format!("{cell} differs")));
        sink.add_with_related(Code::StaleGrid, recipe, message, related);
    }
}

fn compare_with_givens(body: &Body, givens: &Grid, sink: &mut Sink) {
    for (cell, given) in givens.clues() {
        if body.is_read(cell) && body.grid().get(cell) != Some(given) {
            sink.add(Code::ChangedGiven, body.span(cell), || {
                format!("{cell} is a given {}", body.symbols.write(given))
            });
        }
    }
}
