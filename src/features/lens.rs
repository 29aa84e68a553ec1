//! The line over each grid: "28 clues · one solution · rating 2.3".

use crate::analysis::Entry;
use crate::analysis::facts::{Condition, Solved};
use crate::sudoku::faults;
use crate::syntax::counted;

pub fn summary(entry: &Entry) -> String {
    let Some(body) = entry.intact() else { return "can't be read".into() };
    let grid = &body.grid;
    let mut parts = Vec::from_iter((body.shape().size() != 9).then(|| body.shape().to_string()));
    parts.push(match entry.givens() {
        Some(givens) => {
            format!("{} · {} to go", counted(givens.clue_count(), "given"), grid.empty_count())
        }
        None if grid.is_full() && entry.condition == Condition::Sound => "complete".into(),
        None => counted(grid.clue_count(), "clue"),
    });
    let solved = entry.solved();
    parts.push(match (entry.condition, solved.as_deref()) {
        (Condition::Conflicts, _) => counted(faults::conflicts(grid).len(), "conflict"),
        (Condition::DeadEnds, _) | (_, Some(Solved::None(_) | Solved::Mistaken(_))) => {
            "no solution".into()
        }
        _ if entry.givens().is_some() && entry.is_solved() => "solved".into(),
        (_, Some(Solved::One { .. })) if grid.is_full() => "valid".into(),
        (_, Some(Solved::One { .. })) => "one solution".into(),
        (_, Some(Solved::Many(_))) => "many solutions".into(),
        (_, Some(Solved::Unknown)) => "solutions unknown".into(),
        (_, None) => "solving…".into(),
    });
    if let Some(Solved::Mistaken(mistakes)) = solved.as_deref()
        && !mistakes.is_empty()
    {
        parts.push(counted(mistakes.len(), "wrong digit"));
    }
    parts.extend(
        solved.and_then(|solved| solved.rating(grid)).map(|rating| format!("rating {rating}")),
    );
    parts.join(" · ")
}
