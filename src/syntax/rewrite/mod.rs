//! Puts a new grid in the place of an old one, changing only the cells that differ.
//!
//! All else stays: frames, labels, comments, and the grid's own symbols. After `swap digits 1 2`:
//!
//! ```text
//! A | 1 _ | _ _ |  # start here        A | 2 _ | _ _ |  # start here
//! B | _ _ | 2 _ |                 →    B | _ _ | 1 _ |
//! ```
//!
//! Only a link, or pencil marks that find no room, make a grid change its layout.
//!
//! The result is refused unless it passes the [`audit`](super::audit).

mod cells;
mod framing;
mod library;
mod overlays;
pub mod rule_edits;
pub mod rules;
mod triples;

use super::body::Cells;
use super::marks::Braces;
use super::render::{self, Layout};
use super::slots::{Fit, Slots};
use super::width::width;
use super::{
    Block, Body, Edit, Notation, Span, Symbols, Unwritable, apply_edits, audit, read_block,
};
use crate::sudoku::{Cell, Grid, Puzzle, Transformation};

/// What one grid of a block is to become.
pub struct NewGrid<'a> {
    pub index: usize,
    /// It has the old one's shape.
    ///
    /// A row that couldn't be cut into cells has no place for a digit, and must be empty here.
    pub puzzle: &'a Puzzle,
    /// How other notes on cells move.
    pub carried: &'a Transformation,
}

impl NewGrid<'_> {
    /// Whether the marks are taken away, rather than worked off to the end.
    fn unmarks(&self, old: &Body) -> bool {
        !old.puzzle.marks().is_empty()
            && self.puzzle.marks().is_empty()
            && !self.puzzle.grid().is_full()
    }

    /// `grids` are in the order of their block.
    fn among(grids: &[Self], index: usize) -> Option<&Self> {
        Some(&grids[grids.binary_search_by_key(&index, |new| new.index).ok()?])
    }
}

/// The edits that make one grid of the block read as a puzzle.
pub fn rewrite(
    block: &Block,
    index: usize,
    puzzle: &Puzzle,
    carried: &Transformation,
) -> Result<Vec<Edit>, Unwritable> {
    rewrite_all(block, &[NewGrid { index, puzzle, carried }])
}

/// The same for several grids, in the order of the block, which is read back only once.
pub fn rewrite_all(block: &Block, grids: &[NewGrid]) -> Result<Vec<Edit>, Unwritable> {
    let audited = |edits: Result<Vec<Edit>, Unwritable>| {
        let mut edits = edits?;
        for new in grids {
            let symbols = &block.body(new.index).ok_or(Unwritable)?.symbols;
            edits.extend(rules::edits(block, new.index, new.puzzle, symbols)?);
        }
        Edit::sort(&mut edits);
        // Grids side by side might both grow into the gap between them.
        if edits.windows(2).any(|pair| pair[0].span.end() > pair[1].span.start()) {
            return Err(Unwritable);
        }
        audit::check_block(block, &edits, |index| Some(NewGrid::among(grids, index)?.puzzle))?;
        Ok(edits)
    };
    let is_unchanged =
        |new: &NewGrid| block.body(new.index).is_some_and(|old| old.puzzle == *new.puzzle);
    if let (Some(_), [new]) = (block.web_link(), grids) {
        return if is_unchanged(new) { Ok(Vec::new()) } else { audited(expansion(block, new)) };
    }
    let is_classic = |new: &NewGrid| new.puzzle.rules().is_classic();
    let in_place = drafts(block, grids, Braces::WhereNeeded);
    if let Ok(edits) = &in_place
        && ((block.bodies().all(is_plain_line) && grids.iter().all(is_classic))
            || (edits.is_empty() && grids.iter().all(is_unchanged)))
    {
        return in_place;
    }
    let concerns_marks = grids.iter().any(|new| !new.puzzle.marks().is_empty())
        || block
            .bodies()
            .any(|old| !old.puzzle.marks().is_empty() || old.notation() == Notation::Places);
    match audited(in_place) {
        Err(Unwritable) if concerns_marks => audited(drafts(block, grids, Braces::Always))
            .or_else(|Unwritable| audited(framing::write(block, grids))),
        result => result,
    }
}

fn expansion(block: &Block, new: &NewGrid) -> Result<Vec<Edit>, Unwritable> {
    let grid = (new.puzzle, &block.intact(new.index).ok_or(Unwritable)?.symbols);
    let (layout, line_end) = (Layout::usual_for(new.puzzle), block.line_end());
    let mut edit = render::replace(block, &[grid], layout, None, line_end).ok_or(Unwritable)?;
    // In a list of links, rows need a blank line between them and the grid above.
    if edit.span.start() == 0 && block.context.listing.is_some() {
        edit.text.insert_str(0, line_end);
    }
    Ok(vec![edit])
}

fn drafts(block: &Block, grids: &[NewGrid], braces: Braces) -> Result<Vec<Edit>, Unwritable> {
    let mut edits = Vec::new();
    for new in grids {
        edits.append(&mut draft_with(block, new, braces)?);
    }
    Ok(edits)
}

/// The edits of one grid's cells before they are audited, for text that is only shown.
pub fn draft(block: &Block, new: &NewGrid) -> Result<Vec<Edit>, Unwritable> {
    draft_with(block, new, Braces::WhereNeeded)
}

fn draft_with(block: &Block, new: &NewGrid, braces: Braces) -> Result<Vec<Edit>, Unwritable> {
    let (text, &NewGrid { index, puzzle, .. }) = (&*block.text, new);
    let body = block.body(index).filter(|body| body.shape() == puzzle.shape()).ok_or(Unwritable)?;
    let has_marks_elsewhere = body.marks_overlay().is_some() || body.library().is_some();
    let needs_room =
        !puzzle.marks().is_empty() && !has_marks_elsewhere && body.notation() != Notation::Places;
    // In these, a cell without marks would say that it has no candidates.
    let is_always_marked = body.notation() == Notation::Places || body.library().is_some();
    let lacks_marks = is_always_marked && !puzzle.is_marked() && !puzzle.grid().is_full();
    if lacks_marks
        || body.web_link().is_some()
        || (needs_room && !framing::has_room_for_marks(text, body))
    {
        return Err(Unwritable);
    }
    if is_plain_line(body) {
        return Ok(rewrite_plain_line(body, puzzle.grid()));
    }
    let mut edits = match body.triples() {
        Some(listed) => triples::write(block, body, listed, puzzle.grid()),
        None => {
            let texts = cells::new_texts(block, body, new, needs_room.then_some(braces));
            // While marks are worked off, their columns stand still.
            let fit = if new.unmarks(body) { Fit::Tight } else { Fit::Loose };
            write_cells(block, body, block.grids[index].span, &texts, fit)
        }
    };
    edits.extend(overlays::follow(text, body, new));
    edits.extend(body.library().into_iter().flat_map(|line| library::write(text, line, new)));
    Ok(edits)
}

/// The block as it reads after the edits, with the rules that it had inherited.
pub fn reread(block: &Block, edits: &[Edit]) -> Block {
    let text = apply_edits(&block.text, edits);
    let (new, _) = read_block(&text, &mut block.context.clone());
    block.head().heritage.as_ref().and_then(|heritage| new.inheriting(heritage)).unwrap_or(new)
}

/// Whether the grid is 81 bytes in a run, as in a collection. Those are many, and have no marks
/// and no padding, so they are written directly and not read again.
fn is_plain_line(body: &Body) -> bool {
    matches!(body.cells, Cells::Run { empty: b'.' | b'0', .. })
        && body.shape().size() == 9
        && body.symbols == Symbols::DIGITS
}

fn rewrite_plain_line(body: &Body, new: &Grid) -> Vec<Edit> {
    let write = |cell: Cell| match new.get(cell) {
        Some(digit) => Edit::new(body.span(cell), body.symbols.write(digit)),
        None => Edit::new(body.span(cell), body.empty_symbol()),
    };
    body.grid().differences(new).map(write).collect()
}

/// Writes one text a cell, and keeps the columns lined up if they were.
fn write_cells(
    block: &Block,
    body: &Body,
    grid_span: Span,
    texts: &[String],
    fit: Fit,
) -> Vec<Edit> {
    let text = &*block.text;
    if let Some(columns) = body.fixed_columns() {
        return write_in_fixed_columns(text, body, texts, columns);
    }
    let places = || body.shape().cells().map(|cell| body.span(cell)).zip(texts);
    let changes_width = places().any(|(span, new)| width(span.of(text)) != width(new));
    if changes_width
        && !cells::has_sdx_rows(block, body)
        && let Some(slots) = Slots::of(text, body)
    {
        return slots.write(texts, grid_span, fit);
    }
    let changed = places().filter(|(span, new)| span.of(text) != *new);
    changed.map(|(span, new)| Edit::new(span, new)).collect()
}

/// Where spaces are empty cells, those at the end of a row may have been trimmed away. A digit
/// in one of them needs the spaces before it back.
///
/// These columns count characters and not their widths, because the reader does.
fn write_in_fixed_columns(
    text: &str,
    body: &Body,
    texts: &[String],
    columns: &[usize],
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (row, row_texts) in texts.chunks(columns.len()).enumerate() {
        let row_span = body.row_span(row);
        let line_start = row_span.whole_lines(text).start();
        let length = text[line_start..row_span.end()].chars().count();
        let mut appended = String::new();
        for (column, new) in row_texts.iter().enumerate() {
            let span = body.span(Cell::new(row, column));
            let is_trimmed_away = span.is_empty();
            if !is_trimmed_away {
                edits.extend(Edit::minimal(text, span, new));
            } else if !new.trim().is_empty() {
                let reached = length + appended.chars().count();
                appended.push_str(&" ".repeat(columns[column].saturating_sub(reached)));
                appended.push_str(new);
            }
        }
        if !appended.is_empty() {
            edits.push(Edit::insert(row_span.end(), appended));
        }
    }
    edits
}
