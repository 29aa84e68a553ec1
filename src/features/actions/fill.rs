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
    offer_forced(offers);
    offer_singles(offers);
}

fn offer_forced(offers: &mut Offers) {
    let entry = offers.entry;
    let (Some(body), Some(outcome)) = (entry.intact(), filled(entry, FillRule::BOTH)) else {
        return;
    };
    let title = format!("{} ({} left)", title_of(&outcome), outcome.value.grid().empty_count());
    let fill_all = Effect::deferred(move || write::entry(entry, &outcome));
    offers.add(Action::new(Kind::Fill, "fill", title, fill_all));

    let Some(placement) = offers.cell.and_then(|cell| body.puzzle.forced_at(cell)) else { return };
    let Placement { cell, digit, .. } = placement;
    let reason = phrases::reason(placement, &body.puzzle);
    let title = format!("Fill {cell} with {}: {reason}", body.symbols.write(digit));
    let fill_one = Effect::deferred(move || write::entry_cell(entry, cell, Some(digit)));
    offers.add(Action::new(Kind::Fill, format!("fill {cell}"), title, fill_one));
}

/// Only where rows and columns lead further.
fn offer_singles(offers: &mut Offers) {
    let entry = offers.entry;
    let Some(outcome) = filled(entry, FillRule::SINGLES) else { return };
    if outcome.filled > filled(entry, FillRule::BOTH).and_then(|forced| forced.filled) {
        let (count, left) = (outcome.filled.unwrap_or(0), outcome.value.grid().empty_count());
        let title = format!("Fill {} ({left} left)", counted(count, "single"));
        let effect = Effect::deferred(move || write::entry(entry, &outcome));
        offers.add(Action::new(Kind::Fill, "fill singles", title, effect));
    }
}

/// "Fill 12 forced cells", if there are any.
pub fn fill_title(entry: &Entry) -> Option<String> {
    filled(entry, FillRule::BOTH).as_ref().map(title_of)
}

/// What `fill` gives, if it fills anything.
fn filled(entry: &Entry, rules: &'static [FillRule]) -> Option<Outcome> {
    let outcome = Program::of(Step::Fill(rules)).run(entry.intact()?.into(), Budget::QUICK).ok()?;
    (outcome.filled? > 0).then_some(outcome)
}

fn title_of(outcome: &Outcome) -> String {
    format!("Fill {}", counted(outcome.filled.unwrap_or(0), "forced cell"))
}
