//! Finds the runs in a stretch of cells, which may also hold ids, ratings and marks between rows.

use super::run::{NEAR_MISS, Run, is_cell_count};
use crate::sudoku::SIZES;
use crate::syntax::read::cells::{Token, USUAL_STAND_INS, nearest_size, splits_minus_ones};
use crate::syntax::{Context, Declarations, Span};

/// Fewer cells are not even a damaged 4×4 grid.
const FEWEST_CELLS: usize = 10;
const SMALLEST_GRID: usize = SIZES[0] * SIZES[0];
/// How many kinds of gap may set a grid off from what is beside it.
const MOST_KINDS_OF_GAP: usize = 3;

pub fn runs_in(source: &str, cells: Vec<Span>, context: &Context) -> Vec<Run> {
    if cells.len() < FEWEST_CELLS || splits_minus_ones(source, [&cells[..]].into_iter()) {
        return Vec::new();
    }
    let cells = without_row_marks(source, cells);
    if let Some(runs) = split_at_gaps(source, &cells, context) {
        return runs;
    }
    if let Some(pair) = puzzle_and_solution(source, &cells, &context.declared) {
        return pair.into_iter().filter_map(|half| Run::of(source, half, context)).collect();
    }
    let cells = without_foreign_ends(source, &cells, &context.declared);
    Vec::from_iter(Run::of(source, cells, context))
}

/// The two halves, if each has a grid's length and the second is full.
fn puzzle_and_solution<'a>(
    source: &str,
    cells: &'a [Span],
    declared: &Declarations,
) -> Option<[&'a [Span]; 2]> {
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    // In one word, the second half is as likely the regions of a jigsaw.
    if !is_spread_out(cells) || puzzle.len() != solution.len() || !is_cell_count(puzzle.len()) {
        return None;
    }
    let size = nearest_size(puzzle.len());
    let is_digit =
        |cell: &Span| matches!(Token::of(cell.of(source), size, declared), Token::Number(_));
    solution.iter().all(is_digit).then_some([puzzle, solution])
}

/// Whether anything stands between the cells, or one is longer than a byte.
fn is_spread_out(cells: &[Span]) -> bool {
    cells[0].cover(cells[cells.len() - 1]).len() > cells.len()
}

/// Leaves out a symbol that stands after each row and nowhere else: `1002.0030.…`.
fn without_row_marks(source: &str, mut cells: Vec<Span>) -> Vec<Span> {
    let has_marks =
        |size: &usize| cells.len() == size * (size + 1) || cells.len() + 1 == size * (size + 1);
    let Some(size) = SIZES.into_iter().find(has_marks) else { return cells };
    let mark = cells[size].of(source);
    let is_in_place =
        |(index, cell): (usize, &Span)| (cell.of(source) == mark) == (index % (size + 1) == size);
    if !mark.contains(char::is_alphanumeric) && cells.iter().enumerate().all(is_in_place) {
        cells.retain(|cell| cell.of(source) != mark);
    }
    cells
}

/// Leaves out an id before a grid or a rating after it, if neither could be a cell.
fn without_foreign_ends<'a>(
    source: &str,
    cells: &'a [Span],
    declared: &Declarations,
) -> &'a [Span] {
    let size = nearest_size(cells.len());
    let is_foreign = |cell: &&Span| {
        let text = cell.of(source);
        text.len() > 1
            && !USUAL_STAND_INS.contains(&text)
            && Token::of(text, size, declared) == Token::Foreign
    };
    let before = cells.iter().take_while(is_foreign).count();
    let after = cells[before..].iter().rev().take_while(is_foreign).count();
    let rest = &cells[before..cells.len() - after];
    if is_cell_count(rest.len()) && !is_cell_count(cells.len()) { rest } else { cells }
}

/// Splits cells at their rarest gaps, if that sets grids apart from each other or from an id:
/// `17,0 0 2 …,5 9 2 …`.
fn split_at_gaps(source: &str, cells: &[Span], context: &Context) -> Option<Vec<Run>> {
    if !is_spread_out(cells) {
        return None;
    }
    let rare = rarest_gaps(source, cells);
    (1..=rare.len()).find_map(|kinds| {
        let runs: Vec<Run> = cells
            .chunk_by(|cell, next| !rare[..kinds].contains(&gap(source, *cell, *next)))
            .filter(|piece| piece.len() + NEAR_MISS >= SMALLEST_GRID)
            .filter_map(|piece| Run::of(source, piece, context))
            .filter(Run::is_nearly_whole)
            .collect();
        explain_better_than_one_run(&runs, cells.len()).then_some(runs)
    })
}

/// The kind of gap between two cells. Padding and quotes around a separator make no other kind.
fn gap(source: &str, cell: Span, next: Span) -> &str {
    let text = &source[cell.end()..next.start()];
    if text.len() <= 1 || text.trim().is_empty() {
        text
    } else {
        text.trim_matches([' ', '"', '\''])
    }
}

/// The rarest first, and without the commonest, which parts the cells of one grid.
fn rarest_gaps<'a>(source: &'a str, cells: &[Span]) -> Vec<&'a str> {
    let gaps = || cells.windows(2).map(|pair| gap(source, pair[0], pair[1]));
    let first = gaps().next().unwrap_or_default();
    if gaps().all(|gap| gap.bytes().eq(first.bytes())) {
        return Vec::new();
    }
    let mut sorted: Vec<&str> = gaps().collect();
    sorted.sort_unstable();
    let mut groups: Vec<&[&str]> = sorted.chunk_by(|a, b| a == b).collect();
    groups.sort_by_key(|same| same.len());
    groups.pop();
    let mut kinds: Vec<&str> = groups.iter().map(|same| same[0]).collect();
    kinds.retain(|kind| !kind.is_empty());
    kinds.truncate(MOST_KINDS_OF_GAP);
    kinds
}

fn explain_better_than_one_run(runs: &[Run], cell_count: usize) -> bool {
    let explained: usize = runs.iter().map(|run| run.cells.len()).sum();
    if !runs.iter().any(Run::is_whole) || explained * 4 <= cell_count * 3 {
        return false;
    }
    let size = nearest_size(cell_count);
    let is_about_one_grid = (size * size).abs_diff(cell_count) <= NEAR_MISS;
    // The rows of a 16×16 grid have the length of a 4×4 one.
    let are_rows = runs.iter().any(|run| run.cells.len() == size);
    let are_all_grids = explained == cell_count && runs.iter().all(Run::is_whole) && !are_rows;
    !is_about_one_grid || are_all_grids || runs.iter().any(|run| run.size == size)
}
