//! Quick fixes for what a diagnostic marks in a grid.
//!
//! ```text
//! 1 2 6 | 8 5 2 | 7 9 4   Change r1c6 to 3   1 2 6 | 8 5 3 | 7 9 4
//!             ^
//! ```

use super::Offers;
use crate::analysis::facts::Solved;
use crate::features::change::{placed, set_cell};
use crate::features::diagnostics;
use crate::sudoku::faults::{self, Fault};
use crate::sudoku::{Cell, Digit};
use crate::syntax::{Body, Code, Edit, Severity, Span, overtype};

/// The most cells of a selection that get fixes of their own.
const MOST_CELLS: usize = 4;

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    unreadable_text(offers);
    let Some(body) = entry.body() else { return };
    let selection = offers.selection;
    // Right after typing, the cursor is behind the cell that it means.
    let touched = body.shape().cells().filter(|&cell| {
        let span = body.span(cell);
        body.is_read(cell) && span.start() <= selection.end() && span.end() >= selection.start()
    });
    let mut cells: Vec<Cell> =
        offers.cell.into_iter().chain(touched.filter(|&cell| Some(cell) != offers.cell)).collect();
    cells.retain(|&cell| {
        selection.is_empty()
            || (body.span(cell).start() < selection.end()
                && body.span(cell).end() > selection.start())
            || body.span(cell).is_empty()
    });
    let given = |cell| entry.givens().and_then(|givens| givens.get(cell));
    for &cell in cells
        .iter()
        .filter(|&&cell| given(cell).is_some_and(|given| body.grid.get(cell) != Some(given)))
        .take(MOST_CELLS)
    {
        set(offers, body, format!("Restore the given in {cell}"), cell, given(cell), true);
    }
    conflicts(offers, body, &cells);
    match entry.solved().as_deref() {
        Some(Solved::None(suspects)) => {
            for &(cell, right) in
                suspects.iter().filter(|(cell, _)| cells.contains(cell)).take(MOST_CELLS)
            {
                set(offers, body, format!("Clear {cell}"), cell, None, false);
                if right.is_some() {
                    set(offers, body, format!("Correct {cell}"), cell, right, false);
                }
            }
        }
        Some(Solved::One { redundant, .. })
            if offers.request.settings.severity(Code::RedundantClue) != Severity::Off =>
        {
            for &cell in redundant.iter().filter(|cell| cells.contains(cell)).take(MOST_CELLS) {
                set(
                    offers,
                    body,
                    format!("Remove the redundant clue in {cell}"),
                    cell,
                    None,
                    false,
                );
            }
        }
        Some(Solved::Many(pair)) => {
            let differing = || pair[0].differences(&pair[1]);
            if let Some(cell) =
                differing().find(|&cell| Some(cell) == offers.cell).or_else(|| differing().next())
            {
                let marked = diagnostics::handle(&entry.block, entry.place.grid, body);
                offers.offer_fix(
                    format!("Add a clue in {cell}"),
                    set_cell(&entry, cell, pair[0].get(cell)),
                    marked,
                    false,
                );
            }
        }
        _ => {}
    }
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

fn conflicts(offers: &mut Offers, body: &Body, cells: &[Cell]) {
    let entry = offers.entry.clone();
    let groups: Vec<Vec<Cell>> = faults::conflicts(&body.grid)
        .into_iter()
        .filter_map(
            |fault| if let Fault::Conflict { cells, .. } = fault { Some(cells) } else { None },
        )
        .collect();
    let is_free = |cell: &Cell| entry.givens().is_none_or(|givens| givens.get(*cell).is_none());
    let change = |offers: &mut Offers, cell: Cell| {
        let digit = only_fit(body, cell)?;
        set(
            offers,
            body,
            format!("Change {cell} to {}", body.symbols.write(digit)),
            cell,
            Some(digit),
            true,
        );
        Some(())
    };
    for &cell in
        cells.iter().filter(|cell| groups.iter().any(|group| group.contains(cell))).take(MOST_CELLS)
    {
        let partners = || {
            groups
                .iter()
                .filter(|group| group.contains(&cell))
                .flatten()
                .copied()
                .filter(|&other| other != cell)
                .filter(is_free)
        };
        // The typo may be at the other end of the conflict.
        if !is_free(&cell) || change(offers, cell).is_none() {
            partners().find_map(|partner| change(offers, partner));
        }
        if let Some(cell) = Some(cell).filter(is_free).or_else(|| partners().next()) {
            set(offers, body, format!("Clear {cell}"), cell, None, false);
        }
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
        if let Some(repair) = overtype::mend_row(block, problem, hint) {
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
