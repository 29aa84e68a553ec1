//! The line over each grid: "28 clues · one solution · rating 2.3".

use super::phrases;
use crate::analysis::Entry;
use crate::analysis::facts::{Condition, Many, Solved};
use crate::sudoku::setting::Count;
use crate::sudoku::{Grid, Puzzle, Shape};
use crate::syntax::counted;

pub fn summary(entry: &Entry) -> String {
    let Some(body) = entry.intact() else { return phrases::unread(entry.body()).into() };
    let (grid, solved) = (body.grid(), entry.solved());
    let mut parts = Vec::new();
    if grid.shape() != Shape::CLASSIC {
        parts.push(phrases::shape(&body.puzzle));
    }
    if let rules @ [_, ..] = body.puzzle.rules().list() {
        parts.push(counted(rules.len(), "rule"));
    }
    parts.push(progress(entry, grid));
    parts.push(verdict(entry, &body.puzzle, solved.as_deref()));
    if let Some(Solved::Mistaken(mistakes)) = solved.as_deref()
        && !mistakes.is_empty()
    {
        parts.push(counted(mistakes.len(), "wrong digit"));
    }
    if let Some(missing @ [_, ..]) = solved.as_deref().map(Solved::missing_marks) {
        parts.push(counted(missing.len(), "missing mark"));
    }
    if let Some(rating) = solved.and_then(|solved| solved.rating(&body.puzzle)) {
        parts.push(format!("rating {rating}"));
    }
    parts.join(" · ")
}

fn progress(entry: &Entry, grid: &Grid) -> String {
    match entry.givens() {
        Some(givens) => {
            format!(
                "{} · {} to go",
                counted(givens.grid().clue_count(), "given"),
                grid.empty_count()
            )
        }
        None if entry.is_solved() => "complete".into(),
        None => counted(grid.clue_count(), "clue"),
    }
}

fn verdict(entry: &Entry, puzzle: &Puzzle, solved: Option<&Solved>) -> String {
    let words = match (entry.condition(), solved) {
        (Condition::Conflicts, _) => return counted(puzzle.conflicts().len(), "conflict"),
        (Condition::DeadEnds, _) | (_, Some(Solved::None(_) | Solved::Mistaken(_))) => {
            "no solution"
        }
        _ if entry.givens().is_some() && entry.is_solved() => "solved",
        (_, Some(Solved::One { .. })) if puzzle.grid().is_full() => "valid",
        (_, Some(Solved::One { .. })) => "one solution",
        (_, Some(Solved::Many(many))) => return solution_count(entry, many),
        (_, Some(Solved::Unknown)) => "solutions unknown",
        (_, None) => "solving…",
    };
    words.into()
}

fn solution_count(entry: &Entry, many: &Many) -> String {
    let known = many.two.len() as u32;
    match entry.census().map_or(Count::AtLeast(known), |census| census.total) {
        Count::AtLeast(found) => {
            let why = if many.is_being_counted() { "counting…" } else { "count unfinished" };
            format!("{}, {why}", phrases::solutions(Count::AtLeast(found.max(known))))
        }
        total => phrases::solutions(total),
    }
}
