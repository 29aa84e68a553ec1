//! Quick fixes for what a diagnostic marks in a grid.
//!
//! ```text
//! 1 2 6 | 8 5 2 | 7 9 4   Change r1c6 to 3   1 2 6 | 8 5 3 | 7 9 4
//!             ^
//! ```

use super::Offers;
use crate::analysis::facts::{Solved, Suspect};
use crate::features::change::{placed, set_cell};
use crate::features::diagnostics;
use crate::sudoku::faults::{self, Fault};
use crate::sudoku::{Cell, Digit, Grid};
use crate::syntax::{Body, Code, Edit, Severity, Span, overtype};

/// The most cells of a selection that get fixes of their own.
const MOST_CELLS: usize = 4;

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    unreadable_text(offers);
    let Some(body) = entry.body() else { return };
    let (solved, conflicts) = (entry.solved(), conflicting_cells(body));
    let suspects = solved.as_deref().map_or(&[][..], Solved::suspects);
    let knows_mistakes = matches!(solved.as_deref(), Some(Solved::Mistaken(_)));
    let suspect_at = |cell: Cell| suspects.iter().find(|suspect| suspect.cell == cell);
    let cells = meant_cells(offers, body);
    let mut fixed_cells = 0;
    for &cell in &cells {
        let offered = offers.actions.len();
        restore_given(offers, body, cell);
        let partners: Vec<Cell> = partners(&conflicts, cell).collect();
        if knows_mistakes {
            // Of a conflict only the wrong end gets fixes, and none of them names a digit.
            let wrong_partner = || partners.iter().copied().find_map(suspect_at);
            if let Some(suspect) = suspect_at(cell).or_else(wrong_partner) {
                clear_or_correct(offers, body, suspect, true);
            }
        } else if !partners.is_empty() {
            mend_conflict(offers, body, cell, partners);
        } else if let Some(suspect) = suspect_at(cell) {
            clear_or_correct(offers, body, suspect, false);
        }
        fixed_cells += usize::from(offers.actions.len() > offered);
        if fixed_cells == MOST_CELLS {
            break;
        }
    }
    match solved.as_deref() {
        Some(Solved::One { redundant, .. })
            if offers.request.settings.severity(Code::RedundantClue) != Severity::Off =>
        {
            for &cell in cells.iter().filter(|cell| redundant.contains(cell)).take(MOST_CELLS) {
                let title = format!("Remove the redundant clue in {cell}");
                set(offers, body, title, cell, None, false);
            }
        }
        Some(Solved::Many(pair)) => add_clue(offers, body, pair),
        _ => {}
    }
}

/// The cells that the user may want fixed, likeliest first.
fn meant_cells(offers: &Offers, body: &Body) -> Vec<Cell> {
    let (selection, shape) = (offers.selection, body.shape());
    let is_selected = |&cell: &Cell| {
        let span = body.span(cell);
        if selection.is_empty() || span.is_empty() {
            span.start() <= selection.end() && span.end() >= selection.start()
        } else {
            span.start() < selection.end() && span.end() > selection.start()
        }
    };
    let mut cells: Vec<Cell> =
        shape.cells().filter(|&cell| body.is_read(cell)).filter(is_selected).collect();
    if !selection.is_empty() {
        return cells;
    }
    let mut put_first = |first: Cell| {
        cells.retain(|&cell| cell != first);
        cells.insert(0, first);
    };
    let written = offers.entry.last_written();
    written.into_iter().chain(offers.cell).for_each(&mut put_first);
    // Typing moves the cursor on to the next cell, so there it still means the typed digit.
    if let (Some(written), Some(cursor)) = (written, offers.cell)
        && shape.index(cursor) == shape.index(written) + 1
    {
        put_first(written);
    }
    cells
}

fn restore_given(offers: &mut Offers, body: &Body, cell: Cell) {
    let given = offers.entry.givens().and_then(|givens| givens.get(cell));
    if given.is_some() && body.grid.get(cell) != given {
        set(offers, body, format!("Restore the given in {cell}"), cell, given, true);
    }
}

fn clear_or_correct(offers: &mut Offers, body: &Body, suspect: &Suspect, is_certain: bool) {
    let Suspect { cell, right } = *suspect;
    set(offers, body, format!("Clear {cell}"), cell, None, is_certain);
    if right.is_some() {
        set(offers, body, format!("Correct {cell}"), cell, right, false);
    }
}

/// Settles a cell in which two solutions differ: the cursor's, if it is one.
fn add_clue(offers: &mut Offers, body: &Body, [first, second]: &[Grid; 2]) {
    let at_cursor = first.differences(second).find(|&cell| Some(cell) == offers.cell);
    let Some(cell) = at_cursor.or_else(|| first.differences(second).next()) else { return };
    let marked = diagnostics::handle(&offers.entry.block, offers.entry.place.grid, body);
    let edits = set_cell(&offers.entry, cell, first.get(cell));
    offers.offer_fix(format!("Add a clue in {cell}"), edits, marked, false);
}

fn set(
    offers: &mut Offers,
    body: &Body,
    title: String,
    cell: Cell,
    digit: Option<Digit>,
    prefer: bool,
) {
    offers.offer_fix(title, set_cell(&offers.entry, cell, digit), body.span(cell), prefer);
}

/// The digit that fits a cell in place of its own, if there is just one.
fn only_fit(body: &Body, cell: Cell) -> Option<Digit> {
    faults::fitting(&body.grid, cell).single().filter(|&digit| body.grid.get(cell) != Some(digit))
}

/// The cells of each conflict.
fn conflicting_cells(body: &Body) -> Vec<Vec<Cell>> {
    let cells = |fault| match fault {
        Fault::Conflict { cells, .. } => Some(cells),
        _ => None,
    };
    faults::conflicts(&body.grid).into_iter().filter_map(cells).collect()
}

/// The cells whose digits conflict with this one's.
fn partners(conflicts: &[Vec<Cell>], cell: Cell) -> impl Iterator<Item = Cell> {
    let shared = conflicts.iter().filter(move |cells| cells.contains(&cell));
    shared.flatten().copied().filter(move |&other| other != cell)
}

/// The typo may be at either end of a conflict, but never in a given.
fn mend_conflict(offers: &mut Offers, body: &Body, cell: Cell, partners: Vec<Cell>) {
    let entry = offers.entry.clone();
    let is_free = |&cell: &Cell| entry.givens().is_none_or(|givens| givens.get(cell).is_none());
    let ends: Vec<Cell> = [cell].into_iter().chain(partners).filter(is_free).collect();
    let is_just_typed = entry.last_written() == Some(cell) && is_free(&cell);
    let change = ends.iter().find_map(|&end| Some((end, only_fit(body, end)?)));
    if is_just_typed && change.is_none_or(|(end, _)| end != cell) {
        set(offers, body, format!("Clear {cell}"), cell, None, true);
    }
    if let Some((end, digit)) = change {
        let title = format!("Change {end} to {}", body.symbols.write(digit));
        set(offers, body, title, end, Some(digit), true);
    }
    if let Some(&end) = ends.first() {
        set(offers, body, format!("Clear {end}"), end, None, false);
    }
}

fn unreadable_text(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let (block, cursor) = (&entry.block, offers.selection.start());
    let line = Span::at(cursor).whole_lines(&block.text);
    let on_line =
        block.head().problems.iter().filter(|problem| {
            problem.span.start() <= line.end() && problem.span.end() >= line.start()
        });
    for problem in on_line.take(MOST_CELLS) {
        let last_edit =
            offers.workspace.document(entry.place.document).last_edit.checked_sub(entry.start);
        let at_row_start = cursor <= problem.span.start();
        let hint = last_edit
            .filter(|&at| at_row_start && problem.span.whole_lines(&block.text).touches(at))
            .unwrap_or(cursor);
        if let Some(edit) = overtype::without_empty_field(block, problem) {
            let edits = Ok(placed(&entry, vec![edit]));
            offers.offer_fix("Remove the empty field".into(), edits, problem.span, true);
        } else if let Some(repair) = overtype::mend_row(block, problem, hint) {
            let title = match repair.symbol.as_str() {
                "" => format!("Put an empty cell at {}", repair.cell),
                symbol => format!("Write {symbol} in {}", repair.cell),
            };
            offers.offer_fix(title, Ok(placed(&entry, repair.edits)), problem.span, true);
        }
        let Some(body) = entry.body().filter(|_| problem.code == Code::BadCell) else { continue };
        let Some(cell) = body.shape().cells().find(|&cell| body.span(cell) == problem.span) else {
            continue;
        };
        let write = |symbol: &str| Ok(placed(&entry, vec![Edit::new(problem.span, symbol)]));
        if let Some(symbol) = only_fit(body, cell).map(|digit| body.symbols.write(digit)) {
            offers.offer_fix(
                format!("Change {cell} to {symbol}"),
                write(&symbol),
                problem.span,
                true,
            );
        }
        offers.offer_fix(format!("Clear {cell}"), write(body.empty_symbol()), problem.span, false);
    }
}
