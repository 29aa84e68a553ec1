//! A line of HoDoKu's library: a grid, the candidates that are gone from it, and a test of a
//! technique. A candidate is its digit, row and column.
//!
//! ```text
//! :technique:digits:grid:deleted:eliminations:placements:extra
//! :0602-1:59:....5.+7+966…:214 216:258 268::
//! ```

use super::Span;
use crate::sudoku::{Cell, Digit, DigitSet, Marks, Puzzle, Shape};

/// Where the fields are that speak of digits and cells.
#[derive(Clone, Debug, PartialEq)]
pub struct LibraryLine {
    /// The digits that the technique is about.
    pub subject: Span,
    pub deleted: Span,
    /// The eliminations and the placements that the technique should find.
    pub results: [Span; 2],
}

impl LibraryLine {
    /// `None` unless the grid at `cells` is the third field of such a line.
    pub fn around(text: &str, cells: Span) -> Option<Self> {
        if !text[..cells.start()].ends_with(':') || !text[cells.end()..].starts_with(':') {
            return None;
        }
        let line = cells.whole_lines(text);
        let mut start = line.start();
        let mut fields = line.of(text).split(':').map(|field| {
            let span = Span::new(start, start + field.len());
            start = span.end() + ":".len();
            span
        });
        let [margin, _technique, subject, grid, deleted, eliminations, placements] =
            std::array::from_fn(|_| fields.next().unwrap_or(Span::at(line.end())));
        let is_library = margin.of(text).trim().is_empty()
            && grid == cells
            && candidates(deleted.of(text)).is_some();
        is_library.then_some(Self { subject, deleted, results: [eliminations, placements] })
    }

    /// For the grid of the line.
    pub fn marks(&self, text: &str, puzzle: &Puzzle) -> Marks {
        let (fitting, shape) = (puzzle.all_fitting(), puzzle.shape());
        let mut deleted = vec![DigitSet::EMPTY; shape.cell_count()];
        for (cell, digit) in candidates(self.deleted.of(text)).into_iter().flatten() {
            deleted[shape.index(cell)].insert(digit);
        }
        Marks::from_fn(shape, |cell| fitting.at(cell) - deleted[shape.index(cell)])
    }
}

/// `None` if the field is no list of candidates.
pub fn candidates(field: &str) -> Option<Vec<(Cell, Digit)>> {
    let candidate = |word: &str| {
        let [digit, row, column] = <[u8; 3]>::try_from(word.as_bytes())
            .ok()?
            .map(|byte| usize::from(byte.wrapping_sub(b'1')));
        let is_in_grid = digit.max(row).max(column) < Shape::CLASSIC.size();
        is_in_grid.then(|| (Cell::new(row, column), Digit::from_index(digit)))
    };
    field.split_whitespace().map(candidate).collect()
}

pub fn write_candidates(candidates: &[(Cell, Digit)]) -> String {
    let write = |&(cell, digit): &(Cell, Digit)| {
        format!("{}{}{}", digit.value(), cell.row() + 1, cell.column() + 1)
    };
    candidates.iter().map(write).collect::<Vec<_>>().join(" ")
}
