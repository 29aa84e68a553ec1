//! How rows are written, besides their digits. Where that changes, another grid has begun.

use super::row::{Fit, Row};
use crate::syntax::is_empty_symbol;

/// Each is `None` unless the rows show it and agree on it.
pub struct Habits<'a> {
    /// The first character before the cells: `>`, `|`, `<`, or a space for none.
    margin: Option<char>,
    /// Whether the first two cells touch.
    is_compact: Option<bool>,
    separator: Option<Option<&'a str>>,
    empty: Option<&'a str>,
}

impl<'a> Habits<'a> {
    pub fn of(rows: impl Iterator<Item = &'a Row<'a>> + Clone) -> Self {
        let rows = rows.filter(|row| row.fit == Fit::Row);
        let margin = |row: &Row| {
            let before = &row.line.source[row.line.span.start()..row.span().start()];
            before.chars().find(|sign| !sign.is_alphanumeric() && *sign != ' ').unwrap_or(' ')
        };
        let empty = |row: &Row<'a>| row.texts().find(|text| is_empty_symbol(text));
        Self {
            margin: agreed(rows.clone().map(margin)),
            is_compact: agreed(rows.clone().map(|row| row.gaps().next() == Some(""))),
            separator: agreed(rows.clone().map(Row::separator)),
            empty: agreed(rows.filter_map(empty)),
        }
    }

    pub fn differences(&self, other: &Self) -> usize {
        fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> usize {
            usize::from(one.is_some() && other.is_some() && one != other)
        }
        differ(self.margin, other.margin)
            + differ(self.is_compact, other.is_compact)
            + differ(self.separator, other.separator)
            + differ(self.empty, other.empty)
    }
}

fn agreed<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
