//! Actions that need the solver: hints, the solution, a minimal puzzle, a new one.

use super::{Effect, HINT, Offers, SOLVE};
use crate::analysis::facts::{Condition, Solved};
use crate::analysis::{Document, Entry};
use crate::features::change;
use crate::features::hint::Hint;
use crate::features::settings::Settings;
use crate::sudoku::generator::{ClueSymmetry, generate};
use crate::sudoku::rng::Rng;
use crate::sudoku::{Budget, Shape};
use crate::syntax::render::render;
use crate::syntax::{Edit, Span, Step, Symbols};

pub(super) fn offer_hint(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let has_wrong_digits = entry.solved().is_some_and(|solved| !solved.suspects().is_empty());
    if has_wrong_digits || (may_have_one_solution(&entry) && !entry.is_solved()) {
        offers.offer(HINT, Hint::next_title(offers.request.hint, &entry), Effect::Hint);
    }
}

/// A large grid need not wait for its verdict: the command says if it can't be done.
fn may_have_one_solution(entry: &Entry) -> bool {
    entry.condition == Condition::Sound
        && entry.solved().is_none_or(|solved| matches!(*solved, Solved::One { .. }))
}

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let Some(body) = entry.intact().filter(|_| may_have_one_solution(&entry)) else { return };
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

/// Prepares a new puzzle for the place of the cursor: below the entry there, of its size, or
/// else below the cursor's block. The closure does the search.
pub fn new_puzzle(
    document: &Document,
    entry: Option<Entry>,
    offset: usize,
    settings: &Settings,
) -> impl FnOnce(u64) -> Result<Edit, String> + use<> {
    let block = (!document.is_empty())
        .then(|| document.index_at(offset))
        .map(|index| (document.block(index).clone(), document.start(index)));
    let (layout, line_end) = (settings.layout, document.line_end());
    move |seed| {
        let body = entry.as_ref().and_then(Entry::body).filter(|body| body.shape().size() <= 16);
        let shape = body.map_or(Shape::CLASSIC, |body| body.shape());
        let puzzle = generate(shape, ClueSymmetry::None, &mut Rng::new(seed), Budget::FULL)
            .ok_or("the search reached its limit; try again")?;
        let own = body
            .map(|body| body.symbols.clone())
            .filter(|symbols| matches!(symbols, Symbols::Declared(_)));
        let text = render(&puzzle, &own.unwrap_or(Symbols::plain(shape.size())), layout);
        Ok(match (&entry, block) {
            (Some(entry), _) => change::add_below(entry, &text),
            (None, None) => Edit::insert(0, format!("{text}\n")),
            (None, Some((block, start))) => {
                // A name or steps above the cursor wait for the block's own grid.
                let held = block.extent(0).is_some_and(|extent| extent.start() < offset - start);
                let end = if held {
                    block.text.len()
                } else {
                    Span::at(offset - start).whole_lines(&block.text).end()
                };
                Edit::insert(start + end, format!("\n{text}\n").replace('\n', line_end))
            }
        })
    }
}
