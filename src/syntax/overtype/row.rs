//! Mends a row of the wrong length, when nothing says what was typed.
//!
//! A row that is too long has a symbol that was meant for an empty cell, and one that is too
//! short has lost a cell. Every symbol and every place is proposed. Those that leave the row's
//! separators where the other rows have theirs rank first, and then those near the cursor.

use super::typed::overtype;
use super::{Repair, problem_count, with_edit};
use crate::sudoku::Cell;
use crate::syntax::rewrite::reread;
use crate::syntax::{Block, Body, Code, Edit, Problem, Span, apply_edits, is_separator};
use std::slice;

/// Ranking takes the square of a row's length, so longer ones are left alone. A 25×25 grid on
/// one line, `12,25,.,…`, is still within this many bytes.
const LONGEST_ROW: usize = 2_000;
/// Verifying reads the whole block, so only the best few proposals get that far. These are
/// enough for each symbol of `1 2 3 4 5 6 7 8 9 5`.
const MOST_VERIFIED: usize = 16;

/// The repair of the row that a `row-length` problem marks, as near to `cursor` as the layout
/// allows.
pub fn mend_row(block: &Block, problem: &Problem, cursor: usize) -> Option<Repair> {
    // Between separators, a symbol that was typed beside an empty cell makes one bad cell.
    let has_run_together =
        problem.code == Code::BadCell && problem.span.of(&block.text).chars().count() == 2;
    if !(problem.code == Code::RowLength || has_run_together)
        || problem.span.whole_lines(&block.text).len() > LONGEST_ROW
    {
        return None;
    }
    let row = BrokenRow::new(block, problem, cursor);
    let mut symbols = row.ranked_symbols().into_iter().take(MOST_VERIFIED);
    if let Some(mut repair) = symbols.find_map(|symbol| overtype(block, symbol)) {
        repair.edits = row.drop_stray_separator(repair.edits);
        return if row.is_mended(&reread(block, &repair.edits)) { Some(repair) } else { None };
    }
    let mut insertions = row.ranked_insertions().into_iter().take(MOST_VERIFIED);
    insertions.find_map(|insertion| row.verify_insertion(insertion))
}

struct BrokenRow<'a> {
    block: &'a Block,
    line: Span,
    cursor: usize,
    /// What the grid writes for an empty cell.
    empty: &'a str,
    /// The [`outline`] of a sound row, if the grid has one.
    model: Option<String>,
}

impl<'a> BrokenRow<'a> {
    fn new(block: &'a Block, problem: &Problem, cursor: usize) -> Self {
        let text = &*block.text;
        let line = problem.span.whole_lines(text);
        match block.body(0) {
            Some(body) if body.has_row_lines(text) => {
                let model = sound_row(text, body).map(outline);
                Self { block, line, cursor, empty: body.empty_symbol(), model }
            }
            _ => Self { block, line, cursor, empty: guess_empty(line.of(text)), model: None },
        }
    }

    fn text(&self) -> &str {
        self.line.of(&self.block.text)
    }

    /// Each character of the line, with its span in the block.
    fn characters(&self) -> impl Iterator<Item = (Span, char)> {
        self.text().char_indices().map(|(offset, character)| {
            (Span::of_character(self.line.start() + offset, character), character)
        })
    }

    /// The characters that may be the one too many, the likeliest first.
    fn ranked_symbols(&self) -> Vec<Span> {
        let mut symbols = Vec::new();
        for (span, character) in self.characters() {
            if !is_separator(character) && character != '.' {
                symbols.push(span);
            }
        }
        symbols.sort_by_cached_key(|&span| {
            let is_uneven = !self.is_even_after(&[Edit::delete(span)]);
            (is_uneven, span.end().abs_diff(self.cursor))
        });
        symbols
    }

    /// A separator may have been typed along with the symbol, as in `1 5 . . | …`.
    fn drop_stray_separator(&self, edits: Vec<Edit>) -> Vec<Edit> {
        if self.is_even_after(&edits) {
            return edits;
        }
        for (span, character) in self.characters() {
            if !is_separator(character) || edits.iter().any(|edit| edit.span.overlaps(span)) {
                continue;
            }
            let without_separator = with_edit(&edits, Edit::delete(span));
            if self.is_even_after(&without_separator) {
                return without_separator;
            }
        }
        edits
    }

    /// The ways to add an empty cell, with a separator or without, the likeliest first.
    fn ranked_insertions(&self) -> Vec<Edit> {
        let empty = self.empty;
        let separator = self.text().trim().matches([' ', ',', ';', '\t']).next().unwrap_or("");
        let mut insertions = Vec::new();
        for offset in self.characters().map(|(span, _)| span.start()).chain([self.line.end()]) {
            insertions.push(Edit::insert(offset, empty));
            insertions.push(Edit::insert(offset, format!("{empty}{separator}")));
            insertions.push(Edit::insert(offset, format!("{separator}{empty}")));
        }
        insertions.sort_by_cached_key(|insertion| {
            let is_uneven = !self.is_even_after(slice::from_ref(insertion));
            (is_uneven, insertion.text.len(), insertion.span.distance(self.cursor))
        });
        insertions
    }

    /// The repair, if what is inserted reads as a cell and mends the row.
    fn verify_insertion(&self, insertion: Edit) -> Option<Repair> {
        let cell_start = insertion.span.start() + insertion.text.find(self.empty)?;
        let edits = vec![insertion];
        let after = reread(self.block, &edits);
        if !self.is_mended(&after) {
            return None;
        }
        let cell = after.bodies().find_map(|body| body.cell_at(cell_start))?;
        Some(Repair { edits, cell, symbol: String::new(), is_past_end: false })
    }

    fn is_mended(&self, after: &Block) -> bool {
        problem_count(after) < problem_count(self.block)
    }

    /// Whether these edits of the line put its separators where a sound row has them.
    fn is_even_after(&self, edits: &[Edit]) -> bool {
        let Some(model) = &self.model else { return true };
        let from_line_start = |edit: &Edit| {
            let start = edit.span.start() - self.line.start();
            Edit::new(Span::new(start, start + edit.span.len()), &edit.text)
        };
        let edits: Vec<Edit> = edits.iter().map(from_line_start).collect();
        outline(&apply_edits(self.text(), &edits)) == *model
    }
}

/// The line of a row that could be read. The first comes last, since more may stand on its line:
/// `board = [[1, 0, 0, 0],`.
fn sound_row<'a>(text: &'a str, body: &Body) -> Option<&'a str> {
    let mut rows = (1..body.shape().size()).chain([0]);
    let row = rows.find(|&row| body.is_read(Cell::new(row, 0)))?;
    Some(body.row_span(row).whole_lines(text).of(text))
}

/// A row's separators, with `#` for every other character: `1 . | 12` gives `# # | ##`.
fn outline(row: &str) -> String {
    let characters = row.trim_end().chars();
    characters.map(|character| if is_separator(character) { character } else { '#' }).collect()
}

/// The symbol for an empty cell, going by one line alone.
fn guess_empty(line: &str) -> &'static str {
    if line.contains('0') && !line.contains('.') { "0" } else { "." }
}
