//! Actions on pencil marks: write them, mend them, and work them off.
//!
//! ```text
//! 4  8  259 | …    Eliminate 5 from r1c3    4  8  29  | …
//!        ^
//! ```

use super::offers::{Offers, Rank};
use super::{Action, Effect, Kind};
use crate::analysis::Entry;
use crate::analysis::facts::{Solved, Suspect};
use crate::features::write;
use crate::sudoku::{Cell, Digit, DigitSet, Exhausted, Puzzle};
use crate::syntax::{Body, Code, Step, counted};

pub(super) fn offer_fixes(offers: &mut Offers) {
    let Some(body) = offers.entry.intact().filter(|body| !body.puzzle.marks().is_empty()) else {
        return;
    };
    let cell = meant_cell(offers, body);
    if let Some(solved) = offers.entry.solved()
        && let Some(missing) =
            solved.missing_marks().iter().find(|missing| Some(missing.cell) == cell)
    {
        restore_missing(offers, body, missing);
    }
    if offers.request.settings.is_on(Code::StaleMark) {
        remove_stale(offers, body, cell);
    }
}

pub(super) fn offer_steps(offers: &mut Offers) {
    let entry = offers.entry;
    let Some(body) = entry.intact().filter(|body| !body.grid().is_full()) else { return };
    if !body.puzzle.is_marked() {
        offers.add_step(Kind::Mark, "Mark the candidates", Step::Mark);
    }
    if let Some(cell) = meant_cell(offers, body) {
        for digit in meant_marks(offers, body, cell) {
            offer_moves(offers, body, cell, digit);
        }
    }
    // As a command, it can say what it has found.
    if entry.solved().is_none_or(|solved| {
        matches!(*solved, Solved::One { .. }) && solved.missing_marks().is_empty()
    }) && entry.is_sound()
    {
        let step = Step::Deduce.to_string();
        offers.add(Action::new(
            Kind::Mark,
            &step,
            "Make the next deduction",
            Effect::Steps(step.clone()),
        ));
    }
    if !body.puzzle.marks().is_empty() {
        offers.add_step(Kind::Mark, "Remove all marks", Step::Unmark);
    }
}

/// The cell whose marks the cursor is on, which may stand below the grid; or else the cursor's.
fn meant_cell(offers: &Offers, body: &Body) -> Option<Cell> {
    let cursor = offers.selection.start();
    body.grid()
        .empty_cells()
        .filter(|&cell| body.marks_span(cell).touches(cursor))
        .last()
        .or(offers.cell)
}

/// The mark at the cursor. A request that names kinds gets the cell's others too.
fn meant_marks(offers: &Offers, body: &Body, cell: Cell) -> Vec<Digit> {
    let at_cursor = body.mark_at(&offers.entry.block.text, cell, offers.selection.start());
    let mut meant = Vec::from_iter(at_cursor);
    if !offers.request.only.is_empty() {
        meant.extend(body.puzzle.marks().at(cell).iter().filter(|&digit| Some(digit) != at_cursor));
    }
    meant
}

fn offer_moves(offers: &mut Offers, body: &Body, cell: Cell, digit: Digit) {
    let symbol = body.symbols.write(digit);
    let eliminate = Step::Eliminate { digits: symbol.clone(), cells: vec![cell.into()] };
    offers.add_step(Kind::Mark, format!("Eliminate {symbol} from {cell}"), eliminate);
    let title = format!("Place {symbol} in {cell}");
    offers.add_step(Kind::Mark, title, Step::Place { digit: symbol, cell: cell.into() });
}

/// The preferred fix doesn't tell which digit it is.
fn restore_missing(offers: &mut Offers, body: &Body, &Suspect { cell, right }: &Suspect) {
    let (entry, marked, own) = (offers.entry, body.marks_span(cell), body.puzzle.marks().at(cell));
    let all = writing(entry, body.puzzle.with_marks_at(cell, body.puzzle.fitting(cell)));
    let title = format!("Restore the candidates of {cell}");
    offers.add_fix(marked, format!("restore {cell}"), title, all, Rank::Preferred);
    let one = writing(entry, body.puzzle.with_marks_at(cell, own | DigitSet::from_iter(right)));
    let title = format!("Add the missing mark to {cell}");
    offers.add_fix(marked, format!("complete {cell}"), title, one, Rank::Other);
}

fn remove_stale(offers: &mut Offers, body: &Body, cell: Option<Cell>) {
    let (entry, stale) = (offers.entry, body.puzzle.stale_marks());
    let span_of = |(cell, digit): (Cell, Digit)| {
        let mut written = body.written_marks(&entry.block.text, cell);
        Some((cell, digit, written.find(|&(mark, _)| mark == digit)?.1))
    };
    let cursor = offers.selection.start();
    let nearest = stale.iter().filter_map(span_of).min_by_key(|&(at, _, span)| {
        (Some(at) != cell, span.distance(cursor), span.end() <= cursor)
    });
    let Some((at, digit, marked)) = nearest else { return };
    let count = stale.iter().count();
    let one =
        body.puzzle.with_marks_at(at, body.puzzle.marks().at(at) - DigitSet::from_iter([digit]));
    if (Some(at) == cell || count == 1) && one.is_ok() {
        let title = format!("Remove the stale {} from {at}", body.symbols.write(digit));
        offers.add_fix(
            marked,
            format!("remove {} from {at}", digit.value()),
            title,
            writing(entry, one),
            Rank::Preferred,
        );
    }
    if count > 1 {
        let all = body.puzzle.with_each_marks(|cell, marks| marks - stale.at(cell));
        let title = format!("Remove all {}", counted(count, "stale mark"));
        offers.add_fix(marked, "remove stale marks", title, writing(entry, all), Rank::Other);
    }
}

fn writing(entry: &Entry, puzzle: Result<Puzzle, Exhausted>) -> Effect<'_> {
    Effect::deferred(move || write::entry_puzzle(entry, &puzzle?))
}
