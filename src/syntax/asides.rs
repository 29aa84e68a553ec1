//! Finds the text of a block that is neither a cell nor a part of a layout.
//!
//! ```text
//! From Monday's paper            an aside, as is any line without a part of a grid
//!    1 2   3 4                   labels belong to the layout
//! A  1 . | . .  <- start here    `<- start here` is an aside
//! B  . . | 2 .
//!    ----+----  # hard           so is `# hard`
//! ```
//!
//! A conversion may drop a layout, and nothing else. So what can't be told to be layout is an aside.

use super::body::Cells;
use super::line::lines_in;
use super::punctuation::is_stroke;
use super::read::{counts_columns, is_row_label};
use super::{Block, Span, Written, is_comment, is_separator};

/// What a JSON list has between its grids.
const LIST_PUNCTUATION: &str = "[],";

/// The asides of one line, from left to right. There is at least one.
pub type LineOfAsides = Vec<Span>;

/// Those of the lines in a span of the block.
pub fn asides(block: &Block, span: Span) -> Vec<LineOfAsides> {
    let (text, grid_lines) = (&*block.text, block.grid_lines());
    let cells = cell_texts(block);
    let mut found = Vec::new();
    for line in lines_in(text, span) {
        let first = cells.partition_point(|cell| cell.span.end() < line.start());
        let count = cells[first..].partition_point(|cell| cell.span.start() <= line.end());
        let is_in_grid = grid_lines.is_some_and(|lines| lines.touches(line.start()));
        let own = if count > 0 {
            beside_cells(text, line, &cells[first..first + count])
        } else if is_in_grid && !is_comment(line.of(text)) {
            Vec::from_iter(beside_frame(block, line))
        } else {
            Vec::from_iter(whole_line(text, line))
        };
        if !own.is_empty() {
            found.push(own);
        }
    }
    found
}

/// A stretch of text that is one cell or more.
struct CellText {
    span: Span,
    /// The index of its grid in the block.
    grid: usize,
    /// `None` unless the rows have lines of their own, and so may have labels.
    row: Option<usize>,
}

/// In the order of the text.
fn cell_texts(block: &Block) -> Vec<CellText> {
    let mut cells = Vec::new();
    for (grid, Written { span, body }) in block.grids.iter().enumerate() {
        let without_row = |span| CellText { span, grid, row: None };
        let Some(body) = body else {
            cells.push(without_row(*span));
            continue;
        };
        if let Some(triples) = body.triples() {
            cells.extend(triples.lines.iter().map(|triple| without_row(triple.span())));
        } else if let Cells::Run { .. } = body.cells {
            cells.push(without_row(body.cells_span()));
        } else {
            let has_row_lines = body.has_row_lines(&block.text);
            for cell in body.shape().cells() {
                let row = has_row_lines.then_some(cell.row());
                cells.push(CellText { span: body.span(cell), grid, row });
            }
        }
        let notes = body.overlays().iter().flat_map(|overlay| &overlay.spans);
        cells.extend(notes.copied().map(without_row));
    }
    cells.sort_by_key(|cell| cell.span);
    cells
}

/// What stands before, between and after the cells of a line.
fn beside_cells(text: &str, line: Span, cells: &[CellText]) -> LineOfAsides {
    let mut found = Vec::new();
    for index in 0..=cells.len() {
        let (left, right) = (index.checked_sub(1).map(|left| &cells[left]), cells.get(index));
        let start = left.map_or(line.start(), |left| left.span.end().min(line.end()));
        let gap = Span::new(start, right.map_or(line.end(), |right| right.span.start()));
        let is_inside_grid = left.zip(right).is_some_and(|(left, right)| left.grid == right.grid);
        // Whatever a layout puts between its cells, it is no letter or digit.
        if is_inside_grid && !gap.of(text).contains(char::is_alphanumeric) {
            continue;
        }
        let aside = without_separators(text, gap);
        let written = aside.of(text);
        let mut rows = left.into_iter().chain(right).filter_map(|cell| cell.row);
        if !written.is_empty()
            && !is_bare_tags(written)
            && !rows.any(|row| is_row_label(written, row))
        {
            found.push(aside);
        }
    }
    found
}

/// The `# top` of `----+---- # top`.
fn beside_frame(block: &Block, line: Span) -> Option<Span> {
    let text = &*block.text;
    let is_drawn = |character: char| {
        character.is_ascii_punctuation() || is_separator(character) || is_stroke(character)
    };
    let is_word = |word: &Span| is_comment(word.of(text)) || !word.of(text).chars().all(is_drawn);
    let start = words(text, line).find(is_word)?.start();
    let comment = words(text, line).find(|word| is_comment(word.of(text)));
    let before_comment = Span::new(start, comment.map_or(line.end(), Span::start));
    let is_layout = is_bare_tags(before_comment.of(text).trim_end())
        || block.bodies().any(|body| counts_columns(text, before_comment, body.shape().size()));
    let start = if is_layout { comment?.start() } else { start };
    Some(without_separators(text, Span::new(start, line.end()))).filter(|aside| !aside.is_empty())
}

fn whole_line(text: &str, line: Span) -> Option<Span> {
    let is_layout =
        |character: char| character.is_whitespace() || LIST_PUNCTUATION.contains(character);
    (!line.of(text).chars().all(is_layout)).then(|| line.trimmed(text, char::is_whitespace))
}

/// The parts of a span that white space sets apart.
pub(super) fn words(text: &str, span: Span) -> impl Iterator<Item = Span> {
    let mut start = span.start();
    span.of(text).split_inclusive(char::is_whitespace).filter_map(move |piece| {
        let word = Span::new(start, start + piece.trim_end().len());
        start += piece.len();
        (!word.is_empty()).then_some(word)
    })
}

/// A comment stays whole, though `//` and `;` are separators too. So does `(hard!)`.
fn without_separators(text: &str, span: Span) -> Span {
    let (whole, core) = (span.trimmed(text, char::is_whitespace), span.trimmed(text, is_separator));
    if core.is_empty() {
        return core;
    }
    if is_comment(whole.of(text)) {
        return whole;
    }
    if core.of(text).starts_with('#') {
        return Span::new(core.start(), whole.end());
    }
    let before = text[whole.start()..core.start()].trim_end_matches('(');
    let after = text[core.end()..whole.end()].trim_start_matches([')', '!']);
    Span::new(whole.start() + before.len(), whole.end() - after.len())
}

/// Such tags are a frame, like a list's brackets: `</td></tr><tr><td>`.
fn is_bare_tags(written: &str) -> bool {
    let is_tag = |tag: &str| {
        tag.trim_start().strip_prefix('<').is_some_and(|name| {
            name.chars().all(|character| character.is_ascii_alphanumeric() || character == '/')
        })
    };
    written.strip_suffix('>').is_some_and(|tags| tags.split('>').all(is_tag))
}
