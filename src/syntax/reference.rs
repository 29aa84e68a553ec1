//! References from a step to a grid or a cell map.
//!
//! | written | path | target |
//! |---|---|---|
//! | `B`, `#B` | | the name `B` |
//! | `3` | | the third entry |
//! | `b.sudoku` | `b.sudoku` | |
//! | `"my sets/b.sudoku"#B` | `my sets/b.sudoku` | the name `B` |

use super::Span;
use std::fmt;

pub(super) const QUOTES: [char; 2] = ['"', '\''];
/// A grid of this name is an attempt, as in SadMan's files.
pub const ATTEMPT_NAME: &str = "State";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// `None` for the file that the reference stands in.
    pub path: Option<String>,
    pub target: Option<Target>,
    pub span: Span,
    /// What renaming or renumbering the target replaces.
    pub target_span: Span,
}

/// The part of a reference that picks one entry of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Name(String),
    /// Counts from 1.
    Position(usize),
}

/// What a reference should lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    /// A grid, or a recipe that gives one.
    Grid,
    Map,
}

/// Whether the text can name a grid: `B`, `_draft`, `day-2`.
pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}

impl Target {
    pub fn parse(text: &str) -> Option<Self> {
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            // A number that is too large is still a position, which no file has.
            Some(Self::Position(text.parse().unwrap_or(usize::MAX)))
        } else if is_name(text) {
            Some(Self::Name(text.to_owned()))
        } else {
            None
        }
    }
}

impl Reference {
    /// Reads one word, which stands at `span`. Quotes may enclose the path or the whole.
    pub fn parse(word: &str, span: Span) -> Self {
        let quote = word.chars().next().filter(|first| QUOTES.contains(first));
        let is_quote = |character: char| Some(character) == quote;

        let target_end = word.trim_end_matches(is_quote).len();
        let hash = word[..target_end].rfind('#');
        let target_start = hash.map_or(0, |hash| hash + 1);
        let target = Target::parse(&word[target_start..target_end]);

        let path = match hash {
            // What follows a `#` and is no target belongs to the file's name.
            _ if target.is_none() => Some(word),
            None | Some(0) => None,
            Some(hash) => Some(&word[..hash]),
        };
        Self {
            path: path.map(|path| path.trim_matches(is_quote).to_owned()),
            target,
            span,
            target_span: Span::new(target_start, target_end).shifted(span.start()),
        }
    }

    /// A reference into the same file, which is written nowhere.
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
        let needs_quotes = |c: char| c.is_whitespace() || c == ';' || QUOTES.contains(&c);
        if path.contains('"') {
            format!("'{path}'")
        } else if path.contains(needs_quotes) {
            format!("\"{path}\"")
        } else {
            path.to_owned()
        }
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
        match (&self.path, &self.target) {
            (Some(path), Some(target)) => write!(f, "{}#{target}", Self::quote_path(path)),
            (Some(path), None) => f.write_str(&Self::quote_path(path)),
            (None, Some(target)) => write!(f, "{target}"),
            (None, None) => Ok(()),
        }
    }
}
