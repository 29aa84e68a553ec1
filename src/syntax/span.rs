//! Places in a text.

use std::cmp::Ordering;
use std::ops::Range;
use text_size::{TextRange, TextSize};

/// A range of bytes: a [`TextRange`] that speaks `usize`, as strings do.
///
/// Its 32 bits are enough, since documents are limited to 64 MiB and longer files are read in
/// blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span(TextRange);

impl Span {
    /// An `end` before `start` gives the empty span at `start`, where `TextRange` would panic.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        let start = TextSize::new(start as u32);
        let end = TextSize::new(end as u32);
        Self(TextRange::new(start, end.max(start)))
    }

    /// The empty span at an offset.
    #[inline]
    pub fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    /// The span of a character that starts at an offset.
    #[inline]
    pub(super) fn of_character(offset: usize, character: char) -> Self {
        Self::new(offset, offset + character.len_utf8())
    }

    #[inline]
    pub fn start(self) -> usize {
        self.0.start().into()
    }

    #[inline]
    pub fn end(self) -> usize {
        self.0.end().into()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.len().into()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.0.into()
    }

    /// The part of the text that the span covers.
    #[inline]
    pub fn of(self, text: &str) -> &str {
        &text[self.0]
    }

    #[inline]
    pub fn shifted(self, by: usize) -> Self {
        Self::new(self.start() + by, self.end() + by)
    }

    /// The smallest span that holds both.
    #[inline]
    pub fn cover(self, other: Self) -> Self {
        Self(self.0.cover(other.0))
    }

    /// Whether a cursor is in the span or at either end.
    #[inline]
    pub fn touches(self, offset: usize) -> bool {
        self.start() <= offset && offset <= self.end()
    }

    /// Whether each starts before the other ends.
    pub fn overlaps(self, other: Self) -> bool {
        self.0.ordering(other.0) == Ordering::Equal
    }

    /// How many bytes lie between a cursor and the nearer end; 0 if it touches the span.
    #[inline]
    pub fn distance(self, offset: usize) -> usize {
        self.start().saturating_sub(offset) + offset.saturating_sub(self.end())
    }

    /// Without such characters at either end.
    pub(super) fn trimmed(self, text: &str, is_dropped: impl Fn(char) -> bool) -> Self {
        let rest = self.of(text).trim_start_matches(&is_dropped);
        let start = self.end() - rest.len();
        Self::new(start, start + rest.trim_end_matches(&is_dropped).len())
    }

    /// The whole lines that the span lies in, without the last line end.
    pub fn whole_lines(self, text: &str) -> Self {
        let (before, after) = (&text.as_bytes()[..self.start()], &text.as_bytes()[self.end()..]);
        let start = match memchr::memrchr2(b'\n', b'\r', before) {
            Some(previous_end) => previous_end + 1,
            None => 0,
        };
        let end = match memchr::memchr2(b'\n', b'\r', after) {
            Some(rest_of_line) => self.end() + rest_of_line,
            None => text.len(),
        };
        Self::new(start, end)
    }
}

/// By start and then by end, so that an insertion comes before a replacement at its place.
impl Ord for Span {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.start().cmp(&other.start()).then(self.end().cmp(&other.end()))
    }
}

impl PartialOrd for Span {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reversed_span_is_empty() {
        assert_eq!(Span::new(3, 1), Span::at(3));
        assert_eq!(Span::new(3, 1).of("1234"), "");
    }
}
