//! One way of cutting lines into cells.

use super::columns::Columns;
use super::fields::Fields;
use super::labels::Labels;
use super::row::LONGEST_SLIP;
use crate::syntax::read::cells::{characters, with_lists_joined, words};
use crate::syntax::read::line::{Line, after_leading_words, before_remark, is_remark};
use crate::syntax::{Span, is_separator};

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// Each character that is no separator.
    Characters,
    /// Each run of such characters: numbers, or pencil marks.
    Words,
    /// Lists of marks such as `{1,2}`, among words or else characters.
    Lists {
        among_words: bool,
    },
    Fields(Fields),
    /// Whatever stands in certain columns, even a space.
    Columns(Columns),
}

#[derive(Clone, Copy)]
pub struct Dialect<'a> {
    pub cut: Cut,
    pub size: usize,
    pub labels: Labels,
    /// The grid's own symbol for an empty cell.
    pub stand_in: Option<&'a str>,
}

impl Dialect<'_> {
    /// How many cells a line has: as it stands, and without words around them.
    pub fn widths(&self, line: Line) -> [usize; 2] {
        if self.fit_at_sight(line).is_some() {
            return [0; 2];
        }
        let (content, _) = self.labels.split(line.source, self.content(line));
        let width = self.cells(line, content).len();
        let may_have_words = line.content_text().bytes().any(|byte| byte > b'9' && byte != b'|');
        if !may_have_words {
            return [width; 2];
        }
        let bare = before_remark(line.source, after_leading_words(line.source, content));
        [width, if bare == content { width } else { self.cells(line, bare).len() }]
    }

    /// The part of a line that may hold cells. Where `#` is one, it starts no comment.
    pub fn content(&self, line: Line) -> Span {
        if self.stand_in == Some("#") && line.source[line.content.end()..].starts_with('#') {
            Span::new(line.content.start(), line.span.end())
        } else {
            line.content
        }
    }

    /// All the cells in a part of a line.
    pub fn cells(&self, line: Line, span: Span) -> Vec<Span> {
        let first_of_stand_in = self.stand_in.and_then(|symbol| symbol.chars().next());
        let kept = first_of_stand_in.filter(|&first| is_separator(first));
        let pieces = match self.cut {
            Cut::Characters => characters(line.source, span, kept),
            Cut::Words => words(line.source, span, kept),
            Cut::Lists { among_words } => {
                let cut = if among_words { words } else { characters };
                return with_lists_joined(line.source, span, cut(line.source, span, kept));
            }
            Cut::Fields(fields) => return fields.cut(line.source, span),
            Cut::Columns(columns) => {
                return columns.cut(line.source, span, self.size).unwrap_or_default();
            }
        };
        let mut cells = Vec::with_capacity(self.size + 1);
        cells.extend(pieces);
        cells
    }

    pub fn cells_before_remark(&self, line: Line, span: Span) -> Vec<Span> {
        let mut cells = self.cells(line, span);
        if cells.len() > self.size {
            let end = cells[self.size - 1].end();
            let (row, rest) = span.of(line.source).split_at(end - span.start());
            let goes_on_empty = self.stand_in == Some(cells[self.size].of(line.source));
            if is_remark(row, rest, self.size) && !goes_on_empty {
                cells.truncate(self.size);
            }
        } else if let (Cut::Fields(fields), Some(&last)) = (self.cut, cells.last())
            && last.len() > LONGEST_SLIP
            && let Some(end) = self.remark_in_last_field(line.source, span, last, fields)
        {
            return self.cells(line, Span::new(span.start(), end));
        }
        cells
    }

    /// Where the cells end, if no separator parts them from a remark: `1,0,0,4  easy`.
    fn remark_in_last_field(
        &self,
        source: &str,
        span: Span,
        last: Span,
        fields: Fields,
    ) -> Option<usize> {
        let starts_remark = |end: usize| {
            let (row, rest) = span.of(source).split_at(end - span.start());
            is_remark(row, rest, self.size)
        };
        // In `1,,,  <- here` the last cell is empty. But one word there is a bad cell: `1,,, N/A`.
        let before = source[span.start()..last.start()].trim_end_matches(' ');
        let field_start = span.start() + before.len();
        if before.ends_with(fields.separator)
            && last.of(source).contains(' ')
            && starts_remark(field_start)
        {
            return Some(field_start);
        }
        if let Some(space) = last.of(source).find(' ')
            && starts_remark(last.start() + space)
        {
            return Some(last.start() + space);
        }
        let bare = before_remark(source, last);
        if bare == last || bare.is_empty() { None } else { Some(bare.end()) }
    }
}
