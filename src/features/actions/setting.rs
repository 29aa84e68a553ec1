//! For a grid with several solutions: the clues that help most, and its true candidates.
//!
//! ```text
//! . . 3 | …    Add a clue in r1c1 (5) and r9c9 (2): one solution, rating 3.4    5 . 3 | …
//! ```

use super::offers::{Offers, Rank};
use super::{Action, Effect, Kind};
use crate::analysis::program::is_large;
use crate::features::{diagnostics, phrases, write};
use crate::sudoku::setting::{Count, Suggestion};
use crate::syntax::{Body, Step};

pub(super) fn offer_clues(offers: &mut Offers) {
    let entry = offers.entry;
    let (Some(body), Some(solved)) = (entry.intact(), entry.solved()) else { return };
    let Some(many) = solved.many() else { return };
    if !offers.request.wants(Kind::Fix) {
        return;
    }
    let earlier = if offers.request.is_for_chosen { many.first_suggestions() } else { &[] };
    let marked = diagnostics::handle(&entry.block, entry.place.grid, body);
    for suggestion in many.suggestions(&body.puzzle).iter().chain(earlier) {
        let (mut grid, clues) = (body.grid().clone(), clues(suggestion, body));
        suggestion.clues.iter().for_each(|&(cell, digit)| grid.set(cell, Some(digit)));
        let effect =
            Effect::deferred(move || write::entry_puzzle(entry, &body.puzzle.with_grid(grid)));
        let title = format!("Add a clue in {clues}: {}", outcome(suggestion));
        offers.add_fix(marked, format!("add {clues}"), title, effect, Rank::Other);
    }
}

pub(super) fn offer_true_marks(offers: &mut Offers) {
    const TITLE: &str = "Mark the true candidates";
    let entry = offers.entry;
    let Some(body) = entry.intact() else { return };
    if entry.givens().is_some() || entry.solved().is_none_or(|solved| solved.many().is_none()) {
        return;
    }
    if is_large(&body.puzzle) {
        let step = Step::MarkTrue.to_string();
        offers.add(Action::new(Kind::Mark, &step, TITLE, Effect::Steps(step.clone())));
    } else {
        offers.add_step(Kind::Mark, TITLE, Step::MarkTrue);
    }
}

/// "r1c1 (5) and r9c9 (2)"
fn clues(suggestion: &Suggestion, body: &Body) -> String {
    let each = suggestion.clues.iter();
    phrases::list(
        each.map(|&(cell, digit)| format!("{cell} ({})", body.symbols.write(digit))).collect(),
    )
}

fn outcome(&Suggestion { left, rating, .. }: &Suggestion) -> String {
    match (left, rating) {
        (Count::AtLeast(_), _) => "not counted yet".into(),
        (_, Some(rating)) => format!("{}, rating {rating}", phrases::solutions(left)),
        (_, None) => phrases::solutions(left),
    }
}
