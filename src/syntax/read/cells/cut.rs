//! The three ways of cutting text into cells: characters, words and fields.

use super::marks::braced_length;
use crate::syntax::Span;
use crate::syntax::punctuation::{is_bar, is_separator};

/// A tag with a run of this many digits and dots has a grid in an attribute.
const SHORTEST_GRID: usize = 16;
/// A `<` that is not closed within this many bytes opens no tag.
const LONGEST_TAG: usize = 1_000;

/// Enough for a row of 9 with labels and margins.
const USUAL_FIELDS: usize = 16;

/// Each character that is no separator, with a `+` that marks it as placed. The separator `kept`
/// is a cell too, as in a grid that writes `:` for an empty one.
pub fn characters(source: &str, span: Span, kept: Option<char>) -> Pieces<'_> {
    Pieces { text: &source[..span.end()], offset: span.start(), kept, joins_runs: false }
}

/// Each run of such characters: numbers, or pencil marks.
pub fn words(source: &str, span: Span, kept: Option<char>) -> Pieces<'_> {
    Pieces { joins_runs: true, ..characters(source, span, kept) }
}

#[derive(Clone)]
pub struct Pieces<'a> {
    /// Up to the end of what is cut.
    text: &'a str,
    offset: usize,
    kept: Option<char>,
    joins_runs: bool,
}

/// What the text goes on with, and how many bytes that takes.
enum Next {
    Symbol(usize),
    Gap(usize),
    End,
}

impl Pieces<'_> {
    #[inline(always)]
    fn peek(&self) -> Next {
        match self.text.as_bytes().get(self.offset) {
            Some(b'0'..=b'9' | b'.' | b'a'..=b'z' | b'A'..=b'Z') => Next::Symbol(1),
            Some(b' ' | b',' | b'|') => Next::Gap(1),
            Some(_) => self.peek_unusual(),
            None => Next::End,
        }
    }

    fn peek_unusual(&self) -> Next {
        let rest = &self.text[self.offset..];
        let Some(character) = rest.chars().next() else { return Next::End };
        if self.kept == Some(character) {
            return Next::Symbol(1);
        }
        if character == '{'
            && let Some(length) = braced_length(self.text, self.offset)
            && (self.joins_runs || !rest[..length].contains(','))
        {
            return Next::Symbol(length);
        }
        match character {
            '+' if rest[1..].starts_with(|next: char| next.is_ascii_digit()) => Next::Symbol(2),
            '<' => tag_length(rest).map_or(Next::Symbol(1), Next::Gap),
            _ if is_separator(character) => Next::Gap(character.len_utf8()),
            _ => Next::Symbol(character.len_utf8()),
        }
    }
}

impl Iterator for Pieces<'_> {
    type Item = Span;

    #[inline]
    fn next(&mut self) -> Option<Span> {
        let length = loop {
            match self.peek() {
                Next::Symbol(length) => break length,
                Next::Gap(length) => self.offset += length,
                Next::End => return None,
            }
        };
        let start = self.offset;
        self.offset += length;
        while self.joins_runs
            && let Next::Symbol(length) = self.peek()
        {
            self.offset += length;
        }
        Some(Span::new(start, self.offset))
    }
}

/// Whether these cells take `-1` for an empty cell and a 1. It comes more than once, and but for
/// a typo no other cells touch.
pub fn splits_minus_ones<'a>(source: &str, rows: impl Iterator<Item = &'a [Span]>) -> bool {
    let (mut minus_ones, mut others) = (0, 0);
    for cells in rows {
        for word in cells.chunk_by(|cell, next| cell.end() == next.start()) {
            match word {
                [_] => {}
                [sign, one] if sign.cover(*one).of(source) == "-1" => minus_ones += 1,
                _ => others += 1,
            }
        }
    }
    minus_ones > 1 && others <= 1
}

/// The length of the XML or HTML tag that a text starts with, unless it holds a grid.
pub fn tag_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    let inside = &inside[..inside.floor_char_boundary(LONGEST_TAG)];
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let inside = &inside[..end];
    // `<5>`, `<A>` and the `<NA>` of a data frame are cells.
    let is_named =
        inside.trim_start_matches('/').starts_with(|first: char| first.is_ascii_alphabetic())
            && (inside.len() > 1 || inside.starts_with(char::is_lowercase))
            && inside != "NA";
    let holds_grid = inside.split('"').any(|value| {
        value.matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.').count()
            >= SHORTEST_GRID
    });
    (is_named && !holds_grid).then_some(end + "<>".len())
}

/// Whether a character is that separator. `|` means any bar.
#[inline]
pub fn separates(separator: char, character: char) -> bool {
    if separator == '|' { is_bar(character) } else { character == separator }
}

/// What stands between two separators, even nothing.
pub fn fields(source: &str, span: Span, separator: char) -> Vec<Span> {
    let mut start = span.start();
    let mut fields = Vec::with_capacity(USUAL_FIELDS);
    for (offset, found) in
        span.of(source).match_indices(|character| separates(separator, character))
    {
        fields.push(Span::new(start, span.start() + offset));
        start = span.start() + offset + found.len();
    }
    fields.push(Span::new(start, span.end()));
    fields
}

/// A field without its spaces and quotes. Of a blank one, the place where a digit would go.
pub fn field_core(source: &str, field: Span, separator: char) -> Span {
    let text = field.of(source);
    let trimmed = text.trim();
    let start = field.end() - text.trim_start().len();
    for quote in ['"', '\''] {
        if let Some(unquoted) =
            trimmed.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote))
        {
            return Span::new(start + 1, start + 1 + unquoted.len());
        }
    }
    // In `5, , 3` the one space is padding, and in `|5| |3|` it is the cell.
    let least_spaces = if separator == '|' { 1 } else { 2 };
    if text.len() >= least_spaces && text.bytes().all(|byte| byte == b' ') {
        let middle = field.start() + text.len() / 2;
        return Span::new(middle, middle + 1);
    }
    Span::new(start, start + trimmed.len())
}
