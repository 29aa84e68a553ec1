//! The structure of a document: symbols, folds, and selections that widen.

use crate::analysis::{Document, Entry};
use crate::syntax::{Span, counted};
use std::ops::Range;

pub struct Symbol {
    pub name: String,
    pub detail: String,
    pub is_map: bool,
    pub span: Span,
    /// The name, or the first row.
    pub anchor: Span,
}

/// The grids, recipes and cell maps of some blocks.
pub fn symbols(
    document: &Document,
    blocks: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Symbol> {
    blocks.flat_map(move |index| {
        let (block, start) = (document.block(index), document.start(index));
        let is_map = block.head().map.is_some();
        (0..block.entry_count().max(usize::from(is_map))).filter_map(move |grid| {
            let unnamed = || {
                if is_map {
                    "Cell map".into()
                } else {
                    format!("Grid {}", document.entries_before(index) + grid + 1)
                }
            };
            let detail = match block.intact(grid) {
                Some(body) => {
                    format!("{} · {}", body.shape(), counted(body.grid.clue_count(), "clue"))
                }
                None if is_map => "cell map".into(),
                None if block.grids.is_empty() => "recipe".into(),
                None => "can't be read".into(),
            };
            let name = block.name().filter(|_| grid == 0).map_or_else(unnamed, String::from);
            let anchor = block.anchor(grid);
            Some(Symbol {
                name,
                detail,
                is_map,
                span: block.extent(grid)?.cover(anchor).shifted(start),
                anchor: anchor.shifted(start),
            })
        })
    })
}

/// The named ones whose names hold the letters of a query in order, whatever their case.
pub fn matching<'a>(document: &'a Document, query: &'a str) -> impl Iterator<Item = Symbol> + 'a {
    let matches = move |name: &str| {
        let mut letters = name.chars().flat_map(char::to_lowercase);
        query
            .chars()
            .flat_map(char::to_lowercase)
            .all(|wanted| letters.any(|letter| letter == wanted))
    };
    let blocks = (0..document.block_count())
        .filter(move |&index| document.block(index).name().is_some_and(matches));
    blocks.filter_map(|index| symbols(document, [index].into_iter()).next())
}

/// Each entry that has several lines.
pub fn folds(document: &Document, blocks: Range<usize>) -> Vec<Span> {
    let fold = |index| {
        let block = document.block(index);
        block
            .extent(0)
            .filter(|extent| extent.of(&block.text).contains(['\n', '\r']))
            .map(|extent| extent.shifted(document.start(index)))
    };
    blocks.filter_map(fold).collect()
}

/// From the cell at an offset to its row, band and grid, and the grid with its name and steps.
pub fn selections(entry: &Entry, offset: usize) -> Vec<Span> {
    let (block, at) = (&entry.block, offset - entry.start);
    let mut spans = Vec::new();
    if let Some((body, cell)) =
        entry.body().and_then(|body| Some((body, body.cell_near(&block.text, at)?)))
    {
        let height = body.shape().height();
        let top = cell.row() / height * height;
        spans.extend([
            body.span(cell),
            body.row_span(cell.row()),
            body.row_span(top).cover(body.row_span(top + height - 1)),
        ]);
    }
    spans.extend(block.grids.get(entry.place.grid).map(|grid| grid.span));
    spans.extend(block.extent(entry.place.grid));
    spans.retain(|span| span.touches(at));
    spans.dedup();
    spans.into_iter().map(|span| span.shifted(entry.start)).collect()
}
