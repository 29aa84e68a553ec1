//! What a grid's frame tells: where the grid ends, and the shape of its sections.

use super::dialect::Fit;
use super::gather::{Gathered, is_header};
use super::lines::{Line, Lines};
use crate::sudoku::Shape;
use crate::syntax::Span;

/// The span of the grid from line `start` to its last row, with the bottom of its frame and
/// column labels below if `closed`; and the line after that.
pub fn extent(
    lines: &mut Lines,
    start: usize,
    last_row: usize,
    size: usize,
    closed: bool,
) -> (Span, usize) {
    let text = lines.text;
    let (Some(top), Some(mut bottom)) = (lines.get(start), lines.get(last_row)) else {
        return (Span::default(), last_row + 1);
    };
    let mut next = last_row + 1;
    let opening = |line: Line| {
        line.text.matches(['[', '{']).count() as isize
            - line.text.matches([']', '}']).count() as isize
    };
    let has_top = top.is_rule() || is_header(text, top, size);
    if let Some(line) = lines.get(next).filter(|_| closed && has_top) {
        let is_list = opening(top) > 0 && opening(line) < 0;
        let is_frame =
            line.text.trim().chars().count() == top.text.trim().chars().count() || !top.is_rule();
        // A line of empty fields or dashes may be the first row of the next grid.
        let may_be_row = line.text.trim().chars().count() <= size && !is_list;
        if line.is_rule()
            && !line.is_blank()
            && !line.is_comment_unless(usize::MAX)
            && (is_list || is_frame)
            && !may_be_row
        {
            (bottom, next) = (line, next + 1);
        }
    }
    (top.span.cover(bottom.span), next)
}

/// The sections that bars, wider spaces, rules or blank lines mark out, for sizes that have a choice.
pub fn sections(text: &str, gathered: &Gathered, size: usize) -> Option<Shape> {
    if !matches!(size, 6 | 12) {
        return None;
    }
    let gaps: Vec<_> = gathered.rows[1..].iter().map(|&(_, gap, _)| gap).collect();
    let rows = gathered.rows.iter().map(|(.., row)| row).filter(|row| row.fit == Fit::Exact);
    let separators = |cells: &[Span]| -> Vec<&str> {
        cells.windows(2).map(|pair| &text[pair[0].end()..pair[1].start()]).collect()
    };
    let widths: Vec<Option<usize>> = rows
        .map(|row| {
            let separators = separators(&row.cells);
            let bars: Vec<&str> = separators.iter().map(|separator| separator.trim()).collect();
            period(&bars).or_else(|| period(&separators))
        })
        .collect();
    // Padding around two-digit numbers can look like a frame in one row, but not in most.
    let width = widths.iter().flatten().find(|&&width| {
        widths.iter().filter(|&&other| other == Some(width)).count() * 2 > widths.len()
    });
    match (width, period(&gaps)) {
        (Some(&width), _) => Shape::new(size / width, width),
        (None, height) => Shape::new(height?, size / height?),
    }
}

/// The length of the groups, if the things between groups all differ from those within.
fn period<T: PartialEq>(between: &[T]) -> Option<usize> {
    let length = between.iter().position(|item| *item != between[0])? + 1;
    let regular = between
        .iter()
        .enumerate()
        .all(|(index, item)| (*item != between[0]) == (index + 1).is_multiple_of(length));
    (regular && (between.len() + 1).is_multiple_of(length)).then_some(length)
}

/// The shape that a line such as `2 3` or `2x3` gives for the grid below.
pub fn announced(line: Line) -> Option<Shape> {
    let (height, width) = line.text.trim().split_once([' ', ',', 'x', '\t'])?;
    Shape::new(height.trim().parse().ok()?, width.trim().parse().ok()?)
}
