//! Runs of cells on a line, and what they amount to: a grid, several, nearly one, or nothing.

use crate::sudoku::{MAX_SIZE, SIZES};
use crate::syntax::read::cells::{
    Found, Places, Token, is_used_throughout, most_common_foreign, nearest_size,
};
use crate::syntax::read::flaw::Flaw;
use crate::syntax::{Context, Declarations, Span};

/// A run that is this near to a grid's length is that grid with a typo.
const NEAR_MISS: usize = 2;
/// One cell in so many may be foreign. Dots make it surer that a grid is meant.
const CELLS_PER_SLIP: usize = 20;
const DOTTED_CELLS_PER_SLIP: usize = 8;
/// A stand-in needs this many digits beside it, or else it is a line that someone drew.
const FEWEST_CLUES: usize = 4;
/// How many kinds of gap may set a grid off from what is beside it.
const MOST_KINDS_OF_GAP: usize = 3;

/// Cells that are meant as a grid of this size, though they may be too few or too many.
pub struct Run {
    pub cells: Vec<Span>,
    pub size: usize,
}

pub fn is_cell_count(count: usize) -> bool {
    SIZES.into_iter().any(|size| size * size == count)
}

/// Whether anything stands between the cells, or one is longer than a byte.
fn is_spread_out(cells: &[Span]) -> bool {
    cells[0].cover(cells[cells.len() - 1]).len() > cells.len()
}

/// How much of the line the runs explain. A damaged grid explains less.
fn explained(runs: &[Run]) -> usize {
    runs.iter()
        .map(|run| if run.is_whole() { run.span().len() } else { run.span().len() * 2 / 3 })
        .sum()
}

pub fn explain_most_of(runs: &[Run], span: Span) -> bool {
    explained(runs) * 4 > span.len() * 3
}

/// The plainer reading, unless the other explains much more, or more and without an error.
pub fn better(plainer: Vec<Run>, other: Vec<Run>) -> Vec<Run> {
    let are_whole = |runs: &[Run]| runs.iter().all(Run::is_whole);
    let mends =
        are_whole(&other) && !are_whole(&plainer) && explained(&other) > explained(&plainer);
    if mends || explained(&other) * 3 > explained(&plainer) * 4 { other } else { plainer }
}

impl Run {
    pub fn is_whole(&self) -> bool {
        self.cells.len() == self.size * self.size
    }

    /// Most of a grid, or so many dots that it is no table of numbers.
    pub fn is_unlike_a_table(&self, source: &str) -> bool {
        let dots = self.cells.iter().filter(|cell| cell.of(source) == ".").count();
        self.cells.len() * 4 > self.size * self.size * 3
            || self.cells.len() > MAX_SIZE && dots * 4 > self.cells.len()
    }

    pub fn span(&self) -> Span {
        self.cells[0].cover(self.cells[self.cells.len() - 1])
    }

    /// Whether commas part the cells.
    pub fn is_list(&self, source: &str) -> bool {
        self.span().of(source).matches(',').count() + 1 >= self.cells.len()
    }

    /// Whether it can't be a list of moves or numbers that happens to have a grid's length.
    pub fn is_beyond_chance(&self, source: &str, context: &Context) -> bool {
        let mut groups = self.cells.chunk_by(|cell, next| cell.end() == next.start());
        let stand_apart_or_in_rows =
            groups.all(|group| group.len() == 1 || group.len() == self.size);
        let is_near = self.cells.len().abs_diff(self.size * self.size) <= NEAR_MISS;
        let is_sorted = |cell: &Span| {
            Token::of(cell.of(source), self.size, &context.declared) != Token::Marks
                || cell.of(source).as_bytes().is_sorted()
        };
        is_near && stand_apart_or_in_rows && self.cells.iter().all(is_sorted)
    }

    pub fn read(self, source: &str, declared: &Declarations) -> Found {
        let (span, count, size) = (self.span(), self.cells.len(), self.size);
        match self.is_whole().then(|| Places::of_cells(self.cells, declared)).flatten() {
            Some(places) => Found::read(source, places, declared),
            None => Found::unreadable(span, Flaw::LineLength { count, size }, span),
        }
    }

    /// What a stretch of cells holds.
    pub fn all_in(source: &str, cells: Vec<Span>, context: &Context) -> Vec<Self> {
        if cells.len() <= 9 {
            return Vec::new();
        }
        let cells = without_row_marks(source, cells);
        if let Some(runs) = split_at_gaps(source, &cells, context) {
            return runs;
        }
        let (puzzle, solution) = cells.split_at(cells.len() / 2);
        // In one word, the second half is as likely the regions of a jigsaw.
        let is_pair = is_spread_out(&cells)
            && puzzle.len() == solution.len()
            && is_cell_count(puzzle.len())
            && {
                let size = nearest_size(puzzle.len());
                solution.iter().all(|cell| {
                    matches!(Token::of(cell.of(source), size, &context.declared), Token::Number(_))
                })
            };
        if is_pair {
            return [puzzle, solution]
                .into_iter()
                .filter_map(|half| Self::of(source, half, context))
                .collect();
        }
        Vec::from_iter(Self::of(
            source,
            without_foreign_ends(source, &cells, &context.declared),
            context,
        ))
    }

    /// `None` for cells that are too unlike any grid to be meant as one.
    fn of(source: &str, cells: &[Span], context: &Context) -> Option<Self> {
        let (count, nearest) = (cells.len(), nearest_size(cells.len()));
        let digits_at = |size: usize| count_digits(source, cells, size, &context.declared);
        let run = |size: usize| Some(Self { cells: cells.to_vec(), size });
        if count == nearest * nearest && digits_at(nearest).is_some() {
            return run(nearest);
        }
        let is_near = |size: usize| (size * size).abs_diff(count) <= NEAR_MISS;
        let size = match context.listing.map(usize::from) {
            // In a list, a line is a grid like those above it.
            Some(listed) if count > 9 && (count <= 2 * listed * listed || !is_near(nearest)) => {
                listed
            }
            // 14 or 18 cells are more likely a number or two rows.
            _ if is_near(nearest)
                && (nearest > 4 || count % 2 == 1)
                && digits_at(nearest).is_some() =>
            {
                nearest
            }
            _ if count > MAX_SIZE => nearest.max(9),
            _ => return None,
        };
        if digits_at(size)? > 0 || is_near(size) { run(size) } else { None }
    }
}

/// How many digits the cells have; `None` if they are a rule, a word or a hash, and no grid.
fn count_digits(
    source: &str,
    cells: &[Span],
    size: usize,
    declared: &Declarations,
) -> Option<usize> {
    let texts = || cells.iter().map(|cell| cell.of(source));
    let (mut numerals, mut letters, mut foreign, mut empties) = (0, 0, 0, 0);
    for text in texts() {
        match Token::of(text, size, declared) {
            Token::Foreign => foreign += 1,
            Token::Letter(_) => letters += 1,
            Token::Empty | Token::Zero => empties += 1,
            Token::Number(_) | Token::Declared | Token::Marks => numerals += 1,
        }
    }
    // Small grids are written in digits or in letters, never in both.
    let letters_are_foreign = size <= 9 && numerals > 0;
    if letters_are_foreign {
        foreign += std::mem::take(&mut letters);
    }
    let digits = numerals + letters;
    if foreign > 0 && digits >= FEWEST_CLUES {
        let is_foreign = |text: &&str| match Token::of(text, size, declared) {
            Token::Letter(_) => letters_are_foreign,
            token => token == Token::Foreign,
        };
        let stand_in = most_common_foreign(texts().filter(is_foreign));
        foreign -= stand_in
            .filter(|&(symbol, count)| is_used_throughout(symbol, count, empties, size))
            .map_or(0, |(_, count)| count);
    }
    let has_dots = texts().any(|text| text == ".");
    let is_rule = digits == 0 && !has_dots && texts().all(|text| text != "0");
    let slips = cells.len() / if has_dots { DOTTED_CELLS_PER_SLIP } else { CELLS_PER_SLIP };
    let slips = slips.max(usize::from(empties >= FEWEST_CLUES && digits >= FEWEST_CLUES));
    (!is_rule && foreign <= slips).then_some(digits)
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
        cell.len() > 1 && Token::of(cell.of(source), size, declared) == Token::Foreign
    };
    let before = cells.iter().take_while(is_foreign).count();
    let after = cells[before..].iter().rev().take_while(is_foreign).count();
    let rest = &cells[before..cells.len() - after];
    if is_cell_count(rest.len()) && !is_cell_count(cells.len()) { rest } else { cells }
}

/// Splits cells at their rarest gaps, if that sets grids apart from each other or from an id:
/// `17,0 0 2 …,5 9 2 …`.
fn split_at_gaps(source: &str, cells: &[Span], context: &Context) -> Option<Vec<Run>> {
    let gap = |cell: &Span, next: &Span| {
        let text = &source[cell.end()..next.start()];
        if text.len() <= 1 || text.trim().is_empty() {
            text
        } else {
            text.trim_matches([' ', '"', '\''])
        }
    };
    if !is_spread_out(cells) {
        return None;
    }
    let mut gaps: Vec<&str> = cells.windows(2).map(|pair| gap(&pair[0], &pair[1])).collect();
    if gaps.iter().all(|gap| gap.bytes().eq(gaps[0].bytes())) {
        return None;
    }
    gaps.sort_unstable();
    let mut kinds: Vec<(usize, &str)> =
        gaps.chunk_by(|a, b| a == b).map(|same| (same.len(), same[0])).collect();
    kinds.sort_unstable();
    kinds.pop();
    let rare: Vec<&str> = kinds
        .into_iter()
        .map(|(_, kind)| kind)
        .filter(|kind| !kind.is_empty())
        .take(MOST_KINDS_OF_GAP)
        .collect();

    let nearest = nearest_size(cells.len());
    let is_about_one_grid = (nearest * nearest).abs_diff(cells.len()) <= NEAR_MISS;
    (1..=rare.len()).find_map(|count| {
        let pieces: Vec<&[Span]> =
            cells.chunk_by(|cell, next| !rare[..count].contains(&gap(cell, next))).collect();
        let is_grid = |run: &Run| run.cells.len().abs_diff(run.size * run.size) <= NEAR_MISS;
        let long_pieces = pieces.iter().filter(|piece| piece.len() + NEAR_MISS >= 16);
        let runs: Vec<Run> = long_pieces
            .filter_map(|piece| Run::of(source, piece, context))
            .filter(is_grid)
            .collect();
        let explained: usize = runs.iter().map(|run| run.cells.len()).sum();
        let are_rows = runs.iter().any(|run| run.cells.len() == nearest);
        let are_all_grids = explained == cells.len() && runs.iter().all(Run::is_whole) && !are_rows;
        let is_likelier =
            !is_about_one_grid || are_all_grids || runs.iter().any(|run| run.size == nearest);
        (runs.iter().any(Run::is_whole) && explained * 4 > cells.len() * 3 && is_likelier)
            .then_some(runs)
    })
}
