//! Grids with an XML or HTML element for each cell, on one line or many.
//!
//! ```text
//! <tr><td>1</td><td>&nbsp;</td><td><input value="4"></td><td></td></tr>
//! ```

use super::cells::{Found, Places, Token, nearest_size, tag_length};
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};
use crate::sudoku::{MAX_SIZE, SIZES};
use crate::syntax::{Declarations, Span};

/// Fewer elements are not even a damaged 4×4 grid.
const FEWEST_CELLS: usize = 12;
/// A table with more cells, or with more that hold words, is about something else.
const MOST_CELLS: usize = 2 * MAX_SIZE * MAX_SIZE;
const MOST_FOREIGN: usize = 4;
/// So many lines without a cell end a table.
const LONGEST_GAP: usize = 12;
/// Elements that hold a section or a column, whose cells would come in another order.
const OTHER_GROUPS: [&str; 6] = ["box", "block", "region", "section", "col", "column"];

/// The grids whose first cell is on a line, and the line after them.
pub fn read(lines: &mut Lines, start: usize, declared: &Declarations) -> Option<(Found, usize)> {
    let name = cell_element(lines.get(start)?)?;
    let mut reader = Reader {
        source: lines.source,
        name,
        declared,
        table: Table::default(),
        open: None,
        found: Found::default(),
    };
    let mut next = start;
    for index in start.. {
        let Some(line) = lines.get(index).filter(|line| line.kind != Kind::TooLong) else { break };
        let is_markup = reader.open.is_some()
            || line.kind == Kind::Blank
            || line.text().trim_start().starts_with('<')
            || line.text().trim_end().ends_with('>');
        let is_too_far = index > next + LONGEST_GAP
            || index > start + LONGEST_GAP * (reader.table.cell_count + 1)
                && reader.found.grids.is_empty();
        if index > start
            && (!is_markup || line.kind == Kind::Blank && reader.table.has_all_rows() || is_too_far)
        {
            break;
        }
        let grids_before = reader.found.grids.len();
        reader.take_line(line)?;
        let has_ended = reader.table.cell_count == 0 && reader.open.is_none();
        let reaches_line = reader.table.span.is_some_and(|span| span.end() > line.span.start());
        if has_ended
            || reaches_line
            || reader.open.is_some()
            || reader.found.grids.len() > grids_before
        {
            next = index + 1;
        }
        if has_ended {
            break;
        }
    }
    reader.end_table();
    if reader.found.grids.is_empty() { None } else { Some((reader.found, next)) }
}

/// The name of the element that holds a cell, if the line opens one.
fn cell_element<'a>(line: Line<'a>) -> Option<&'a str> {
    if !line.text().contains('<') {
        return None;
    }
    if tags(line).any(|tag| tag.opens("td")) {
        return Some("td");
    }
    let holds_cell = |tag: &Tag| {
        let after = &line.source[tag.span.end()..line.span.end()];
        let is_short = after.find("</").is_some_and(|length| {
            after[..length].trim().len() <= 2 && after[length + 2..].starts_with(tag.name)
        });
        !tag.is_closing
            && !tag.opens("th")
            && (is_short || tag.opens("cell") || tag.value().is_some())
    };
    tags(line).find(holds_cell).map(|tag| tag.name)
}

struct Tag<'a> {
    source: &'a str,
    span: Span,
    name: &'a str,
    is_closing: bool,
}

fn tags(line: Line) -> impl Iterator<Item = Tag> {
    line.text().match_indices('<').filter_map(move |(offset, _)| {
        let span = Span::new(offset, offset + tag_length(&line.text()[offset..])?)
            .shifted(line.span.start());
        let text = span.of(line.source);
        let name = text.trim_start_matches(['<', '/']).split([' ', '\t', '/', '>']).next()?;
        Some(Tag { source: line.source, span, name, is_closing: text.starts_with("</") })
    })
}

impl Tag<'_> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn opens(&self, name: &str) -> bool {
        !self.is_closing && self.is(name)
    }

    /// What stands between the quotes of `value="5"`.
    fn value(&self) -> Option<Span> {
        let (_, after) = self.span.of(self.source).split_once("value=")?;
        let quoted = after.strip_prefix(['"', '\''])?;
        let start = self.span.end() - quoted.len();
        Some(Span::new(start, start + quoted.find(['"', '\''])?))
    }
}

#[derive(Default)]
struct Table<'a> {
    rows: Vec<Vec<Span>>,
    row: Vec<Span>,
    span: Option<Span>,
    cell_count: usize,
    foreign_count: usize,
    /// The element that the first row stands in.
    row_element: Option<&'a str>,
}

struct Reader<'a, 'b> {
    source: &'a str,
    name: &'a str,
    declared: &'b Declarations,
    table: Table<'a>,
    /// What the cell that is being read holds so far.
    open: Option<Span>,
    found: Found,
}

impl<'a> Reader<'a, '_> {
    /// `None` once the elements can't be a grid's cells.
    fn take_line(&mut self, line: Line<'a>) -> Option<()> {
        let mut text_start = line.span.start();
        for tag in tags(line) {
            self.take_text(Span::new(text_start, tag.span.start()))?;
            text_start = tag.span.end();
            self.take_tag(&tag);
            if self.table.cell_count > MOST_CELLS {
                return None;
            }
        }
        self.take_text(Span::new(text_start, line.span.end()))?;
        let is_prose = self.table.foreign_count > MOST_FOREIGN
            && self.table.foreign_count * 2 > self.table.cell_count;
        if is_prose && self.found.grids.is_empty() { None } else { Some(()) }
    }

    fn take_text(&mut self, span: Span) -> Option<()> {
        let text = span.of(self.source);
        let core = Span::new(0, text.trim().len()).shifted(span.end() - text.trim_start().len());
        match self.open {
            _ if core.is_empty() => {}
            Some(held) if held.is_empty() => self.open = Some(core),
            Some(held) => self.open = Some(held.cover(core)),
            // In `<b>5</b> 3 . .` the tags are only a style.
            None if self.name != "td" && !self.table.row.is_empty() => return None,
            None => {}
        }
        Some(())
    }

    fn take_tag(&mut self, tag: &Tag<'a>) {
        // HTML may leave cells and rows unclosed.
        if tag.is(self.name) || tag.is("tr") || tag.is("table") {
            self.end_cell();
        }
        if tag.opens(self.name) {
            self.open = Some(Span::at(tag.span.end()));
            self.table.span.get_or_insert(tag.span);
        }
        if self.open.is_some() || tag.is(self.name) {
            self.table.span = self.table.span.map(|span| span.cover(tag.span));
        }
        if self.open.is_some() {
            self.open = tag.value().or(self.open);
            if tag.is(self.name) && (tag.span.of(self.source).ends_with("/>") || tag.is("input")) {
                self.end_cell();
            }
        } else if tag.is("table") && tag.is_closing {
            self.end_table();
        } else if tag.is("tr") || tag.is_closing && !tag.is(self.name) && self.name != "td" {
            self.end_row(tag.name);
        }
    }

    fn end_cell(&mut self) {
        let Some(cell) = self.open.take() else { return };
        self.table.cell_count += 1;
        self.table.foreign_count += usize::from(
            cell.len() > 2 && Token::of(cell.of(self.source), 9, self.declared) == Token::Foreign,
        );
        self.table.row.push(cell);
    }

    fn end_row(&mut self, element: &'a str) {
        let table = &mut self.table;
        let is_second_closing = table.row.is_empty();
        if !is_second_closing {
            table.row_element.get_or_insert(element);
            table.rows.push(std::mem::take(&mut table.row));
        }
        // XML has no one name for the end of a grid, so it ends with the element that holds its rows.
        let is_complete = match &table.rows[..] {
            [] => false,
            [only] => only.len() > MAX_SIZE || is_second_closing,
            [first, ..] => is_second_closing && table.rows.len() + 1 >= first.len(),
        };
        if is_complete && self.name != "td" {
            self.end_table();
        }
    }

    fn end_table(&mut self) {
        self.end_cell();
        let mut table = std::mem::take(&mut self.table);
        if !table.row.is_empty() {
            table.rows.push(std::mem::take(&mut table.row));
        }
        let has_digits =
            table.rows.iter().flatten().any(|cell| {
                cell.len() <= 2 && cell.of(self.source).contains(char::is_alphanumeric)
            });
        let is_grid =
            table.cell_count >= FEWEST_CELLS && table.foreign_count <= MOST_FOREIGN && has_digits;
        if let (true, Some(span)) = (is_grid, table.span) {
            self.found.append(table.read(self.source, span, self.declared));
        }
    }
}

impl Table<'_> {
    /// One may be missing, and one may have the wrong length.
    fn has_all_rows(&self) -> bool {
        let mut lengths: Vec<usize> = self.rows.iter().take(3).map(Vec::len).collect();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).is_some_and(|&usual| self.rows.len() + 1 >= usual)
    }

    fn read(self, source: &str, span: Span, declared: &Declarations) -> Found {
        let rows = self.rows.len();
        let first_row = self.rows[0][0].cover(self.rows[0][self.rows[0].len() - 1]);
        let unreadable = |flaw| Found::unreadable(span, flaw, first_row);
        let rows_of = |size: usize| self.rows.iter().filter(|row| row.len() == size).count();
        if let Some(element) = self.row_element.filter(|element| OTHER_GROUPS.contains(element)) {
            return unreadable(Flaw::NotGroupedInRows(format!("<{element}>")));
        }
        let size = match SIZES.into_iter().find(|&size| rows_of(size) * 2 > rows) {
            _ if rows == 1 => nearest_size(self.cell_count),
            Some(size) if size == rows => size,
            Some(size) => return unreadable(Flaw::RowCount { rows, size }),
            None => return unreadable(Flaw::NoSuchSize { rows, width: self.rows[0].len() }),
        };
        if let Some(index) = self.rows.iter().position(|row| rows > 1 && row.len() != size) {
            let row = &self.rows[index];
            return Found::unreadable(
                span,
                Flaw::RowLength { row: index + 1, count: row.len(), size },
                row[0].cover(row[row.len() - 1]),
            );
        }
        match Places::of_cells(self.rows.concat(), declared) {
            Some(places) => Found::read(source, Places { span, ..places }, declared),
            None => unreadable(Flaw::CellCount { count: self.cell_count, size }),
        }
    }
}
