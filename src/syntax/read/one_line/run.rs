//! A **run**: cells on a line that are a grid, or nearly one.

use super::likeness::count_digits;
use crate::sudoku::{MAX_SIZE, SIZES};
use crate::syntax::read::cells::{Found, Places, Token, nearest_size};
use crate::syntax::read::flaw::Flaw;
use crate::syntax::{Context, Declarations, Span};

/// A run that is this near to a grid's length is that grid with a typo.
pub const NEAR_MISS: usize = 2;

/// Cells that are meant as a grid of this size, though they may be too few or too many.
pub struct Run {
    pub cells: Vec<Span>,
    pub size: usize,
}

pub fn is_cell_count(count: usize) -> bool {
    SIZES.into_iter().any(|size| size * size == count)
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

    pub fn is_nearly_whole(&self) -> bool {
        self.cells.len().abs_diff(self.size * self.size) <= NEAR_MISS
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
        let is_sorted = |cell: &Span| {
            Token::of(cell.of(source), self.size, &context.declared) != Token::Marks
                || cell.of(source).as_bytes().is_sorted()
        };
        self.is_nearly_whole() && stand_apart_or_in_rows && self.cells.iter().all(is_sorted)
    }

    pub fn read(self, source: &str, declared: &Declarations) -> Found {
        let (span, count, size) = (self.span(), self.cells.len(), self.size);
        match self.is_whole().then(|| Places::of_cells(self.cells, declared)).flatten() {
            Some(places) => Found::read(source, places, declared),
            None => Found::unreadable(span, Flaw::LineLength { count, size }, span),
        }
    }

    /// `None` for cells that are too unlike any grid to be meant as one.
    pub fn of(source: &str, cells: &[Span], context: &Context) -> Option<Self> {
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
