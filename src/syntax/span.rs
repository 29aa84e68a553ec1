//! Places in a text, changes to it, and the quoting of it in messages.

use std::borrow::Cow;
use std::ops::Range;

/// A range of bytes. Documents are limited to 64 MiB, and longer files are read in blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.range()]
    }

    pub fn shifted(self, by: usize) -> Self {
        Self::new(self.start() + by, self.end() + by)
    }

    /// The smallest span that holds both.
    pub fn cover(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Whether a cursor is in the span or at either end.
    pub fn touches(self, offset: usize) -> bool {
        (self.start()..=self.end()).contains(&offset)
    }

    pub fn distance(self, offset: usize) -> usize {
        self.start().saturating_sub(offset) + offset.saturating_sub(self.end())
    }

    /// The whole lines that the span lies in, without the last line end.
    pub fn whole_lines(self, text: &str) -> Self {
        let start = text[..self.start()].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let end = text[self.end()..].find(['\n', '\r']).map_or(text.len(), |n| self.end() + n);
        Self::new(start, end)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::new(Span::at(offset), text)
    }

    pub fn shifted(self, by: usize) -> Self {
        Self::new(self.span.shifted(by), self.text)
    }

    /// Replaces the span, leaving out the start and the end that stay as they are.
    pub fn minimal(text: &str, span: Span, new: &str) -> Option<Self> {
        fn common(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
        }
        let old = span.of(text);
        let head = common(old.chars(), new.chars());
        let tail = common(old[head..].chars().rev(), new[head..].chars().rev());
        let changed = Span::new(span.start() + head, span.end() - tail);
        (old != new).then(|| Self::new(changed, &new[head..new.len() - tail]))
    }
}

/// The edits must not overlap. Insertions at one place keep their order.
pub fn apply_edits(text: &str, edits: &[Edit]) -> String {
    let mut sorted: Vec<&Edit> = edits.iter().collect();
    sorted.sort_by_key(|edit| edit.span);
    let mut result = String::with_capacity(text.len());
    let mut done = 0;
    for edit in sorted {
        result.push_str(&text[done..edit.span.start()]);
        result.push_str(&edit.text);
        done = edit.span.end();
    }
    result + &text[done..]
}

/// Each line's span without its line end, and where the next line starts.
/// A line ends with LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (Span, usize)> {
    let (bytes, mut start) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let rest = bytes.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = Span::new(start, start + length);
        let ending = if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        start = bytes.len().min(line.end() + ending);
        Some((line, start))
    })
}

/// How the text ends its first line, if it does.
pub fn line_end(text: &str) -> Option<&'static str> {
    let (line, next) = lines(text).next()?;
    ["\n", "\r\n", "\r"].into_iter().find(|&end| end == &text[line.end()..next])
}

/// Replaces each character that a terminal would obey by one that it shows.
pub fn printable(text: &str) -> Cow<'_, str> {
    let obeyed = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t'))
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(obeyed) { text.replace(obeyed, "\u{fffd}").into() } else { text.into() }
}

/// A user's text for a message: in backticks, printable, and short.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 120;
    let shown: String = text.chars().take(LONGEST).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{cut}`", printable(&shown).replace('\n', " "))
}

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
