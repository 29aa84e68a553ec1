//! Fills the cells that the two rules force: all of them, or the one at the cursor.
//!
//! ```text
//! 1 2 | . 4    Fill r1c3 with 3    1 2 | 3 4
//!       ^
//! ```

use super::offers::Offers;
use super::{Action, Effect, Kind};
use crate::analysis::Entry;
use crate::analysis::program::{Outcome, Program};
use crate::features::{phrases, write};
use crate::sudoku::Budget;
use crate::sudoku::forced::{FillRule, Placement};
use crate::syntax::{Step, counted};

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry;
    let (Some(body), Some(outcome)) = (entry.intact(), filled(entry)) else { return };
    let title = format!("{} ({} left)", title_of(&outcome), outcome.value.grid().empty_count());
    let fill_all = Effect::deferred(move || write::entry(entry, &outcome));
    offers.add(Action::new(Kind::Fill, "fill", title, fill_all));

    let Some(placement) = offers.cell.and_then(|cell| body.puzzle.forced_at(cell)) else { return };
    let Placement { cell, digit, .. } = placement;
    let reason = phrases::reason(placement, body.shape());
    let title = format!("Fill {cell} with {}: {reason}", body.symbols.write(digit));
    let fill_one = Effect::deferred(move || write::entry_cell(entry, cell, Some(digit)));
    offers.add(Action::new(Kind::Fill, format!("fill {cell}"), title, fill_one));
}

/// "Fill 12 forced cells", if there are any.
pub fn fill_title(entry: &Entry) -> Option<String> {
    filled(entry).as_ref().map(title_of)
}

/// What `fill` gives, if it fills anything.
fn filled(entry: &Entry) -> Option<Outcome> {
    let outcome =
        Program::of(Step::Fill(FillRule::BOTH)).run(entry.intact()?.into(), Budget::QUICK).ok()?;
    (outcome.filled? > 0).then_some(outcome)
}

fn title_of(outcome: &Outcome) -> String {
    format!("Fill {}", counted(outcome.filled.unwrap_or(0), "forced cell"))
}
