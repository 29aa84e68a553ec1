//! Solving by hand: starts an attempt at a puzzle, or takes one back to its givens.

use super::{Offers, SOLVE};
use crate::analysis::facts::Condition;
use crate::analysis::program::Value;
use crate::analysis::{Entry, Workspace};
use crate::features::change::{self, Change};
use crate::features::new_grid::first_empty_cell;
use crate::features::sequel::Sequel;
use crate::syntax::render::{Layout, render};
use crate::syntax::{Body, Edit, Span, Target};

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    if let (Some(givens), Some(body)) = (entry.givens(), entry.intact()) {
        let value = Value { grid: givens.clone(), symbols: body.symbols.clone() };
        offers.offer_edits(SOLVE, "Reset", change::write_entry(&entry, &value.into()));
    } else {
        let started = start_solving(offers.workspace, &entry);
        offers.offer_edits(SOLVE, "Start solving", started);
    }
}

/// The entry's grid if it is a puzzle to solve, or why it isn't.
pub fn puzzle_to_solve(entry: &Entry) -> Result<&Body, &'static str> {
    let body = entry.intact().ok_or("this grid can't be read")?;
    if entry.givens().is_some() {
        Err("this grid is an attempt already")
    } else if entry.condition != Condition::Sound {
        Err("this puzzle has no solution")
    } else if body.grid.is_full() {
        Err("this grid is complete")
    } else if body.grid.clue_count() == 0 {
        Err("this grid has no clues")
    } else {
        Ok(body)
    }
}

/// Adds a copy of the puzzle below it, which names the puzzle as its givens.
pub fn start_solving(workspace: &Workspace, entry: &Entry) -> Result<Change, String> {
    let body = puzzle_to_solve(entry)?;
    let (text, document) = (&entry.block.text, workspace.document(entry.place.document));
    let span = entry.block.grids[entry.place.grid].span.whole_lines(text);
    let mut edits = Vec::new();
    let mut target = entry.target(workspace);
    // A position would go wrong as soon as a grid is added above.
    if entry.name().is_none() && entry.place.grid == 0 {
        let mut names = (1..).map(|number| {
            Target::Name(if number == 1 { "puzzle".into() } else { format!("puzzle-{number}") })
        });
        target = names.find(|name| document.find(name).is_none()).unwrap_or(target);
        let top = entry.block.extent(0).unwrap_or(span).start();
        edits.push(Edit::insert(
            entry.start + Span::at(top).whole_lines(text).start(),
            format!("[{target}]{}", entry.line_end),
        ));
    }
    let copy = if body.has_row_lines(text) {
        span.of(text).replace(entry.line_end, "\n")
    } else {
        render(&body.grid, &body.symbols, Layout::Framed)
    };
    let attempt = change::add_below(entry, &format!("@givens {target}\n{copy}"));
    let name_length: usize = edits.iter().map(|name| name.text.len()).sum();
    let sequel = Sequel::NewGrid {
        document: entry.place.document,
        entries_before: document.entries_before(entry.place.block + 1),
        cursor: name_length
            + attempt.span.start()
            + first_empty_cell(&attempt.text, &entry.block.context),
    };
    edits.push(attempt);
    Ok(Change { edits, sequel: Some(sequel) })
}
