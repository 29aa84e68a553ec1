//! Solving by hand: starts an attempt at a puzzle, or takes one back to its givens.
//!
//! ```text
//!                                     [puzzle]
//! 1 . | . 4       Start solving       1 . | . 4
//! …                                   …
//!
//!                                     @givens puzzle
//!                                     1 . | . 4
//!                                     …
//! ```

use super::offers::Offers;
use super::{Action, Effect, Kind};

use crate::analysis::program::Value;
use crate::analysis::{Document, Entry, Workspace};
use crate::features::change::{Change, Sequel};
use crate::features::new_grid::first_empty_cell;
use crate::features::{Refusal, write};
use crate::syntax::render::{Layout, render_puzzle};
use crate::syntax::{Body, Edit, Target};

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry;
    if let (Some(givens), Some(body)) = (entry.givens(), entry.intact()) {
        // A marked attempt also gets back the candidates that it has lost.
        let givens = givens
            .clone()
            .with_rules(body.puzzle.rules().clone())
            .with_symmetry(body.puzzle.symmetry());
        let afresh = body.puzzle.is_marked().then(|| givens.marked().ok()).flatten();
        let puzzle = afresh.unwrap_or_else(|| givens.in_place_of(&body.puzzle));
        if puzzle != body.puzzle {
            let value = Value { puzzle, symbols: body.symbols.clone() };
            let reset = Effect::deferred(move || write::entry(entry, &value.into()));
            offers.add(Action::new(Kind::Solve, "reset", "Reset", reset));
        }
    } else if offers.request.wants(Kind::Solve)
        && let Ok(change) = start_solving(offers.request.workspace, entry)
    {
        offers.add(Action::new(
            Kind::Solve,
            "start solving",
            "Start solving",
            Effect::Ready(change),
        ));
    }
}

/// The entry's grid, if it is a puzzle to solve.
pub fn puzzle_to_solve(entry: &Entry) -> Result<&Body, Refusal> {
    let body = entry.intact().ok_or(Refusal::Unreadable)?;
    if entry.givens().is_some() {
        Err(Refusal::AttemptAlready)
    } else if !entry.is_sound() {
        Err(Refusal::NoSolution)
    } else if body.grid().is_full() {
        Err(Refusal::Complete)
    } else if body.grid().clue_count() == 0
        && !body.puzzle.is_marked()
        && body.puzzle.rules().is_classic()
    {
        Err(Refusal::NoClues)
    } else {
        Ok(body)
    }
}

/// Adds a copy of the puzzle below it, which names the puzzle as its givens.
pub fn start_solving(workspace: &Workspace, entry: &Entry) -> Result<Change, Refusal> {
    let body = puzzle_to_solve(entry)?;
    let (text, document) = (&entry.block.text, workspace.document(entry.place.document));
    let lines = entry.block.grids[entry.place.grid].span.whole_lines(text);
    let mut edits = Vec::new();
    let mut target = workspace.target_of(entry);
    // A position would go wrong as soon as a grid is added above.
    if entry.is_first() && entry.name().is_none() {
        target = free_name(document);
        let top = entry.block.extent(0).unwrap_or(lines).whole_lines(text).start();
        edits.push(Edit::insert(entry.start + top, format!("[{target}]{}", entry.line_end)));
    }
    let copy = if body.has_row_lines(text) && !entry.block.is_side_by_side() {
        lines.of(text).replace(entry.line_end, "\n")
    } else {
        render_puzzle(&body.puzzle, &body.symbols, Layout::usual_for(&body.puzzle))
    };
    let attempt = write::below(entry, &format!("@givens {target}\n{copy}"));
    let name_length: usize = edits.iter().map(|name| name.text.len()).sum();
    let sequel = Sequel::NewGrid {
        document: entry.place.document,
        entries_before: document.entries_before(entry.place.block + 1),
    };
    let cursor =
        name_length + attempt.span.start() + first_empty_cell(&attempt.text, &entry.block.context);
    edits.push(attempt);
    Ok(Change { edits, sequel: Some(sequel), cursor: Some(cursor) })
}

/// `puzzle`, or else `puzzle-2`, `puzzle-3`, …
fn free_name(document: &Document) -> Target {
    let (mut name, mut number) = (Target::Name("puzzle".into()), 1);
    while document.find(&name).is_some() {
        number += 1;
        name = Target::Name(format!("puzzle-{number}"));
    }
    name
}
