//! What a grid's frame tells: where the grid ends, how its sections are shaped, and whether each
//! row fits in.

use super::group::Member;
use super::labels::is_header;
use super::row::{Fit, Row};
use super::table::Table;
use crate::sudoku::Shape;
use crate::syntax::is_separator;
use crate::syntax::punctuation::is_bar;
use crate::syntax::read::flaw::Flaw;
use crate::syntax::read::line::{Kind, Line};

/// The line where the frame starts: its top edge, or the labels of its columns.
pub fn top(table: &Table, start: usize, first_row: usize) -> usize {
    let model = table.row(first_row);
    let is_part = |&index: &usize| {
        let row = table.row(index);
        is_edge(row, model) || is_header(row.line, table.dialect.size)
    };
    (start..first_row).rev().take_while(is_part).last().unwrap_or(first_row)
}

/// The line where the frame ends. A hollow line with the stroke `empty` may be the next grid's
/// first row, and is left.
pub fn bottom(table: &mut Table, last_row: usize, is_empty_cell: impl Fn(&str) -> bool) -> usize {
    let mut is_edge_at = |index: usize| match table.fit(index) {
        Fit::Hollow if is_empty_cell(table.row(index).stroke()) => None,
        Fit::Rule | Fit::Hollow if is_edge(table.row(index), table.row(last_row)) => {
            Some(table.row(index).line)
        }
        _ => None,
    };
    match is_edge_at(last_row + 1) {
        Some(line) if line.text().contains(['[', '{']) => last_row,
        Some(line) if is_spacer(line) && is_edge_at(last_row + 2).is_some() => last_row + 2,
        Some(_) => last_row + 1,
        None => last_row,
    }
}

/// Whether a line is a rule about as long as a row, or a bracket of a list.
fn is_edge(row: &Row, model: &Row) -> bool {
    let line = row.line;
    if !matches!(row.fit, Fit::Rule | Fit::Hollow) || line.kind == Kind::Blank {
        return false;
    }
    let drawn = line.uncommented().of(line.source).trim();
    if drawn.chars().all(|character| is_separator(character) && !is_bar(character))
        && drawn.contains(['[', ']', '{', '}'])
    {
        return model.line.text().contains([',', '[', '{', '"']);
    }
    let length = drawn.chars().count();
    let shortest = model.span().of(line.source).trim().chars().count();
    let longest = model.line.text().chars().count();
    // Rows of unpadded numbers differ in length, by up to a quarter.
    !drawn.starts_with('<') && length * 4 >= shortest * 3 && length * 3 <= longest * 4
}

/// Whether a line has the bars of a frame, and nothing between them.
pub fn is_spacer(line: Line) -> bool {
    line.kind == Kind::Hollow
        && line.text().contains(is_bar)
        && line.content_text().chars().all(|character| character == ' ' || is_bar(character))
}

/// Whether the gaps stand where a frame has them: after every so many rows, or none at all.
/// A Markdown table has one after its first row too.
pub fn has_regular_gaps(members: &[Member]) -> bool {
    let has_gap = |row: usize| !members[row].gap_above.is_empty();
    let Some(height) = (2..members.len()).find(|&row| has_gap(row)) else { return true };
    let is_regular =
        |height: usize| (2..members.len()).all(|row| has_gap(row) == row.is_multiple_of(height));
    members.len().is_multiple_of(height) && is_regular(height) || is_regular(1)
}

/// The sections that bars, wider spaces, rules and blank lines mark out.
pub struct Sections {
    width: Option<usize>,
    height: Option<usize>,
}

impl Sections {
    pub fn of(table: &Table, members: &[Member]) -> Self {
        // Other sizes have no choice.
        if !matches!(table.dialect.size, 6 | 12) {
            return Self { width: None, height: None };
        }
        let rows = members.iter().map(|member| table.row(member.line));
        let rows: Vec<&Row> = rows.filter(|row| row.fit == Fit::Row).collect();
        let spaces_count = !is_padded_for_marks(&rows, table.dialect.size);
        let widths = Vec::from_iter(rows.iter().map(|row| stack_width(row, spaces_count)));
        // Padding around two-digit numbers can look like a frame in one row, but not in most.
        let width = majority(&widths).flatten();
        let drawn = |member: &Member| {
            let rule = member.gap_above.rule.map(|line| table.row(line).line.content_text().trim());
            (member.gap_above.blanks, member.gap_above.rules, rule)
        };
        let gaps: Vec<_> = members[1..].iter().map(drawn).collect();
        Self { width, height: period(&gaps) }
    }

    pub fn shape(&self, size: usize) -> Option<Shape> {
        match (self.width, self.height) {
            (Some(width), _) => Shape::new(size / width, width),
            (None, Some(height)) => Shape::new(height, size / height),
            (None, None) => None,
        }
    }

    pub fn misfit(&self, size: usize) -> bool {
        self.width.zip(self.height).is_some_and(|(width, height)| width * height != size)
    }
}

fn stack_width(row: &Row, spaces_count: bool) -> Option<usize> {
    let gaps: Vec<&str> = row.gaps().collect();
    let bars: Vec<&str> = gaps.iter().map(|gap| gap.trim()).collect();
    period(&bars).or_else(|| if spaces_count { period(&gaps) } else { None })
}

/// Whether the wider spaces only make room for marks: at their narrowest, all gaps are alike.
///
/// ```text
/// 2  {1}  .  {3}  4  .
/// 3  .    5  .    .  .
/// ```
fn is_padded_for_marks(rows: &[&Row], size: usize) -> bool {
    let longest_digit = if size > 9 { 2 } else { 1 };
    let is_wide = |row: &&Row| {
        row.cells.iter().any(|cell| cell.of(row.line.source).chars().count() > longest_digit)
    };
    let narrowest = |index| rows.iter().filter_map(|row| row.gaps().nth(index)).map(str::len).min();
    rows.iter().any(is_wide) && (1..size - 1).all(|index| narrowest(index) == narrowest(0))
}

/// The length of the groups, if the things between groups all differ from those within.
fn period<T: PartialEq>(between: &[T]) -> Option<usize> {
    let length = between.iter().position(|item| *item != between[0])? + 1;
    let is_regular = (1..)
        .zip(between)
        .all(|(count, item): (usize, &T)| (*item != between[0]) == count.is_multiple_of(length));
    (is_regular && (between.len() + 1).is_multiple_of(length)).then_some(length)
}

/// The item that more than half of them are.
fn majority<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    items
        .iter()
        .copied()
        .find(|item| items.iter().filter(|&other| other == item).count() * 2 > items.len())
}

/// Where a row has bars, and how many fields. Cutting by characters or words passes over both.
#[derive(Clone, Copy, PartialEq)]
struct Skeleton {
    /// A bit for each gap between cells.
    bars: u32,
    fields: usize,
}

impl Skeleton {
    fn of(row: &Row) -> Self {
        let mut skeleton = Self { bars: 0, fields: 1 };
        for (index, gap) in
            row.gaps().enumerate().filter(|(_, gap)| !matches!(gap.as_bytes(), [] | [b' ']))
        {
            skeleton.bars |= u32::from(gap.contains(is_bar)) << index;
            skeleton.fields += gap.bytes().filter(|byte| matches!(byte, b',' | b';')).count();
        }
        skeleton
    }
}

/// The rows that have the right number of cells but don't fit the frame of the others, each with
/// its index. If no cell is seen to be empty, the spaces in an uneven frame may be the empty ones.
pub fn misfits(rows: &[&Row], size: usize, shows_empty_cells: bool) -> Vec<(usize, Flaw)> {
    let skeletons: Vec<Option<Skeleton>> =
        rows.iter().map(|row| (row.cells.len() == size).then(|| Skeleton::of(row))).collect();
    if skeletons.iter().all(|skeleton| *skeleton == skeletons[0]) {
        return Vec::new();
    }
    let bars: Vec<u32> = skeletons.iter().flatten().map(|skeleton| skeleton.bars).collect();
    let fields: Vec<usize> = skeletons.iter().flatten().map(|skeleton| skeleton.fields).collect();
    let (usual_bars, usual_fields) = (majority(&bars), majority(&fields));
    let mut misfits = Vec::new();
    for (index, skeleton) in skeletons.into_iter().enumerate() {
        let Some(Skeleton { bars, fields }) = skeleton else { continue };
        let row = index + 1;
        // A bar too few or too many moves no cell, but one that has moved does.
        let has_moved_bar = match usual_bars {
            Some(usual) => bars & !usual != 0 && usual & !bars != 0,
            None => !shows_empty_cells,
        };
        if usual_fields == Some(size) && fields > size {
            misfits.push((index, Flaw::FieldCount { row, count: fields, size }));
        } else if has_moved_bar {
            misfits.push((index, Flaw::OutOfLine { row }));
        }
    }
    misfits
}

/// The shape that a line such as `2 3` or `2x3` gives for the grid below.
pub fn announced_shape(line: Line) -> Option<Shape> {
    let (height, width) = line.text().trim().split_once([' ', ',', 'x', '\t'])?;
    Shape::new(height.trim().parse().ok()?, width.trim().parse().ok()?)
}
