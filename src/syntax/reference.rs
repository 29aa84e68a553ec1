//! References to grids: `B`, `3`, `b.sudoku`, `sets/b.sudoku#B`.

use super::Span;
use std::fmt;

/// What a reference should lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    /// A grid, or a recipe that gives one.
    Grid,
    Map,
}

/// The part of a reference that picks one entry of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Name(String),
    /// Counts from 1.
    Position(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub path: Option<String>,
    pub target: Option<Target>,
    pub span: Span,
    pub target_span: Span,
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}

impl Target {
    pub fn parse(text: &str) -> Option<Self> {
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Some(Self::Position(text.parse().unwrap_or(usize::MAX)));
        }
        is_name(text).then(|| Self::Name(text.to_owned()))
    }
}

impl Reference {
    /// Reads one word, which stands at `span`. Quotes may enclose the path or the whole.
    pub fn parse(word: &str, span: Span) -> Self {
        let quote = word.chars().next().filter(|c| matches!(c, '"' | '\''));
        let unquoted = |text: &str| quote.map_or(text, |quote| text.trim_matches(quote)).to_owned();
        let bare = quote.map_or(word, |quote| word.trim_end_matches(quote));
        let start = bare.rfind('#').map_or(0, |hash| hash + 1);
        let target = Target::parse(&bare[start..]);
        let path = match (&target, start) {
            (None, _) => Some(unquoted(word)),
            (Some(_), 0 | 1) => None,
            (Some(_), _) => Some(unquoted(&word[..start - 1])),
        };
        let target_span = Span::new(start, bare.len()).shifted(span.start());
        Self { path, target, span, target_span }
    }

    pub fn to(target: Target) -> Self {
        Self {
            path: None,
            target: Some(target),
            span: Span::default(),
            target_span: Span::default(),
        }
    }

    /// A path as it must be written in a step.
    pub fn quote_path(path: &str) -> String {
        let plain = !path.contains(|c: char| c.is_whitespace() || matches!(c, ';' | '"' | '\''));
        let quote = if path.contains('"') { '\'' } else { '"' };
        if plain { path.to_owned() } else { format!("{quote}{path}{quote}") }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => f.write_str(name),
            Self::Position(position) => write!(f, "{position}"),
        }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.as_deref().map(Self::quote_path);
        let parts = path.into_iter().chain(self.target.as_ref().map(Target::to_string));
        f.write_str(&parts.collect::<Vec<_>>().join("#"))
    }
}
