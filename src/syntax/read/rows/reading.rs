//! A group of rows, read as a grid, with the evidence for and against it.

use super::Start;
use super::dialect::Cut;
use super::evidence::{Doubts, Evidence, Flaws};
use super::frame::{self, Sections};
use super::gathered::{Empties, Rows};
use super::group::{Group, Guess, Hollows};
use super::labels::is_header;
use super::plausible::is_plausible;
use super::row::{Fit, Row};
use super::small_grids::SmallGrids;
use super::table::Table;
use crate::sudoku::Cell;
use crate::syntax::punctuation::is_bar;
use crate::syntax::read::cells::{Found, Places, Token, characters};
use crate::syntax::read::flaw::Flaw;
use crate::syntax::{Body, Span};

pub struct Reading {
    pub found: Found,
    pub evidence: Evidence,
    pub size: usize,
    /// With frame and labels.
    pub span: Span,
    pub first_row: Span,
    /// Whether the line that reading started at is no part of the grid.
    pub starts_later: bool,
    pub next_line: usize,
    pub whole_below: usize,
    pub small_grids: SmallGrids,
}

impl Reading {
    /// `None` if the rows aren't meant as a grid, or not in this dialect.
    pub fn of(table: &mut Table, start: Start, group: &Group, guess: Guess) -> Option<Self> {
        let (first, last) = (group.rows.first()?.line, group.rows.last()?.line);
        let is_hollow_below = table.fit(last + 1) == Fit::Hollow;
        let rows = Rows::of(table, group);
        let drops_row_above = first > start.line && is_empty_row(&rows, table.row(first - 1));
        let drops_row_below = is_hollow_below
            && guess.hollows != Hollows::AreRows
            && is_empty_row(&rows, table.row(last + 1));
        if drops_row_above
            || drops_row_below
            || drops_band_of_dashes(&rows, start.line)
            || takes_row_for_comment(&rows)
            || !is_plausible(&rows, guess)
        {
            return None;
        }
        let empties = rows.empties.clone();
        let top = frame::top(table, start.line, first);
        let has_rules = top < first || group.rows.iter().any(|row| row.gap_above.rules > 0);
        let bottom = if has_rules && group.whole_below == 0 {
            frame::bottom(table, last, |stroke| empties.has(stroke))
        } else {
            last
        };
        let leaves_line = group.whole_below == 0 && leaves_line(table, group, bottom, &empties);
        let follows_blank =
            first > 0 && table.lines.get(first - 1).is_some_and(|line| line.span.is_empty());

        let rows = Rows {
            table,
            group,
            all: group.rows.iter().map(|row| table.row(row.line)).collect(),
            empties,
        };
        let span = table.row(top).line.span.cover(table.row(bottom).line.span);
        let sections = Sections::of(table, &group.rows);
        let (found, flaws) = read(&rows, span, start, &sections);
        if has_unknown_stand_in(&rows, &found) || takes_empty_row_for_rule(&rows, &found) {
            return None;
        }
        let doubts = Doubts {
            leaves_line,
            skips_line: skip_a_line(&rows, start.line),
            ..doubts(&rows, &sections)
        };
        if rows.are_whole() && doubts.suggest_a_larger_grid() {
            return None;
        }
        let mut evidence = Evidence::new(rows.size(), flaws, doubts);
        evidence.invites_rivals = invite_rivals(&rows, found.body());
        let mut reading = Self {
            found,
            evidence,
            size: rows.size(),
            span,
            first_row: table.row(first).line.span,
            starts_later: top > start.line,
            next_line: bottom + 1,
            whole_below: group.whole_below,
            small_grids: SmallGrids::in_rows(table, group),
        };
        // Trimmed of its spaces, the empty row could as well be the blank line above.
        if follows_blank && table.row(last).line.span.is_empty() && rows.are_whole() {
            reading.reject(Flaw::EmptyRowAtEachEnd);
        }
        Some(reading)
    }

    /// Puts an error in the place of the grid.
    pub fn reject(&mut self, flaw: Flaw) {
        self.found = Found::unreadable(self.span, flaw, self.first_row);
    }
}

/// Whether a line can only be an empty row of this grid, and no border.
fn is_empty_row(rows: &Rows, row: &Row) -> bool {
    let is_like = |own: &Row| own.fit == Fit::Hollow && own.stroke() == row.stroke();
    row.fit == Fit::Hollow
        && !row.may_be_border()
        && (rows.empties.has(row.stroke()) || rows.count(is_like) > 0)
}

/// One line of dashes above the rows may be a border, but two are empty rows.
fn drops_band_of_dashes(rows: &Rows, start: usize) -> bool {
    let is_empty_row = |row: &&Row| {
        row.fit == Fit::Hollow && !row.stroke().is_empty() && rows.empties.has(row.stroke())
    };
    let above = (start..rows.group.rows[0].line).map(|index| rows.table.row(index));
    above.filter(is_empty_row).count() > 1
}

/// Among rows such as `2;3;1;4`, a line such as `;4;2;` is a row too.
fn takes_row_for_comment(rows: &Rows) -> bool {
    let may_be_row = |row: &Row| {
        row.fit == Fit::Comment
            && row.line.may_hide_row
            && row.line.text().trim_start().starts_with(';')
            && row.line.text().matches(';').count() + 1 == rows.size()
    };
    rows.between().any(may_be_row) && rows.count(|row| row.separator() == Some(";")) > 0
}

/// Whether the first rows seemed damaged, and yet read well. Then they have a stand-in, and only
/// the dialect that knows it can tell where they end.
fn has_unknown_stand_in(rows: &Rows, found: &Found) -> bool {
    const FIRST_ROWS: usize = 3;
    let damaged = rows.all.iter().take(FIRST_ROWS).filter(|row| row.fit == Fit::Damaged);
    damaged.count() > 1 && found.problems.is_empty()
}

/// Whether a rule is made of the symbol that turned out to be the empty cell: `~ ~ ~ ~`.
fn takes_empty_row_for_rule(rows: &Rows, found: &Found) -> bool {
    let Some(empty) = found.body().map(Body::empty_symbol) else { return false };
    let is_empty_row = |row: &Row| {
        row.fit == Fit::Rule
            && row.cells.len() == rows.size()
            && row.texts().all(|text| text == empty)
    };
    rows.between().any(is_empty_row)
}

/// Whether the line after the grid could be a row of it.
fn leaves_line(table: &mut Table, group: &Group, bottom: usize, empties: &Empties) -> bool {
    let ends_with_row = group.rows.last().is_some_and(|last| last.line == bottom);
    // Below an edge only a grid with blank cells is in doubt, since its frame is all that it has.
    if !ends_with_row && empties.visible > 0 {
        return false;
    }
    match table.fit(bottom + 1) {
        Fit::Row | Fit::Doubtful | Fit::Damaged => true,
        Fit::Odd => table.row(bottom + 1).line.text().trim_start().starts_with(is_bar),
        Fit::Hollow => {
            let row = table.row(bottom + 1);
            !row.line.span.is_empty() && empties.has(row.stroke())
        }
        _ => false,
    }
}

/// Whether a line above the first row could have been a row, and is no header.
fn skip_a_line(rows: &Rows, start: usize) -> bool {
    (start..rows.group.rows[0].line).any(|index| {
        let row = rows.table.row(index);
        match row.fit {
            // Above a rule, it is the empty header of a Markdown table.
            Fit::Hollow => {
                rows.empties.has(row.stroke()) && rows.table.row(index + 1).fit != Fit::Rule
            }
            Fit::Row | Fit::Doubtful | Fit::Damaged => !is_header(row.line, rows.size()),
            _ => false,
        }
    })
}

/// Those that the rows themselves raise.
fn doubts(rows: &Rows, sections: &Sections) -> Doubts {
    let (dialect, size) = (rows.table.dialect, rows.size());
    let (assumes_margin, edges) = match dialect.cut {
        Cut::Characters | Cut::Words | Cut::Lists { .. } => (false, [true; 2]),
        Cut::Fields(fields) if fields.separator == '|' => {
            (false, [fields.leading, fields.trailing])
        }
        Cut::Fields(fields) => (fields.leading && !fields.trailing, [true; 2]),
        Cut::Columns(columns) => {
            let is_indented = |row: &Row| {
                row.cells.first().is_some_and(|first| first.start() > row.line.content.start())
            };
            (!columns.edges()[0] && rows.count(is_indented) > 0, columns.edges())
        }
    };
    let open_columns = [0, size - 1].into_iter().zip(edges).filter(|&(_, has_edge)| !has_edge);
    Doubts {
        has_irregular_gaps: !frame::has_regular_gaps(&rows.group.rows),
        misfits_sections: sections.misfit(size),
        has_spacers: rows.empties.visible == 0
            && rows.between().any(|row| frame::is_spacer(row.line)),
        blank_outer_columns: open_columns
            .filter(|&(column, _)| rows.is_blank_column(column))
            .count(),
        assumes_margin,
        takes_gaps_for_cells: takes_gaps_for_cells(rows),
        has_rows_for_remarks: rows.all.iter().all(|row| has_row_for_remark(row)),
        differs_from_declaration: rows
            .table
            .declared
            .size
            .is_some_and(|declared| usize::from(declared) != size),
        ..Doubts::default()
    }
}

fn takes_gaps_for_cells(rows: &Rows) -> bool {
    let Cut::Columns(columns) = rows.table.dialect.cut else { return false };
    columns.may_take_gaps_for_cells(rows.size(), |column| rows.is_blank_column(column))
}

/// Whether what follows the row is long enough to be another: `1 . . .  ->  1 2 4 3`.
fn has_row_for_remark(row: &Row) -> bool {
    let (source, end) = (row.line.source, row.line.content.end());
    let rest = Span::new(row.span().end().min(end), end);
    rest.len() > row.cells.len() && characters(source, rest, None).count() > row.cells.len()
}

/// A large grid of small digits may be several small grids, and a full one with a loose frame
/// may be the digits of a sparse one.
fn invite_rivals(rows: &Rows, body: Option<&Body>) -> bool {
    let size = rows.size();
    let has_only_small_digits =
        |body: &Body| body.grid().values().iter().all(|&value| usize::from(value) * 2 <= size);
    if size > 9 && body.is_some_and(has_only_small_digits) {
        return true;
    }

    rows.empties.symbols == 0
        && rows.all[0].line.text().contains(is_bar)
        && !rows.all.iter().all(|row| row.offsets().eq(rows.all[0].offsets()))
}

fn read(rows: &Rows, span: Span, start: Start, sections: &Sections) -> (Found, Flaws) {
    let (size, source) = (rows.size(), rows.all[0].line.source);
    let broken = broken_rows(rows);
    let strays: Vec<&Row> = rows.between().filter(|row| row.fit == Fit::Slip).collect();
    let mut flaws = Flaws {
        rows_with_bad_cells: rows.count(|row| row.fit == Fit::Damaged && row.cells.len() == size),
        stray_lines: strays.len(),
        broken_rows: broken.len(),
        missing_rows: rows.all.len().abs_diff(size),
    };
    // Separators show each cell, so even `5E+00` throughout leaves most of the grid explained.
    if matches!(rows.table.dialect.cut, Cut::Fields(_)) {
        flaws.rows_with_bad_cells = flaws.rows_with_bad_cells.min(size / 2);
    }
    let declared = rows.table.declared;
    let shape = declared
        .sections_for(size)
        .or(sections.shape(size))
        .or(start.announced.filter(|shape| shape.size() == size))
        .or(declared.shape_for(size));
    let (true, Some(shape)) = (rows.are_whole(), shape) else {
        let count = rows.all.len();
        let flaw = if count + 2 < size * 2 {
            Flaw::RowCount { rows: count, size }
        } else {
            Flaw::NoWholeGrids { rows: count, size }
        };
        return (Found::unreadable(span, flaw, rows.all[0].line.span), flaws);
    };

    let broken_rows: Vec<usize> = broken.iter().map(|&(index, _)| index).collect();
    let mut cells = Vec::with_capacity(size * size);
    for (index, row) in rows.all.iter().enumerate() {
        if broken_rows.contains(&index) {
            cells.extend(std::iter::repeat_n(row.span(), size));
        } else {
            cells.extend(&row.cells);
        }
    }
    let places = Places { shape, span, cells, broken_rows, columns: fixed_columns(rows) };
    let mut found = Found::read(source, places, declared);
    if let (Some(body), false) = (found.body(), found.problems.is_empty()) {
        weigh_bad_cells(rows, body, &mut flaws);
    }
    found.problems.extend(broken.into_iter().map(|(index, flaw)| flaw.at(rows.all[index].span())));
    for stray in strays {
        let slip = stray.line.text().trim();
        let start = stray.line.span.end() - stray.line.text().trim_start().len();
        found.problems.push(Flaw::Stray(slip.into()).at(Span::new(start, start + slip.len())));
    }
    (found, flaws)
}

/// Each with its index.
fn broken_rows(rows: &Rows) -> Vec<(usize, Flaw)> {
    let size = rows.size();
    let mut broken = match rows.table.dialect.cut {
        Cut::Characters | Cut::Words => frame::misfits(&rows.all, size, rows.empties.symbols != 0),
        Cut::Lists { .. } | Cut::Fields(_) | Cut::Columns(_) => Vec::new(),
    };
    for (index, row) in rows.all.iter().enumerate() {
        match row.cells.len() {
            0 => broken.push((index, Flaw::OutOfLine { row: index + 1 })),
            count if count != size => {
                broken.push((index, Flaw::RowLength { row: index + 1, count, size }))
            }
            _ => {}
        }
    }
    broken
}

/// Only the whole grid tells whether `53` is pencil marks. If it isn't, it is two cells that
/// have run together rather than one that is bad, unless separators say otherwise.
fn weigh_bad_cells(rows: &Rows, body: &Body, flaws: &mut Flaws) {
    let (size, declared) = (rows.size(), rows.table.declared);
    for (index, row) in rows.all.iter().enumerate().filter(|(_, row)| row.cells.len() == size) {
        let Some(column) = (0..size).find(|&column| !body.is_read(Cell::new(index, column))) else {
            continue;
        };
        let is_cell =
            |part: Span| Token::of(part.of(row.line.source), size, declared) != Token::Foreign;
        let has_run_together = rows.table.dialect.cut == Cut::Words
            && row.cells[column].len() > 1
            && characters(row.line.source, row.cells[column], None).all(is_cell);
        flaws.rows_with_bad_cells +=
            usize::from(row.fit != Fit::Damaged) + usize::from(has_run_together);
    }
}

/// For writing into cells whose spaces were trimmed away. Wide cells are padded as numbers are.
fn fixed_columns(rows: &Rows) -> Option<Vec<usize>> {
    let Cut::Columns(columns) = rows.table.dialect.cut else { return None };
    if columns.has_wide_cells() {
        return None;
    }
    let row = rows.all.iter().find(|row| row.cells.len() == rows.size())?;
    let source = row.line.source;
    let (content, _) = rows.table.dialect.labels.split(source, row.line.content);
    let margin = source[content.whole_lines(source).start()..content.start()].chars().count();
    let starts = columns.cell_starts(content.of(source), rows.size())?;
    Some(starts.map(|start| margin + start).collect())
}
