//! Semantic tokens, and the highlighting of one digit.

use crate::analysis::{DocumentId, Entry, Workspace};
use crate::sudoku::Grid;
use crate::syntax::steps::split;
use crate::syntax::{Block, Body, Span, is_comment, is_separator, lines};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Digit,
    /// A digit in every other section, as on a chessboard.
    AlternateDigit,
    Entered,
    Faint,
    Frame,
    Keyword,
    Name,
}

/// The standard token type of each kind, since default themes colour only those.
pub const TYPES: [&str; 7] =
    ["number", "type", "string", "comment", "operator", "keyword", "function"];

/// In order, without overlaps, each within one line.
pub fn tokens(workspace: &Workspace, id: DocumentId, blocks: Range<usize>) -> Vec<(Span, Kind)> {
    let document = workspace.document(id);
    let mut all = Vec::new();
    for index in blocks {
        let givens = workspace.links(id, index).and_then(|links| links.givens());
        let mut tokens = of_block(document.block(index), givens);
        tokens.retain(|(span, _)| !span.is_empty());
        tokens.sort();
        tokens.dedup_by(|later, earlier| later.0.start() < earlier.0.end());
        all.extend(
            tokens.into_iter().map(|(span, kind)| (span.shifted(document.start(index)), kind)),
        );
    }
    all
}

fn of_block(block: &Block, givens: Option<&Grid>) -> Vec<(Span, Kind)> {
    let (text, head) = (&*block.text, block.head());
    let mut tokens = Vec::from_iter(head.name.iter().map(|name| (name.span, Kind::Name)));
    tokens.extend(block.references().map(|(reference, _)| (reference.span, Kind::Name)));
    for &directive in &head.directives {
        tokens.extend(split(text, directive).iter().map(|words| (words[0], Kind::Keyword)));
    }
    for (index, written) in block.grids.iter().enumerate() {
        if let Some(body) = &written.body {
            tokens.extend(cells(body, givens.filter(|_| index == 0)));
            tokens.extend(frame(text, written.span, body));
        }
    }
    let grids = block.grids.iter().map(|grid| grid.span).reduce(Span::cover);
    let in_grid = |line: Span| {
        grids.is_some_and(|grids| grids.start() <= line.end() && grids.end() >= line.start())
    };
    tokens.extend(
        lines(text)
            .filter(|&(line, _)| is_comment(line.of(text)) && !in_grid(line))
            .map(|(line, _)| (line, Kind::Faint)),
    );
    tokens
}

fn cells<'a>(body: &'a Body, givens: Option<&'a Grid>) -> impl Iterator<Item = (Span, Kind)> + 'a {
    let shape = body.shape();
    shape.cells().filter(|&cell| body.is_read(cell)).map(move |cell| {
        let kind = match body.grid.get(cell) {
            None => Kind::Faint,
            digit if givens.is_some_and(|givens| givens.get(cell) != digit) => Kind::Entered,
            _ if (cell.row() / shape.height() + cell.column() / shape.width())
                .is_multiple_of(2) =>
            {
                Kind::Digit
            }
            _ => Kind::AlternateDigit,
        };
        (body.span(cell), kind)
    })
}

/// The runs of bars, strokes and commas between the cells.
fn frame(text: &str, span: Span, body: &Body) -> Vec<(Span, Kind)> {
    let mut cells = body.shape().cells().map(|cell| body.span(cell)).peekable();
    let mut runs: Vec<(Span, Kind)> = Vec::new();
    for (at, c) in span.of(text).char_indices().map(|(at, c)| (span.start() + at, c)) {
        while cells.next_if(|cell| cell.end() <= at).is_some() {}
        let drawn = !c.is_whitespace() && (is_separator(c) || "-=*.~_".contains(c));
        if drawn && cells.peek().is_none_or(|cell| cell.start() > at) {
            let next = Span::new(at, at + c.len_utf8());
            match runs.last_mut() {
                Some((run, _)) if run.end() == at => *run = run.cover(next),
                _ => runs.push((next, Kind::Frame)),
            }
        }
    }
    runs
}

/// Every cell of the grid that has the digit at the offset.
pub fn same_digit(entry: &Entry, offset: usize) -> Option<Vec<Span>> {
    let body = entry.body()?;
    let digit = body.grid.get(body.cell_at(offset - entry.start)?)?;
    Some(
        body.grid
            .clues()
            .filter(|&(_, other)| other == digit)
            .map(|(cell, _)| body.span(cell).shifted(entry.start))
            .collect(),
    )
}
