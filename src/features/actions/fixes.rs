//! Quick fixes for the digits that a diagnostic marks.
//!
//! ```text
//! 1 2 6 | 8 5 2 | 7 9 4   Change r1c6 to 3   1 2 6 | 8 5 3 | 7 9 4
//!             ^
//! ```

use super::Effect;
use super::offers::{Offers, Rank};
use crate::analysis::facts::{Solved, Suspect};
use crate::features::write;
use crate::sudoku::faults::Fault;
use crate::sudoku::{Cell, Digit};
use crate::syntax::{Body, Code};

/// The most cells of a selection that get fixes of their own.
const MOST_CELLS: usize = 4;

pub(super) fn offer(offers: &mut Offers) {
    let Some(body) = offers.entry.body().filter(|body| body.web_link().is_none()) else { return };
    let (solved, cells) = (offers.entry.solved(), meant_cells(offers, body));
    let mut fixer = Fixer { offers, body, conflicts: body.puzzle.conflicts() };
    let mut fixed_cells = 0;
    for &cell in &cells {
        let offered = fixer.offers.actions.len();
        fixer.fix_cell(cell, solved.as_deref());
        fixed_cells += usize::from(fixer.offers.actions.len() > offered);
        if fixed_cells == MOST_CELLS {
            break;
        }
    }
    if let Some(Solved::One { redundant, .. }) = solved.as_deref() {
        fixer.remove_redundant(&cells, redundant);
    }
}

/// The digit that fits a cell in place of its own, if there is just one.
pub(super) fn only_fit(body: &Body, cell: Cell) -> Option<Digit> {
    body.puzzle.fitting(cell).single().filter(|&digit| body.grid().get(cell) != Some(digit))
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
    let (written, at_cursor) = (offers.entry.last_written(), offers.cell);
    // Typing moves the cursor on to the next cell, so there it still means the typed digit.
    let has_just_moved_on = written
        .zip(at_cursor)
        .is_some_and(|(written, at_cursor)| shape.index(at_cursor) == shape.index(written) + 1);
    let likeliest_last =
        if has_just_moved_on { [at_cursor, written] } else { [written, at_cursor] };
    for likely in likeliest_last.into_iter().flatten() {
        cells.retain(|&cell| cell != likely);
        cells.insert(0, likely);
    }
    cells
}

struct Fixer<'o, 'a> {
    offers: &'o mut Offers<'a>,
    body: &'a Body,
    conflicts: Vec<Fault>,
}

impl Fixer<'_, '_> {
    fn fix_cell(&mut self, cell: Cell, solved: Option<&Solved>) {
        if let Some(given) = self.offers.entry.given(cell) {
            self.set(format!("Restore the given in {cell}"), cell, Some(given), Rank::Preferred);
        }
        let suspects = solved.map_or(&[][..], Solved::suspects);
        let suspect_at = |cell: Cell| suspects.iter().find(|suspect| suspect.cell == cell);
        let mut clashes = self.conflicts.iter().filter_map(Fault::clashing_cells);
        let (is_in_conflict, partners) =
            (clashes.any(|cells| cells.contains(&cell)), self.partners(cell));
        if matches!(solved, Some(Solved::Mistaken(_))) {
            // Of a conflict only the wrong end gets fixes, and none of them names a digit.
            if let Some(suspect) = [cell].into_iter().chain(partners).find_map(suspect_at) {
                self.clear_or_correct(suspect, Rank::Preferred);
            }
        } else if is_in_conflict {
            self.mend_conflict(cell, partners);
        } else if let Some(suspect) = suspect_at(cell) {
            self.clear_or_correct(suspect, Rank::Other);
        }
    }

    /// The cells whose digits conflict with this one's.
    fn partners(&self, cell: Cell) -> Vec<Cell> {
        let clashes = self.conflicts.iter().filter_map(Fault::clashing_cells);
        let own = clashes.filter(|cells| cells.contains(&cell));
        own.flatten().copied().filter(|&other| other != cell).collect()
    }

    fn clear_or_correct(&mut self, &Suspect { cell, right }: &Suspect, rank_of_clearing: Rank) {
        self.set(format!("Clear {cell}"), cell, None, rank_of_clearing);
        if right.is_some() {
            self.set(format!("Correct {cell}"), cell, right, Rank::Other);
        }
    }

    /// The typo may be at either end of a conflict, but never in a given.
    fn mend_conflict(&mut self, cell: Cell, partners: Vec<Cell>) {
        let (entry, body) = (self.offers.entry, self.body);
        let is_free = |&cell: &Cell| entry.given(cell).is_none();
        let ends: Vec<Cell> = [cell].into_iter().chain(partners).filter(is_free).collect();
        let change = ends.iter().find_map(|&end| Some((end, only_fit(body, end)?)));
        let is_just_typed = entry.last_written() == Some(cell) && is_free(&cell);
        if is_just_typed && change.is_none_or(|(end, _)| end != cell) {
            self.set(format!("Clear {cell}"), cell, None, Rank::Preferred);
        }
        if let Some((end, digit)) = change {
            let title = format!("Change {end} to {}", body.symbols.write(digit));
            self.set(title, end, Some(digit), Rank::Preferred);
        }
        if let Some(&end) = ends.first() {
            self.set(format!("Clear {end}"), end, None, Rank::Other);
        }
    }

    fn remove_redundant(&mut self, cells: &[Cell], redundant: &[Cell]) {
        if !self.offers.request.settings.is_on(Code::RedundantClue) {
            return;
        }
        for &cell in cells.iter().filter(|cell| redundant.contains(cell)).take(MOST_CELLS) {
            self.set(format!("Remove the redundant clue in {cell}"), cell, None, Rank::Other);
        }
    }

    /// Offers to write or clear a cell.
    fn set(&mut self, title: String, cell: Cell, digit: Option<Digit>, rank: Rank) {
        let entry = self.offers.entry;
        if self.body.grid().get(cell) != digit {
            let id = format!("write {} in {cell}", digit.map_or(0, Digit::value));
            let effect = Effect::deferred(move || write::entry_cell(entry, cell, digit));
            self.offers.add_fix(self.body.span(cell), id, title, effect, rank);
        }
    }
}
