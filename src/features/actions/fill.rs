//! Fills the cells that the two rules force: all of them, or the one at the cursor.

use super::{FILL, Offers};
use crate::analysis::Entry;
use crate::analysis::program::{Outcome, Program};
use crate::features::change;
use crate::features::hover::reason;
use crate::sudoku::Budget;
use crate::sudoku::forced::{self, Rule};
use crate::syntax::{Step, counted};

/// "Fill 12 forced cells", and the grid that this gives.
pub fn all_forced(entry: &Entry) -> Option<(String, Outcome)> {
    let outcome =
        Program::of(Step::Fill(Rule::BOTH)).run(entry.intact()?.into(), Budget::QUICK).ok()?;
    Some((
        format!("Fill {}", counted(outcome.filled.filter(|&filled| filled > 0)?, "forced cell")),
        outcome,
    ))
}

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let (Some(body), Some((title, outcome))) = (entry.intact(), all_forced(&entry)) else { return };
    offers.offer_edits(
        FILL,
        format!("{title} ({} left)", outcome.value.grid.empty_count()),
        change::write_entry(&entry, &outcome),
    );
    if let Some(placement) = offers.cell.and_then(|cell| forced::at(&body.grid, cell)) {
        let title = format!(
            "Fill {} with {}: {}",
            placement.cell,
            body.symbols.write(placement.digit),
            reason(placement, body.shape())
        );
        offers.offer_edits(
            FILL,
            title,
            change::set_cell(&entry, placement.cell, Some(placement.digit)),
        );
    }
}
