//! Semantic tokens, and the highlighting of one digit or rule.

use super::rules;
use crate::analysis::{DocumentId, Entry, Workspace};
use crate::sudoku::rules::REGIONS;
use crate::sudoku::{Cell, Grid, Puzzle};
use crate::syntax::steps::split;
use crate::syntax::{
    Block, Body, CAGES, NO_CAGE, SUMS, Span, WrittenRules, is_comment, is_separator, lines,
};
use std::ops::Range;

/// What frames are drawn with, besides the separators.
const STROKES: &str = "-=*.~_";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token {
    pub span: Span,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TokenKind {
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
pub fn tokens(workspace: &Workspace, id: DocumentId, blocks: Range<usize>) -> Vec<Token> {
    let document = workspace.document(id);
    let mut all = Vec::new();
    for index in blocks {
        let givens = workspace.links(id, index).and_then(|links| links.givens()).map(Puzzle::grid);
        let mut tokens = of_block(document.block(index), givens);
        tokens.retain(|token| !token.span.is_empty());
        tokens.sort();
        tokens.dedup_by(|later, earlier| later.span.start() < earlier.span.end());
        let start = document.start(index);
        all.extend(
            tokens.into_iter().map(|token| Token { span: token.span.shifted(start), ..token }),
        );
    }
    all
}

fn of_block(block: &Block, givens: Option<&Grid>) -> Vec<Token> {
    let (text, head) = (&*block.text, block.head());
    let mut tokens = Vec::new();
    let mut add = |span, kind| tokens.push(Token { span, kind });
    if let Some(name) = &head.name {
        add(name.span, TokenKind::Name);
    }
    for (reference, _) in block.references() {
        add(reference.span, TokenKind::Name);
    }
    for words in head.directives.iter().flat_map(|&directive| split(text, directive)) {
        add(words[0], TokenKind::Keyword);
    }
    for (span, kind) in
        block.written_rules(0).into_iter().flat_map(|written| of_rules(written, text))
    {
        add(span, kind);
    }
    for (index, written) in block.grids.iter().enumerate() {
        let Some(body) = &written.body else { continue };
        let givens = if index == 0 { givens } else { None };
        for cell in body.cells_with_text() {
            add(body.span(cell), kind_of(cell, body, givens));
        }
        for run in block.parts(index).iter().flat_map(|&part| frame(text, part, body)) {
            add(run, TokenKind::Frame);
        }
    }
    let grids = block.grids.iter().map(|grid| grid.span).reduce(Span::cover);
    for (line, _) in lines(text) {
        let is_in_grid =
            grids.is_some_and(|grids| grids.start() <= line.end() && grids.end() >= line.start());
        if !is_in_grid && is_comment(line.of(text)) {
            add(line, TokenKind::Faint);
        }
    }
    tokens
}

/// Cells are names, and the areas of a map get colours in turn.
fn of_rules(written: &WrittenRules, text: &str) -> Vec<(Span, TokenKind)> {
    const AREAS: [TokenKind; 4] =
        [TokenKind::Digit, TokenKind::AlternateDigit, TokenKind::Entered, TokenKind::Name];
    let (maps, mut tokens) = ([REGIONS.keyword(), CAGES], Vec::new());
    let of_area = |symbol: char| AREAS[symbol as usize % AREAS.len()];
    for (symbol, span) in maps.iter().flat_map(|keyword| written.map(keyword, text)) {
        tokens.push((span, if symbol == NO_CAGE { TokenKind::Faint } else { of_area(symbol) }));
    }
    for statement in written
        .statements
        .iter()
        .filter(|statement| !maps.iter().any(|map| statement.is(map, text)))
    {
        for &span in &statement.words {
            let word = span.of(text);
            let kind = match word.chars().next() {
                Some(letter) if statement.is(SUMS, text) => of_area(letter),
                Some('0'..='9') => TokenKind::Digit,
                Some('=') => TokenKind::Frame,
                _ if word.contains(|symbol: char| symbol.is_ascii_digit()) => TokenKind::Name,
                _ => TokenKind::Keyword,
            };
            tokens.push((span, kind));
        }
    }
    tokens
}

fn kind_of(cell: Cell, body: &Body, givens: Option<&Grid>) -> TokenKind {
    let (shape, digit) = (body.shape(), body.grid().get(cell));
    let (band, stack) = (cell.row() / shape.height(), cell.column() / shape.width());
    let scene = body.puzzle.scene();
    let turn = if scene.is_jigsaw() { scene.section_of(cell).index() } else { band + stack };
    if digit.is_none() {
        TokenKind::Faint
    } else if givens.is_some_and(|givens| givens.get(cell) != digit) {
        TokenKind::Entered
    } else if turn.is_multiple_of(2) {
        TokenKind::Digit
    } else {
        TokenKind::AlternateDigit
    }
}

/// The runs of bars, strokes and commas between the cells of the grid at `span`.
fn frame(text: &str, span: Span, body: &Body) -> Vec<Span> {
    let mut cells_ahead = body.shape().cells().map(|cell| body.span(cell)).peekable();
    let mut runs: Vec<Span> = Vec::new();
    for (within, character) in span.of(text).char_indices() {
        let offset = span.start() + within;
        while cells_ahead.next_if(|cell| cell.end() <= offset).is_some() {}
        let is_in_cell = cells_ahead.peek().is_some_and(|cell| cell.start() <= offset);
        let is_drawn =
            !character.is_whitespace() && (is_separator(character) || STROKES.contains(character));
        if is_in_cell || !is_drawn {
            continue;
        }
        let own = Span::new(offset, offset + character.len_utf8());
        match runs.last_mut() {
            Some(run) if run.end() == offset => *run = run.cover(own),
            _ => runs.push(own),
        }
    }
    runs
}

/// The cells of the rule at the offset, or else what has the digit there.
pub fn highlights(entry: &Entry, offset: usize) -> Option<Vec<Span>> {
    cells_of_rule(entry, offset).or_else(|| same_digit(entry, offset))
}

fn cells_of_rule(entry: &Entry, offset: usize) -> Option<Vec<Span>> {
    if !entry.is_first() {
        return None;
    }
    let (body, offset) = (entry.body()?, offset - entry.start);
    let cells = match rules::pointed_at(&entry.block, offset) {
        Some(pointed) => pointed.cells,
        None => rules::named_at(&entry.block, body, offset)?,
    };
    let read = body.cells_with_text().filter(|cell| cells.contains(cell));
    Some(read.map(|cell| entry.in_document(body.span(cell))).collect())
}

/// Every cell and mark of the grid that has the digit at the offset.
fn same_digit(entry: &Entry, offset: usize) -> Option<Vec<Span>> {
    let (body, text, offset) = (entry.body()?, &*entry.block.text, offset - entry.start);
    let cell = body.cell_at(offset)?;
    let digit = body.grid().get(cell).or_else(|| body.mark_at(text, cell, offset))?;
    let placed = body.grid().clues().map(|(cell, digit)| (digit, body.span(cell)));
    let marks = body.grid().empty_cells().flat_map(|cell| body.written_marks(text, cell));
    let same = placed.chain(marks).filter(|&(other, _)| other == digit);
    Some(same.map(|(_, span)| entry.in_document(span)).collect())
}
