//! Cuts a text into lines. A line ends with LF, CRLF or CR.

use super::Span;

/// Each line's span without its line end, and where the next line starts.
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = (Span, usize)> {
    let bytes = text.as_bytes();
    let mut start = 0;
    std::iter::from_fn(move || {
        if start >= bytes.len() {
            return None;
        }
        let rest = &bytes[start..];
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line_end_length = match rest[length..] {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let line = Span::new(start, start + length);
        start += length + line_end_length;
        Some((line, start))
    })
}

/// The lines in a span of the text, without their line ends.
pub(super) fn lines_in(text: &str, span: Span) -> impl Iterator<Item = Span> {
    lines(span.of(text)).map(move |(line, _)| line.shifted(span.start()))
}

/// How the text ends its first line, if it does.
pub fn line_end(text: &str) -> Option<&'static str> {
    let (line, next) = lines(text).next()?;
    let written = &text[line.end()..next];
    ["\n", "\r\n", "\r"].into_iter().find(|&line_end| line_end == written)
}
