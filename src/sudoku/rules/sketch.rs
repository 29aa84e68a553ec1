//! Ways to turn cells that someone picked into the words of a rule, which the kinds share.

use super::{Scene, Word};
use crate::sudoku::Cell;

/// A straight stretch of fewer cells is written cell by cell.
const SHORTEST_RUN: usize = 3;

/// For a rule about the whole grid, when no cells are picked.
pub fn whole_grid(cells: &[Cell], _: &Scene) -> Vec<Vec<Word>> {
    only_if(cells.is_empty(), Vec::new)
}

/// The same, for each word that may follow the keyword.
pub fn each_choice(cells: &[Cell], choices: &[&str]) -> Vec<Vec<Word>> {
    let words = choices.iter().map(|choice| vec![Word::text(choice)]);
    if cells.is_empty() { words.collect() } else { Vec::new() }
}

/// Any cells, in reading order.
pub fn area(cells: &[Cell], _: &Scene) -> Vec<Vec<Word>> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    only_if(!cells.is_empty(), || cells.into_iter().map(Word::Cell).collect())
}

/// Two cells or more, of which each touches the next.
pub fn line(cells: &[Cell], _: &Scene) -> Vec<Vec<Word>> {
    only_if(is_line(cells), || in_runs(cells))
}

/// Two cells that share a side.
pub fn pair(cells: &[Cell], _: &Scene) -> Vec<Vec<Word>> {
    only_if(matches!(cells, [a, b] if a.is_beside(*b)), || in_runs(cells))
}

pub fn only_if(fits: bool, words: impl FnOnce() -> Vec<Word>) -> Vec<Vec<Word>> {
    Vec::from_iter(fits.then(words))
}

pub fn is_line(cells: &[Cell]) -> bool {
    cells.len() >= 2 && cells.array_windows().all(|[a, b]| a.touches(*b))
}

/// The cells in their order, with each straight stretch as one word.
pub fn in_runs(mut cells: &[Cell]) -> Vec<Word> {
    let mut words = Vec::new();
    while let Some(&first) = cells.first() {
        let is_run = |&length: &usize| {
            first.run_to(cells[length - 1]).is_some_and(|run| run == cells[..length])
        };
        let length = (SHORTEST_RUN..=cells.len()).take_while(is_run).last();
        words.push(length.map_or(Word::Cell(first), |length| Word::Run(first, cells[length - 1])));
        cells = &cells[length.unwrap_or(1)..];
    }
    words
}
