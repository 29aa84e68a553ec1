//! Actions that need the solver: hints, the solution and a minimal puzzle.

use super::{Effect, HINT, Offers, SOLVE};
use crate::analysis::Entry;
use crate::analysis::facts::{Condition, Solved};
use crate::features::hint::Hint;
use crate::syntax::Step;

pub(super) fn offer_hint(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let solved = entry.solved();
    let has_wrong_digits = solved.as_ref().is_some_and(|solved| !solved.suspects().is_empty());
    if has_wrong_digits || (may_have_one_solution(&entry, solved.as_deref()) && !entry.is_solved())
    {
        offers.offer(HINT, Hint::next_title(offers.request.hint, &entry), Effect::Hint);
    }
}

/// A large grid need not wait for its verdict: the command says if it can't be done.
fn may_have_one_solution(entry: &Entry, solved: Option<&Solved>) -> bool {
    entry.condition == Condition::Sound
        && solved.is_none_or(|solved| matches!(solved, Solved::One { .. }))
}

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let Some(body) = entry.intact() else { return };
    if !may_have_one_solution(&entry, entry.solved().as_deref()) {
        return;
    }
    if !body.grid.is_full() {
        offers.offer_step(SOLVE, "Solve", Step::Solve);
    }
    match body.shape().size() {
        _ if entry.givens().is_some() => {}
        ..=9 => offers.offer_step(SOLVE, "Minimize", Step::Minimize),
        10..=16 => drop(offers.offer(SOLVE, "Minimize", Effect::Steps(Step::Minimize.to_string()))),
        _ => {}
    }
}
