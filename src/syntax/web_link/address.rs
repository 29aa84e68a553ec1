//! Finds the link in a line, and tells its format from its host and path.
//!
//! A link that holds 81 plain cells and means nothing more is left to the reader of one-line
//! grids, which can edit it in place.

use super::lines;
use crate::sudoku::Shape;
use crate::syntax::Span;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

/// What may stand right beside a link, in prose, Markdown, HTML or CSV.
const SURROUNDINGS: [char; 14] =
    [' ', '\t', '<', '>', '(', ')', '[', ']', '"', '\'', '`', '|', ',', ';'];
/// That of `tinyurl.com/x`.
const SHORTEST: usize = 13;

const SUDOKUPAD_HOSTS: [&str; 3] = ["sudokupad.app", "crackingthecryptic.com", "svencodes.com"];
/// What an id on SudokuPad starts with if it holds its puzzle.
const SUDOKUPAD_IDS: [(&str, Format); 4] = [
    ("fpuzzles", Format::FPuzzles),
    ("fpuz", Format::FPuzzles),
    ("scl", Format::Scl),
    ("ctc", Format::Scl),
];
/// A shorter id is a key on the server, whatever it starts with.
const SHORTEST_PACKED_ID: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format<'a> {
    FPuzzles,
    /// SudokuPad's own.
    Scl,
    /// Its page says which variant the puzzle is.
    SudokuWiki {
        page: &'a str,
    },
    SudokuExchange,
    Killer,
    Jigsaw,
    /// Only a site's server knows the puzzle.
    Key,
}

pub struct Address<'a> {
    pub span: Span,
    pub format: Format<'a>,
    /// The part that holds the puzzle, without percent escapes.
    pub(super) payload: Cow<'a, str>,
    /// Whether it has parameters besides that.
    pub(super) has_settings: bool,
}

impl<'a> Address<'a> {
    /// The links of a line, from left to right.
    pub fn all_in(source: &'a str, line: Span) -> impl Iterator<Item = Self> {
        let mut start = line.start();
        line.of(source).split(SURROUNDINGS).filter_map(move |word| {
            let span = Span::new(start, start + word.len());
            start = span.end() + 1;
            if word.len() < SHORTEST { None } else { Self::of(source, span) }
        })
    }

    /// `None` unless all of the span is a link, but for the stop of a sentence.
    pub fn of(source: &'a str, span: Span) -> Option<Self> {
        let text = span.of(source);
        if lines::is_killer(text) || lines::is_jigsaw(text) {
            let format = if lines::is_killer(text) { Format::Killer } else { Format::Jigsaw };
            return Some(Self { span, format, payload: text.into(), has_settings: false });
        }
        let url = Url::of(text)?;
        let (format, payload) = url.puzzle()?;
        let is_packed = matches!(format, Format::FPuzzles | Format::Scl);
        let stop = if is_packed && text.ends_with(payload) { stop_length(payload) } else { 0 };
        Some(Self {
            span: Span::new(span.start(), span.end() - stop),
            format,
            payload: percent_decode_str(&payload[..payload.len() - stop]).decode_utf8_lossy(),
            has_settings: url.parameters().any(|parameter| !parameter.ends_with(payload))
                || !url.fragment.is_empty(),
        })
    }
}

fn stop_length(payload: &str) -> usize {
    payload.len() - payload.trim_end_matches(['.', '!', ':']).len()
}

/// The parts of a URL, as they are written.
struct Url<'a> {
    host: &'a str,
    path: &'a str,
    query: &'a str,
    fragment: &'a str,
}

impl<'a> Url<'a> {
    /// People often leave out the scheme.
    fn of(text: &'a str) -> Option<Self> {
        let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or(text);
        let (host, rest) = rest.split_once('/')?;
        let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        Some(Self { host, path, query, fragment })
    }

    fn is_at(&self, domain: &str) -> bool {
        let host = self.host.to_ascii_lowercase();
        host.strip_suffix(domain).is_some_and(|before| before.is_empty() || before.ends_with('.'))
    }

    fn parameters(&self) -> impl Iterator<Item = &'a str> {
        self.query.split('&').filter(|parameter| !parameter.is_empty())
    }

    fn parameter(&self, name: &str) -> Option<&'a str> {
        self.parameters().find_map(|parameter| parameter.strip_prefix(name)?.strip_prefix('='))
    }

    fn puzzle(&self) -> Option<(Format<'a>, &'a str)> {
        if self.is_at("f-puzzles.com") {
            let packed = self.parameter("load").map(|packed| (Format::FPuzzles, packed));
            packed.or(self.parameter("id").map(|id| (Format::Key, id)))
        } else if SUDOKUPAD_HOSTS.iter().any(|host| self.is_at(host)) {
            self.on_sudokupad()
        } else if self.is_at("sudokuwiki.org") {
            let (page, cells) = (self.path.split('.').next()?, self.parameter("bd")?);
            let is_plain = super::classic_sites::is_classic_page(page) && !cells.starts_with("S9B");
            (!is_plain).then_some((Format::SudokuWiki { page }, cells))
        } else if self.is_at("sudokuexchange.com") {
            let cells = self.parameter("s")?;
            let is_plain = cells.len() == Shape::CLASSIC.cell_count()
                && cells.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
            (!is_plain).then_some((Format::SudokuExchange, cells))
        } else {
            let is_key = (self.is_at("tinyurl.com") && !self.path.is_empty())
                || (self.is_at("sudoku.coach") && self.path.split('/').any(|part| part == "s"));
            is_key.then_some((Format::Key, self.path))
        }
    }

    fn on_sudokupad(&self) -> Option<(Format<'a>, &'a str)> {
        let in_path = self.path.strip_prefix("sudoku/").unwrap_or(self.path);
        let id = self.parameter("puzzleid").unwrap_or(in_path);
        let packed =
            |&(start, format): &(&str, Format<'a>)| Some((format, id.strip_prefix(start)?));
        match SUDOKUPAD_IDS.iter().find_map(packed) {
            Some(found) if id.len() >= SHORTEST_PACKED_ID => Some(found),
            _ if id.is_empty() => None,
            _ => Some((Format::Key, id)),
        }
    }
}
