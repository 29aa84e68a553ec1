//! The structure of a document: symbols, folds, and selections that widen.

use super::phrases;
use crate::analysis::{Document, Entry, GridIndex};
use crate::syntax::{Block, Span, counted};
use std::ops::Range;

/// A grid, a recipe or a cell map.
pub struct Symbol {
    pub name: String,
    pub detail: String,
    pub is_map: bool,
    pub span: Span,
    /// The name, or the first row.
    pub anchor: Span,
}

pub fn symbols(document: &Document, blocks: Range<usize>) -> impl Iterator<Item = Symbol> {
    blocks.flat_map(move |block| {
        // A cell map counts as no entry, but has a symbol.
        let count = document.block(block).entry_count().max(1);
        (0..count).filter_map(move |grid| symbol(document, GridIndex { block, grid }))
    })
}

fn symbol(document: &Document, at: GridIndex) -> Option<Symbol> {
    let (block, start) = (document.block(at.block), document.start(at.block));
    let is_map = block.head().map.is_some();
    if block.entry_count() == 0 && !is_map {
        return None;
    }
    let name = match block.name() {
        Some(name) if at.grid == 0 => name.into(),
        _ if is_map => "Cell map".into(),
        _ => format!("Grid {}", document.entries_before(at.block) + at.grid + 1),
    };
    let detail = match block.intact(at.grid) {
        Some(body) => format!(
            "{} · {}",
            phrases::shape(&body.puzzle),
            counted(body.grid().clue_count(), "clue")
        ),
        None if is_map => "cell map".into(),
        None if block.grids.is_empty() => "recipe".into(),
        None => phrases::unread(block.body(at.grid)).into(),
    };
    let anchor = block.anchor(at.grid);
    let span = block.extent(at.grid)?.cover(anchor);
    Some(Symbol { name, detail, is_map, span: span.shifted(start), anchor: anchor.shifted(start) })
}

/// The named symbols whose names hold the letters of a query in order, whatever their case.
pub fn matching(document: &Document, query: &str) -> impl Iterator<Item = Symbol> {
    let matches = move |name: &str| {
        let mut letters = name.chars().flat_map(char::to_lowercase);
        let mut wanted = query.chars().flat_map(char::to_lowercase);
        wanted.all(|wanted| letters.any(|letter| letter == wanted))
    };
    let blocks = (0..document.block_count())
        .filter(move |&index| document.block(index).name().is_some_and(matches));
    blocks.filter_map(|block| symbol(document, GridIndex { block, grid: 0 }))
}

/// Each entry that has several lines, and each run of rule lines.
pub fn folds(document: &Document, blocks: Range<usize>) -> Vec<Span> {
    let of_block = |index| {
        let block = document.block(index);
        let long =
            folds_of(block).into_iter().filter(|span| span.of(&block.text).contains(['\n', '\r']));
        long.map(move |span| span.shifted(document.start(index)))
    };
    blocks.flat_map(of_block).collect()
}

fn folds_of(block: &Block) -> Vec<Span> {
    let Some(mut extent) = block.extent(0) else { return Vec::new() };
    let statements = block.written_rules(0).into_iter().flat_map(|written| &written.statements);
    let lines = statements.map(|statement| statement.span().whole_lines(&block.text));
    let top = block.grid_lines().map_or(extent.end(), Span::start);
    let (above, below): (Vec<Span>, Vec<Span>) = lines.partition(|line| line.start() < top);
    // Editors keep only one of the folds that start on a line.
    if above.len() > 1 && above[0].start() == extent.start() {
        extent = Span::new(top, extent.end());
    }
    let runs = [above, below].into_iter().filter_map(|lines| lines.into_iter().reduce(Span::cover));
    [extent].into_iter().chain(runs).collect()
}

/// From the cell at an offset to its row, band and grid, and the grid with its name and steps.
pub fn selections(entry: &Entry, offset: usize) -> Vec<Span> {
    let (block, offset) = (&entry.block, offset - entry.start);
    let mut spans = Vec::new();
    if let Some(body) = entry.body()
        && let Some(cell) = body.cell_near(&block.text, offset)
    {
        let height = body.shape().height();
        let top = cell.row() / height * height;
        let band = body.row_span(top).cover(body.row_span(top + height - 1));
        spans.extend([body.span(cell), body.row_span(cell.row()), band]);
    }
    spans.extend(block.grids.get(entry.place.grid).map(|grid| grid.span));
    spans.extend(block.extent(entry.place.grid));
    spans.retain(|span| span.touches(offset));
    spans.dedup();
    spans.into_iter().map(|span| entry.in_document(span)).collect()
}
