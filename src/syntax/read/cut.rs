//! The ways of cutting a line into cells.

use crate::syntax::Span;
use crate::syntax::punctuation::{is_bar, is_separator};

#[derive(Clone, Debug, PartialEq)]
pub enum Cut {
    /// Each character that is no separator.
    Characters,
    /// Each run of such characters: numbers, or pencil marks.
    Words,
    /// What stands between two separators, even nothing. `|` means any bar. A row may have
    /// one more separator before its first cell, or after its last.
    Fields { separator: char, leading: bool, trailing: bool },
    /// Whatever stands in these character columns, even a space; with bars in those.
    Columns { cells: Vec<usize>, bars: Vec<usize> },
}

/// The runs of characters between separators, each with a `+` that marks it as placed.
pub fn words(text: &str, span: Span) -> impl Iterator<Item = Span> {
    pieces(text, span, false)
}

fn pieces(text: &str, span: Span, single: bool) -> impl Iterator<Item = Span> {
    let line = span.of(text);
    let mut chars = line.char_indices().peekable();
    let is_placed = move |at: usize| {
        line[at..]
            .strip_prefix('+')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    std::iter::from_fn(move || {
        let in_cell = |&(at, c): &(usize, char)| !is_separator(c) || (c == '+' && is_placed(at));
        let (start, first) = chars.find(in_cell)?;
        if single && first == '+' {
            chars.next();
        }
        while !single && chars.next_if(in_cell).is_some() {}
        let end = chars.peek().map_or(line.len(), |&(at, _)| at);
        Some(Span::new(start, end).shifted(span.start()))
    })
}

impl Cut {
    /// The cells in `span` of the text. For columns, `span` lies in the line that starts at
    /// `line_start`, and a line that doesn't fit them gives no cells.
    pub fn cells(&self, text: &str, span: Span, line_start: usize) -> Vec<Span> {
        match self {
            Self::Characters | Self::Words => {
                let mut cells = Vec::with_capacity(span.len().min(32));
                cells.extend(pieces(text, span, *self == Self::Characters));
                cells
            }
            Self::Fields { separator, leading, trailing } => {
                let mut fields = fields(text, span, *separator);
                let is_blank = |field: &Span| field.of(text).trim().is_empty();
                if *trailing && fields.len() > 1 && fields.last().is_some_and(is_blank) {
                    fields.pop();
                }
                let skipped = usize::from(*leading && fields.first().is_some_and(is_blank));
                fields
                    .into_iter()
                    .skip(skipped)
                    .map(|field| unpadded(text, field, *separator))
                    .collect()
            }
            Self::Columns { cells, bars } => {
                in_columns(text, span, line_start, cells, bars).unwrap_or_default()
            }
        }
    }
}

fn fields(text: &str, span: Span, separator: char) -> Vec<Span> {
    let separates = |c: char| if separator == '|' { is_bar(c) } else { c == separator };
    let mut start = span.start();
    let mut fields = Vec::new();
    for (at, found) in span.of(text).match_indices(separates) {
        fields.push(Span::new(start, span.start() + at));
        start = span.start() + at + found.len();
    }
    fields.push(Span::new(start, span.end()));
    fields
}

/// A field without its spaces and quotes. Of a blank one, the place where a digit would go.
fn unpadded(text: &str, field: Span, separator: char) -> Span {
    let mut inner = field.of(text).trim();
    let mut start = field.end() - field.of(text).trim_start().len();
    let mut is_quoted = false;
    for quote in ['"', '\''] {
        if let Some(unquoted) = inner.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote))
        {
            (inner, start, is_quoted) = (unquoted, start + 1, true);
        }
    }
    let spaces = field.of(text).bytes().all(|byte| byte == b' ');
    let width = match field.len() {
        _ if is_quoted || !inner.is_empty() || !spaces => inner.len(),
        // In `5, , 3` the one space is padding, and in `|5| |3|` it is the cell.
        0 => 0,
        1 if separator != '|' => 0,
        length => {
            start = field.start() + length / 2;
            1
        }
    };
    Span::new(start, start + width)
}

fn in_columns(
    text: &str,
    span: Span,
    line_start: usize,
    cells: &[usize],
    bars: &[usize],
) -> Option<Vec<Span>> {
    let mut found = Vec::with_capacity(cells.len());
    let mut bars_found = 0;
    for (column, (at, c)) in text[line_start..span.end()].char_indices().enumerate() {
        let at = line_start + at;
        if cells.get(found.len()) == Some(&column) && at >= span.start() && !is_bar(c) {
            found.push(Span::new(at, at + c.len_utf8()));
        } else if is_bar(c) && bars.contains(&column) {
            bars_found += 1;
        } else if c != ' ' && at >= span.start() {
            return None;
        }
    }
    // Editors trim the spaces at the end of a line.
    found.resize(cells.len(), Span::at(span.end()));
    (bars_found == bars.len()).then_some(found)
}

/// The columns that the cells of a row of `size` cells may stand in when spaces are empty
/// cells, given the columns of its bars and that of its first possible cell.
pub fn column_layouts(size: usize, bars: &[usize], indent: usize) -> Vec<Cut> {
    let layout = |cells: Vec<usize>| Cut::Columns { cells, bars: bars.to_vec() };
    let mut layouts = Vec::new();
    if bars.is_empty() {
        let group = crate::sudoku::Shape::of_size(size).map_or(size, |shape| shape.width());
        for (pitch, gap) in [(1, 0), (2, 0), (1, 1), (2, 1), (2, 2)] {
            layouts.push(layout(
                (0..size).map(|cell| indent + cell * pitch + cell / group * gap).collect(),
            ));
        }
        return layouts;
    }
    for (pitch, padding) in [(1, 0), (2, 1), (1, 1), (2, 0), (3, 1), (3, 2)] {
        // With a bar on each side of the row, and with neither.
        for (sections, open) in [(bars.len() - 1, false), (bars.len() + 1, true)] {
            if sections < 2 || !size.is_multiple_of(sections) {
                continue;
            }
            let group = size / sections;
            let inner = bars.iter().map(|bar| Some(bar + 1 + padding));
            let first = bars[0].checked_sub(1 + padding + (group - 1) * pitch);
            let starts: Option<Vec<usize>> =
                open.then_some(first).into_iter().chain(inner).take(sections).collect();
            let cells = starts
                .into_iter()
                .flatten()
                .flat_map(|start| (0..group).map(move |cell| start + cell * pitch));
            let cells: Vec<usize> = cells.collect();
            if cells.len() == size && cells.is_sorted_by(|a, b| a < b) {
                layouts.push(layout(cells));
            }
        }
    }
    layouts
}
