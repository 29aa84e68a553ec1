//! Writes the fields of a line of HoDoKu's library that name candidates.

use super::NewGrid;
use crate::sudoku::{Cell, Digit};
use crate::syntax::library::{LibraryLine, candidates, write_candidates};
use crate::syntax::{Edit, Symbols};

/// The marks are written as the candidates that are gone. All fields move with the cells.
pub fn write(text: &str, line: &LibraryLine, new: &NewGrid) -> Vec<Edit> {
    let (puzzle, by) = (new.puzzle, new.carried);
    let moved = |field: &str| -> Vec<(Cell, Digit)> {
        let destination = |(old, digit)| {
            let cell = puzzle.shape().cells().find(|&cell| by.symmetry.source(cell) == old)?;
            Some((cell, by.relabeling.rename(digit)))
        };
        candidates(field).into_iter().flatten().filter_map(destination).collect()
    };

    // Those that were listed keep their order.
    let mut deleted = moved(line.deleted.of(text));
    deleted.retain(|&(cell, digit)| {
        puzzle.grid().get(cell).is_none() && !puzzle.marks().at(cell).contains(digit)
    });
    for (cell, digit) in puzzle.all_fitting().iter() {
        if !puzzle.marks().at(cell).contains(digit) && !deleted.contains(&(cell, digit)) {
            deleted.push((cell, digit));
        }
    }

    let rename =
        |symbol: char| match Symbols::DIGITS.read(&symbol.to_string(), puzzle.shape().size()) {
            Some(digit) => Symbols::DIGITS.write(by.relabeling.rename(digit)),
            None => symbol.to_string(),
        };
    let subject: String = line.subject.of(text).chars().map(rename).collect();
    let mut edits = Vec::from_iter(Edit::minimal(text, line.subject, &subject));
    let results = line.results.map(|field| (field, moved(field.of(text))));
    for (field, listed) in [(line.deleted, deleted)].into_iter().chain(results) {
        if candidates(field.of(text)).is_some_and(|old| old != listed) {
            edits.extend(Edit::minimal(text, field, &write_candidates(&listed)));
        }
    }
    edits
}
