//! Labels of rows and columns.
//!
//! ```text
//!   a b c d
//! 1 1 _ _ _
//! 2 _ _ 2 _
//! ```

use crate::syntax::read::cells::{characters, words};
use crate::syntax::read::line::{Kind, Line};
use crate::syntax::{Span, is_separator};

/// As in `r12`. A longer one, such as `easy3`, may say more than which row it is.
const LONGEST_LABEL: usize = 3;

/// Whether rows have a label before their cells, and after them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Labels {
    pub before: bool,
    pub after: bool,
}

impl Labels {
    pub const NONE: Self = Self { before: false, after: false };

    /// The kinds of label that these rows may have: words at their start or end that count up.
    pub fn possible(rows: &[Line]) -> Vec<Self> {
        let count_up = |labels: Self| {
            let found: Vec<_> = rows
                .iter()
                .map(|row| {
                    labels.split(row.source, row.content).1.map(|label| label.of(row.source))
                })
                .collect();
            let steps = found.windows(2).filter(|pair| {
                pair[0].zip(pair[1]).is_some_and(|(label, next)| follows(label, next))
            });
            steps.count() * 2 >= rows.len().max(1)
        };
        let (before, after) =
            (Self { before: true, after: false }, Self { before: false, after: true });
        match (count_up(before), count_up(after)) {
            (true, true) => vec![before, Self { before: true, after: true }, after],
            (true, false) => vec![before],
            (false, true) => vec![after],
            (false, false) => Vec::new(),
        }
    }

    /// A row without its labels, and one of those.
    #[inline]
    pub fn split(self, source: &str, mut row: Span) -> (Span, Option<Span>) {
        let mut label = None;
        if self.after
            && let Some(last) = words(source, row, None).last()
        {
            (row, label) = (Span::new(row.start(), last.start()), Some(last));
        }
        if self.before
            && let Some(first) = first_label(source, row)
        {
            (row, label) = (Span::new(first.end(), row.end()), Some(first));
        }
        (row, label)
    }
}

/// The `3` of `3 …` and of `Row 3: …`.
fn first_label(source: &str, row: Span) -> Option<Span> {
    let mut words = words(source, row, None);
    let first = words.next()?;
    let is_noun = first.len() > 2 && first.of(source).chars().all(char::is_alphabetic);
    let is_cell = is_bullet(first.of(source)) && !source[first.end()..].starts_with(' ');
    if is_noun {
        words.next()
    } else if is_cell {
        None
    } else {
        Some(first)
    }
}

/// The bullets of a list follow each other too.
fn follows(label: &str, next: &str) -> bool {
    is_bullet(label) && label == next
        || number(label).is_some_and(|own| number(next) == Some(own + 1))
}

/// Whether a label may come before another. Some skip a letter, as `H J` does.
pub fn precedes(label: &str, next: &str) -> bool {
    is_bullet(label) && label == next || number(label).is_some_and(|own| Some(own) < number(next))
}

pub fn is_bullet(label: &str) -> bool {
    matches!(label, "-" | "*" | "•")
}

/// The number of a label such as `3`, `3.`, `r3`, `row3` or `C`.
fn number(label: &str) -> Option<usize> {
    if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = *label.as_bytes() {
        return Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1);
    }
    let digits = label.trim_start_matches(char::is_alphabetic).trim_end_matches('.');
    digits.parse::<u8>().ok().map(usize::from)
}

/// Whether all that stands beside a row is its label, a bullet, or marks of quoting or line breaks.
pub fn is_row_label(beside: &str, row: usize) -> bool {
    let label = beside.trim_matches(|mark| matches!(mark, '>' | '\\') || is_separator(mark));
    // Labels count from 0 or 1, and letters may have skipped the `I`.
    let is_numbered = number(label).is_some_and(|number| (row..=row + 2).contains(&number));
    label.is_empty() || is_bullet(label) || is_numbered && label.len() <= LONGEST_LABEL
}

/// Whether the line numbers the columns.
pub fn is_header(line: Line, size: usize) -> bool {
    // Most rows have too many empty cells to be worth cutting.
    if line.kind == Kind::Comment && !line.may_hide_row
        || line.text().bytes().filter(u8::is_ascii_alphanumeric).count() < size
    {
        return false;
    }
    counts_columns(line.source, line.content, size)
}

/// Whether a text is `1 2 3 …`, `abc def ghi` or `c1 c2 …`.
pub fn counts_columns(source: &str, span: Span, size: usize) -> bool {
    let counts_up = |labels: Vec<Span>| {
        // The corner above the rows' labels may have a word of its own.
        let Some(first @ (0 | 1)) = labels.len().checked_sub(size) else { return false };
        let numbers = || labels[first..].iter().map(|label| number(label.of(source)));
        numbers().eq((0..size).map(Some)) || numbers().eq((1..=size).map(Some))
    };
    counts_up(words(source, span, None).collect())
        || counts_up(characters(source, span, None).collect())
}
