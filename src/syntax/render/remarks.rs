//! Saves what stands beside a grid's cells, which a new layout has no place for.
//!
//! ```text
//! 17,1.....2..3.....4,easy   →   # 17 easy
//! ```

use crate::syntax::line::lines_in;
use crate::syntax::punctuation::is_stroke;
use crate::syntax::{Block, Body, Span, is_comment, is_separator};

/// Beside a row, this many characters are its label, such as `A` or `r12`, and no remark.
const LONGEST_LABEL: usize = 3;

/// What the lines of the block's grids hold besides cells, frames and labels, as comment lines.
pub fn remarks(block: &Block, span: Span) -> Vec<String> {
    let text = &*block.text;
    let mut rows: Vec<Span> = block.bodies().flat_map(cell_texts).collect();
    rows.sort();
    // Only a grid with a line for each row has labels and a frame.
    let mut has_row_lines = false;
    let mut frame_lines = Vec::new();
    if let Some(body) = block.bodies().next()
        && body.has_row_lines(text)
    {
        has_row_lines = true;
        frame_lines.extend(body.frame_lines(text, span));
    }

    let mut comments = Vec::new();
    for line in lines_in(text, span) {
        let mut parts = Vec::new();
        for part in beside_rows(text, line, &rows) {
            let mut part = without_separators(part);
            if frame_lines.contains(&line) {
                part = trailing_comment(part);
            }
            let is_label = has_row_lines && may_be_label(part);
            if !part.is_empty() && !is_label && !is_bare_tags(part) {
                parts.push(part);
            }
        }
        if !parts.is_empty() {
            comments.push(as_comment(parts.join(" ")));
        }
    }
    comments
}

/// The stretches of text that are a grid's cells.
fn cell_texts(body: &Body) -> Vec<Span> {
    match body.triples() {
        Some(triples) => triples.lines.iter().map(|triple| triple.span()).collect(),
        None => body.row_spans().collect(),
    }
}

/// The parts of a line before, between and after the rows on it. A row may run over several lines.
fn beside_rows<'a>(text: &'a str, line: Span, rows: &[Span]) -> Vec<&'a str> {
    let mut parts = Vec::new();
    let mut start = line.start();
    for row in rows {
        if row.start() <= line.end() && row.end() >= line.start() {
            parts.push(&text[start..row.start().max(start)]);
            start = row.end().min(line.end());
        }
    }
    parts.push(&text[start..line.end()]);
    parts
}

/// A comment stays whole, though `//` and `;` are separators too.
fn without_separators(part: &str) -> &str {
    if is_comment(part) && part.contains(char::is_alphanumeric) {
        part.trim()
    } else {
        part.trim_matches(is_separator)
    }
}

/// The `# top` of `----+---- # top`.
fn trailing_comment(part: &str) -> &str {
    let is_word = |word: &&str| is_comment(word) || word.contains(char::is_alphanumeric);
    let Some(first) = part.split_whitespace().find(is_word) else { return "" };
    let (before, rest) = part.split_at(part.find(first).unwrap_or(0));
    // Without a rule before them, words are the labels of the columns.
    if is_comment(rest) || before.contains(is_stroke) { rest } else { "" }
}

/// Such tags are a frame, like a list's brackets: `</td></tr><tr><td>`.
fn is_bare_tags(part: &str) -> bool {
    let is_tag = |tag: &str| {
        tag.trim_start().strip_prefix('<').is_some_and(|name| {
            name.chars().all(|character| character.is_ascii_alphanumeric() || character == '/')
        })
    };
    part.strip_suffix('>').is_some_and(|tags| tags.split('>').all(is_tag))
}

fn may_be_label(part: &str) -> bool {
    part.chars().count() <= LONGEST_LABEL && !is_comment(part)
}

fn as_comment(remark: String) -> String {
    if remark.starts_with('#') || remark.starts_with("//") { remark } else { format!("# {remark}") }
}
