//! Actions that need the solver: hints, the solution and a minimal puzzle.

use super::offers::Offers;
use super::{Action, Effect, Kind};
use crate::analysis::Entry;
use crate::analysis::facts::Solved;
use crate::analysis::program::is_large;
use crate::features::hint::Hint;
use crate::syntax::Step;

/// Above this size, `minimize` runs out of budget.
const LARGEST_MINIMIZED: usize = 16;

pub(super) fn offer_hint(offers: &mut Offers) {
    let (entry, solved) = (offers.entry, offers.entry.solved());
    let has_wrong_digits = solved.as_ref().is_some_and(|solved| !solved.suspects().is_empty());
    if has_wrong_digits || (may_have_one_solution(entry, solved.as_deref()) && !entry.is_solved()) {
        let title = Hint::next_title(offers.request.hint, entry);
        offers.add(Action::new(Kind::Hint, "hint", title, Effect::Hint));
    }
}

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry;
    let Some(body) = entry.intact() else { return };
    if !may_have_one_solution(entry, entry.solved().as_deref()) {
        return;
    }
    if !body.grid().is_full() {
        offers.add_step(Kind::Solve, "Solve", Step::Solve);
    }
    // An attempt would lose its givens.
    if entry.givens().is_some() || body.shape().size() > LARGEST_MINIMIZED {
        return;
    }
    if is_large(&body.puzzle) {
        let step = Step::Minimize.to_string();
        offers.add(Action::new(Kind::Solve, &step, "Minimize", Effect::Steps(step.clone())));
    } else {
        offers.add_step(Kind::Solve, "Minimize", Step::Minimize);
    }
}

/// A large grid need not wait for its verdict: the command says if it can't be done.
fn may_have_one_solution(entry: &Entry, solved: Option<&Solved>) -> bool {
    entry.is_sound() && solved.is_none_or(|solved| matches!(solved, Solved::One { .. }))
}
