//! The lines ahead of the reader, found on demand, and what can be told of one line alone.

use crate::syntax::{Span, is_comment, is_name, is_separator, lines};

pub const LINE_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without the line end.
    pub text: &'a str,
    pub span: Span,
    /// Where the next line starts.
    pub next: usize,
    /// If so, this is only the line's first part.
    pub too_long: bool,
    /// Whether it has nothing that could start a comment or close a list, as most rows don't.
    is_bare: bool,
}

pub struct Lines<'a> {
    pub text: &'a str,
    found: Vec<Line<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, found: Vec::new() }
    }

    /// How far anything has been looked at.
    pub fn seen(&self) -> usize {
        self.found.last().map_or(0, |line| line.next + usize::from(line.too_long))
    }

    pub fn get_even_long(&mut self, index: usize) -> Option<Line<'a>> {
        while self.found.len() <= index {
            let start = self.found.last().map_or(0, |line| line.next);
            let rest = &self.text[start..];
            let (line, next) = lines(&rest[..rest.ceil_char_boundary(LINE_LIMIT + 2)]).next()?;
            let too_long = line.len() > LINE_LIMIT;
            let cut = rest.floor_char_boundary(LINE_LIMIT);
            let (end, next) = if too_long { (cut, cut) } else { (line.end(), next) };
            let text = rest[..end].trim_start_matches('\u{feff}');
            let span = Span::new(end - text.len(), end).shifted(start);
            let is_bare = !text.bytes().fold(false, |found, byte| {
                found | matches!(byte, b'#' | b'/' | b';' | b']' | b'}')
            });
            self.found.push(Line { text, span, next: start + next, too_long, is_bare });
        }
        Some(self.found[index])
    }

    /// `None` at the end of the text, and at a line that is too long to read.
    pub fn get(&mut self, index: usize) -> Option<Line<'a>> {
        self.get_even_long(index).filter(|line| !line.too_long)
    }
}

impl Line<'_> {
    fn part(&self, start: usize, end: usize) -> Span {
        Span::new(start, end).shifted(self.span.start())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether the line is a comment, given that a row has at least `fields` fields. A row
    /// that starts with an empty field starts with `;` too.
    pub fn is_comment_unless(&self, fields: usize) -> bool {
        !self.is_bare
            && is_comment(self.text)
            && !(self.text.trim_start().starts_with(';')
                && self.text.matches(';').count() + 2 >= fields)
    }

    /// What follows the `@` of an `@` line.
    pub fn directive(&self) -> Option<Span> {
        let rest = self.text.trim_start().strip_prefix('@')?;
        Some(self.part(self.text.len() - rest.len(), self.text.len()))
    }

    /// The name of a `[name]` line.
    pub fn name(&self) -> Option<Span> {
        let inside = self.text.trim_start().strip_prefix('[')?;
        let (name, after) = inside.split_once(']')?;
        let start = self.text.len() - inside.trim_start().len();
        let alone = after.trim().is_empty() || is_comment(after);
        (alone && is_name(name.trim())).then(|| self.part(start, start + name.trim().len()))
    }

    /// The line without a comment at its end.
    pub fn uncommented(&self) -> Span {
        if self.is_bare {
            return self.span;
        }
        let has_fields = self.text.matches(';').nth(2).is_some();
        let after_space = |&(at, _): &(usize, &str)| self.text[..at].ends_with(char::is_whitespace);
        let hash =
            self.text.match_indices(['#', '/', ';']).filter(after_space).find(|&(at, mark)| {
                match mark {
                    "/" => self.text[at..].starts_with("//"),
                    ";" => !has_fields,
                    _ => true,
                }
            });
        self.part(0, hash.map_or(self.text.len(), |(at, _)| at))
    }

    /// The part that may hold a row: without a comment, and only the inside of a bracketed list.
    pub fn content(&self) -> Span {
        if self.is_bare {
            return self.span;
        }
        let text = &self.text[..self.uncommented().len()];
        let is_bracket = |c: char| matches!(c, '[' | ']' | '{' | '}');
        // In `int grid[9][9] = {`, the list starts after the sign.
        let start = text.find('=').filter(|&sign| text[sign..].contains([']', '}'])).unwrap_or(0);
        let Some(close) = text[start..].find([']', '}']).map(|close| start + close) else {
            return self.uncommented();
        };
        let Some(open) = text[..close].rfind(['[', '{']) else { return self.uncommented() };
        let before = text[..open].trim_end_matches(|c: char| is_bracket(c) || c.is_whitespace());
        let introduced = before.is_empty() || before.ends_with(['=', ':', '(', ',']);
        let alone = text[close..].chars().all(is_separator);
        if introduced && alone && !before.get(start..).is_some_and(|rest| rest.contains(is_bracket))
        {
            self.part(open + 1, close)
        } else {
            self.uncommented()
        }
    }

    /// Whether the line is only part of a frame.
    pub fn is_rule(&self) -> bool {
        let text = &self.text[..self.uncommented().len()];
        let is_dotted_row = || text.contains('.') && !text.contains("--") && !text.contains("==");
        text.chars()
            .all(|c| is_separator(c) || matches!(c, '-' | '=' | '_' | '*' | '~' | '.' | '–' | '—'))
            && !is_dotted_row()
    }
}
