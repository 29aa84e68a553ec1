//! Solving by hand: starts an attempt at a puzzle, or takes one back to its givens.

use super::{Offers, SOLVE};
use crate::analysis::facts::Condition;
use crate::analysis::program::Value;
use crate::features::change;
use crate::syntax::render::{Layout, render};
use crate::syntax::{Edit, Span, Target};

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let Some(body) = entry.intact() else { return };
    if let Some(givens) = entry.givens() {
        let value = Value { grid: givens.clone(), symbols: body.symbols.clone() };
        offers.offer_edits(SOLVE, "Reset", change::write_entry(&entry, &value.into()));
        return;
    }
    if body.grid.is_full() || body.grid.clue_count() == 0 || entry.condition != Condition::Sound {
        return;
    }
    let text = &entry.block.text;
    let span = entry.block.grids[entry.place.grid].span.whole_lines(text);
    let mut edits = Vec::new();
    let mut target = entry.target(offers.workspace);
    // A position would go wrong as soon as a grid is added above.
    if entry.name().is_none() && entry.place.grid == 0 {
        let document = offers.workspace.document(entry.place.document);
        let names = (1..).map(|number| {
            Target::Name(if number == 1 { "puzzle".into() } else { format!("puzzle-{number}") })
        });
        target = names.into_iter().find(|name| document.find(name).is_none()).unwrap_or(target);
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
    edits.push(change::add_below(&entry, &format!("@givens {target}\n{copy}")));
    offers.offer_edits(SOLVE, "Start solving", Ok(edits));
}
