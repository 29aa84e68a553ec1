//! The lines ahead of the reader. Each is found and classified once, when it is first asked for.

mod census;
mod classify;
mod lanes;
mod margins;

pub use classify::{Kind, is_date};
pub use lanes::{Gutters, separating_stand_in};
pub use margins::{after_leading_words, before_remark, is_remark};

use crate::syntax::{Declarations, Span, lines};

pub const LINE_LIMIT: usize = 1 << 20;
/// No row is longer, not even one of 25 cells with 25 numbers each for their marks.
const LONGEST_ROW: usize = 2_000;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The whole text, which all spans refer to.
    pub source: &'a str,
    /// Without the line end.
    pub span: Span,
    /// Where the next line starts.
    pub next: usize,
    pub kind: Kind,
    /// The part that may hold cells: without a comment, quote marks, tags or a list's brackets.
    pub content: Span,
    /// Whether a comment, a name or an `@` line could be a row as well: `;;4;`, `[_3__]`, `@..4`.
    pub may_hide_row: bool,
}

impl<'a> Line<'a> {
    pub fn text(&self) -> &'a str {
        self.span.of(self.source)
    }

    pub fn content_text(&self) -> &'a str {
        self.content.of(self.source)
    }

    /// The line without a comment at its end.
    pub fn uncommented(&self) -> Span {
        margins::before_comment(self.source, self.span)
    }

    /// Whether a word of prose or an arrow stands in the content.
    pub fn has_prose(&self) -> bool {
        before_remark(self.source, self.content) != self.content
    }

    /// What follows the `@` of an `@` line.
    pub fn directive(&self) -> Option<Span> {
        if self.kind != Kind::Directive {
            return None;
        }
        let sign = self.span.start() + self.text().find('@')?;
        Some(Span::new(sign + 1, self.span.end()))
    }

    /// The name of a `[name]` line.
    pub fn name(&self) -> Option<Span> {
        if self.kind == Kind::Name { classify::name_in(self.source, self.span) } else { None }
    }

    /// Whether the line has cells to show. This is what keeps prose cheap.
    pub fn may_be_row(&self, declared: &Declarations) -> bool {
        if self.content.len() > LONGEST_ROW {
            return false;
        }
        match (self.kind, &declared.symbols) {
            (Kind::Cells | Kind::Date, _) => true,
            // Any character may be declared a symbol, so these look like anything.
            (Kind::Prose | Kind::Rule, Some(symbols)) => self.content_text().contains(&symbols[..]),
            _ => self.may_hide_row,
        }
    }

    /// Whether the line is a date, or a number or a few, as above a grid: `17`, `3 3`.
    pub fn may_be_title(&self) -> bool {
        let is_numeric = |byte: u8| byte.is_ascii_digit() || byte.is_ascii_whitespace();
        self.kind == Kind::Date || self.content_text().bytes().all(is_numeric)
    }
}

pub struct Lines<'a> {
    pub source: &'a str,
    start: usize,
    found: Vec<Line<'a>>,
    /// Where grids stand side by side: the gutters, and which part of each line is meant.
    lane: Option<(&'a Gutters, usize)>,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, start: 0, found: Vec::new(), lane: None }
    }

    /// One part of each line from `first` on, as if there were nothing beside it.
    pub fn in_lane(first: Line<'a>, gutters: &'a Gutters, lane: usize) -> Self {
        let start = first.span.start();
        Self { source: first.source, start, found: Vec::new(), lane: Some((gutters, lane)) }
    }

    /// How many lines have been looked at.
    pub fn count_seen(&self) -> usize {
        self.found.len()
    }

    /// How many bytes have been looked at.
    pub fn bytes_seen(&self) -> usize {
        self.found.last().map_or(0, |line| line.next + usize::from(line.kind == Kind::TooLong))
    }

    /// `None` at the end of the text.
    #[inline]
    pub fn get(&mut self, index: usize) -> Option<Line<'a>> {
        while self.found.len() <= index {
            let line = self.find_next()?;
            self.found.push(line);
        }
        Some(self.found[index])
    }

    fn find_next(&self) -> Option<Line<'a>> {
        let start = self.found.last().map_or(self.start, |line| line.next);
        let rest = &self.source[start..];
        let (line, next) =
            lines(&rest[..rest.ceil_char_boundary(LINE_LIMIT + "\r\n".len())]).next()?;
        if line.len() > LINE_LIMIT {
            let span = Span::new(start, start + rest.floor_char_boundary(LINE_LIMIT));
            let (source, next, content) = (self.source, span.end(), Span::at(start));
            return Some(Line {
                source,
                span,
                next,
                kind: Kind::TooLong,
                content,
                may_hide_row: false,
            });
        }
        // Files that were joined have a byte order mark at the start of a line.
        let text = line.of(rest).trim_start_matches('\u{feff}');
        let span = Span::new(line.end() - text.len(), line.end()).shifted(start);
        let whole = classify::line(self.source, span, start + next);
        match self.lane.and_then(|(gutters, lane)| gutters.part(whole, lane)) {
            Some(part) => Some(classify::line(self.source, part, whole.next)),
            None => Some(whole),
        }
    }
}
