//! `solve --list`: the solutions of each grid. There may be millions, so each goes out as it is found.

use super::collection::Collection;
use super::error::{Result, Status};
use super::output::{Stdout, say};
use crate::sudoku::{Budget, Puzzle};
use crate::syntax::Symbols;
use crate::syntax::render::{Layout, render};

pub fn list(collection: &Collection, limit: u64) -> Result {
    let (mut out, mut is_first, mut all_is_well) = (Stdout::new(), true, true);
    let status = collection.open().for_each_block(|file, placed| {
        placed.unreadable(file).iter().for_each(|complaint| say(complaint));
        all_is_well &= !placed.has_bad_rules();
        for puzzle in placed.puzzles() {
            if !std::mem::take(&mut is_first) {
                out.write(b"\n")?;
            }
            all_is_well &= match puzzle {
                Ok(puzzle) => print_solutions(puzzle, limit, &mut out)?,
                Err(answer) => out.write(format!("{answer}\n").as_bytes()).map(|()| false)?,
            };
        }
        Ok(())
    })?;
    out.flush()?;
    Ok(status.max(Status::success_if(all_is_well)))
}

/// Says whether there is exactly one.
fn print_solutions(puzzle: &Puzzle, limit: u64, out: &mut Stdout) -> Result<bool> {
    let (mut count, mut written) = (0, Ok(()));
    let ending = puzzle.list_solutions(Budget::FULL, |solution| {
        count += 1;
        if count <= limit {
            let line = render(solution, &Symbols::DIGITS, Layout::Line) + "\n";
            written = out.write(line.as_bytes());
        }
        // It takes a search for a second to know that there is exactly one.
        written.is_ok() && count < limit.max(2)
    });
    written?;
    match (ending, count) {
        (None, _) if count < limit => out.write(b"unknown\n")?,
        (Some(()), 0) => out.write(b"none\n")?,
        _ => {}
    }
    Ok(ending.is_some() && count == 1)
}
