//! The line over each grid: "28 clues · one solution · rating 2.3".

use crate::analysis::Entry;
use crate::analysis::facts::Solved;
use crate::sudoku::faults::{self, Fault};
use crate::syntax::counted;

pub fn summary(entry: &Entry) -> String {
    let Some(body) = entry.intact() else { return "can't be read".into() };
    let grid = &body.grid;
    let mut parts = Vec::from_iter((body.shape().size() != 9).then(|| body.shape().to_string()));
    parts.push(match entry.givens() {
        Some(givens) => {
            format!("{} · {} to go", counted(givens.clue_count(), "given"), grid.empty_count())
        }
        None if grid.is_full() && entry.is_sound => "complete".into(),
        None => counted(grid.clue_count(), "clue"),
    });
    let solved = entry.solved();
    parts.push(match solved.as_deref() {
        None if entry.is_sound => "solving…".into(),
        None => match faults::find(grid)
            .iter()
            .filter(|fault| matches!(fault, Fault::Conflict { .. }))
            .count()
        {
            0 => "no solution".into(),
            conflicts => counted(conflicts, "conflict"),
        },
        Some(Solved::One { .. }) if grid.is_full() => {
            if entry.givens().is_some() { "solved" } else { "valid" }.into()
        }
        Some(Solved::One { .. }) => "one solution".into(),
        Some(Solved::Many(_)) => "many solutions".into(),
        Some(Solved::None(_)) => "no solution".into(),
        Some(Solved::Unknown) => "solutions unknown".into(),
    });
    parts.extend(
        solved.and_then(|solved| solved.rating(grid)).map(|rating| format!("rating {rating}")),
    );
    parts.join(" · ")
}
