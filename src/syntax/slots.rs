//! Writes cells of other widths into an aligned grid, so that it stays aligned.
//!
//! A cell's **slot** is the cell with the spaces that fill up its column. A longer text first
//! takes spare spaces beside the slot. Only if those run out does the column grow, and the rules
//! with it. Writing `134` for the `4`:
//!
//! ```text
//! 1  4  | 23 .        1  134 | 23 .
//! 23 12 | 1  .   →    23 12  | 1  .
//! ------+-----        -------+-----
//! ```

use super::punctuation::{is_bar, is_stroke};
use super::width::{align_left, align_right, character_width, width};
use super::{Body, Edit, Span, Symbols};
use crate::sudoku::Cell;

/// A cell needs no space between itself and one of these: `[12,3]`.
const LIST_PUNCTUATION: [char; 6] = [',', ';', '[', ']', '<', '>'];

pub struct Slots<'a> {
    text: &'a str,
    body: &'a Body,
    /// For each column of cells, from the leftmost start to the rightmost end.
    extents: Vec<Extent>,
    alignment: Alignment,
    /// Whether a cell may stand right next to a bar, as some do already.
    may_touch_bars: bool,
}

/// The side of its slot that a cell keeps to. It grows towards the other, its open side.
#[derive(Clone, Copy, PartialEq)]
enum Alignment {
    Left,
    Right,
}

/// What becomes of a column whose cells have all got shorter.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// It stays as wide, so that nothing else on its lines moves.
    Loose,
    Tight,
}

/// A stretch of a line, in columns of text.
#[derive(Clone, Copy)]
struct Extent {
    left: usize,
    right: usize,
}

impl Extent {
    fn of(text: &str, span: Span) -> Self {
        let line_start = Span::at(span.start()).whole_lines(text).start();
        let left = width(&text[line_start..span.start()]);
        Self { left, right: left + width(span.of(text)) }
    }

    fn cover(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }

    fn width(self) -> usize {
        self.right - self.left
    }
}

/// A column whose cells stand one above the other.
struct Column {
    extent: Extent,
    is_flush_left: bool,
    is_flush_right: bool,
}

impl Column {
    /// `None` if something other than spaces stands within the column beside one of its cells.
    fn measure(text: &str, body: &Body, index: usize) -> Option<Self> {
        let spans: Vec<Span> = cells_of_column(body, index).map(|cell| body.span(cell)).collect();
        let extents: Vec<Extent> = spans.iter().map(|&span| Extent::of(text, span)).collect();
        let extent = extents.iter().copied().reduce(Extent::cover)?;
        let mut column = Self { extent, is_flush_left: true, is_flush_right: true };
        for (span, own) in spans.into_iter().zip(extents) {
            let room_before = own.left - extent.left;
            let room_after = extent.right - own.right;
            let before = &text[..span.start()];
            let after = &text[span.end()..span.whole_lines(text).end()];
            // The line may end before the column does.
            let is_padded = count_spaces(before.chars().rev()) >= room_before
                && after.chars().take(room_after).all(|character| character == ' ');
            if !is_padded {
                return None;
            }
            // A blank cell is at home anywhere in its slot.
            if span.of(text) != " " {
                column.is_flush_left &= room_before == 0;
                column.is_flush_right &= room_after == 0;
            }
        }
        Some(column)
    }
}

impl<'a> Slots<'a> {
    /// `None` unless the cells of each column stand one above the other.
    pub fn of(text: &'a str, body: &'a Body) -> Option<Self> {
        let can_be_measured = body.is_intact()
            && body.has_row_lines(text)
            && !body.empty_symbol().is_empty()
            && !body.cells_span().of(text).contains('\t')
            && !has_wide_strings(text, body);
        if !can_be_measured {
            return None;
        }
        let mut columns: Vec<Column> = Vec::new();
        for index in 0..body.shape().size() {
            let column = Column::measure(text, body, index)?;
            if columns.last().is_some_and(|previous| previous.extent.right > column.extent.left) {
                return None;
            }
            columns.push(column);
        }
        let alignment = Alignment::of(&columns, body)?;
        let touches_bar = |cell: Cell| {
            let span = body.span(cell);
            let neighbour = match alignment {
                Alignment::Left => text[span.end()..].chars().next(),
                Alignment::Right => text[..span.start()].chars().next_back(),
            };
            neighbour.is_some_and(is_bar)
        };
        Some(Self {
            text,
            body,
            extents: columns.iter().map(|column| column.extent).collect(),
            alignment,
            may_touch_bars: body.shape().cells().any(touches_bar),
        })
    }

    /// Writes one text a cell, widening columns, and the rules across them, where it must.
    pub fn write(&self, texts: &[String], grid_span: Span, fit: Fit) -> Vec<Edit> {
        let columns = 0..self.extents.len();
        columns.flat_map(|index| self.write_column(index, texts, grid_span, fit)).collect()
    }

    fn write_column(&self, index: usize, texts: &[String], grid_span: Span, fit: Fit) -> Vec<Edit> {
        let cells = || cells_of_column(self.body, index);
        let new_text = |cell: Cell| texts[self.body.shape().index(cell)].as_str();
        let extent = self.extents[index];
        let least = if fit == Fit::Tight { 1 } else { extent.width() };
        let new_width = cells().map(|cell| width(new_text(cell))).fold(least, usize::max);
        let growth = new_width.saturating_sub(extent.width());
        // The column can take only what every row has to spare.
        let taken = cells().map(|cell| self.spare_spaces(cell)).fold(growth, usize::min);
        let ends_lines = cells().all(|cell| self.ends_line(cell));

        let mut edits = Vec::new();
        for cell in cells() {
            let padded = match self.alignment {
                Alignment::Right => align_right(new_text(cell), new_width),
                Alignment::Left if ends_lines => new_text(cell).to_owned(),
                Alignment::Left => align_left(new_text(cell), new_width),
            };
            edits.extend(Edit::minimal(self.text, self.slot(cell, taken), &padded));
        }
        let frame_lines = self.body.frame_lines(self.text, grid_span);
        if growth > taken {
            let widen = |line| {
                widen_frame_line(self.text, line, extent.left, growth - taken, self.alignment)
            };
            edits.extend(frame_lines.filter_map(widen));
        } else if new_width < extent.width() {
            let narrow =
                |line| narrow_frame_line(self.text, line, extent, extent.width() - new_width);
            edits.extend(frame_lines.flat_map(narrow));
        }
        edits
    }

    fn ends_line(&self, cell: Cell) -> bool {
        let span = self.body.span(cell);
        span.end() == span.whole_lines(self.text).end()
    }

    /// The cell's slot, with `extra` more spaces on its open side.
    fn slot(&self, cell: Cell, extra: usize) -> Span {
        let span = self.body.span(cell);
        let own = Extent::of(self.text, span);
        let column = self.extents[cell.column()];
        let mut start = span.start() - (own.left - column.left);
        let mut end = span.end() + (column.right - own.right);
        match self.alignment {
            Alignment::Left => end += extra,
            Alignment::Right => start -= extra,
        }
        Span::new(start, end.min(span.whole_lines(self.text).end()))
    }

    /// The spaces that a cell may grow into and still stand apart from its neighbour.
    fn spare_spaces(&self, cell: Cell) -> usize {
        let slot = self.slot(cell, 0);
        let line = self.body.span(cell).whole_lines(self.text);
        let open_side: Vec<char> = match self.alignment {
            Alignment::Left => self.text[slot.end()..line.end()].chars().collect(),
            Alignment::Right => self.text[line.start()..slot.start()].chars().rev().collect(),
        };
        let spaces = count_spaces(open_side.iter().copied());
        let may_touch = match open_side.get(spaces) {
            None => true,
            Some(&neighbour) if is_bar(neighbour) => self.may_touch_bars,
            Some(neighbour) => LIST_PUNCTUATION.contains(neighbour),
        };
        if may_touch { spaces } else { spaces.saturating_sub(1) }
    }
}

impl Alignment {
    /// `None` if the cells keep to neither side.
    fn of(columns: &[Column], body: &Body) -> Option<Self> {
        let is_flush_left = columns.iter().all(|column| column.is_flush_left);
        let is_flush_right = columns.iter().all(|column| column.is_flush_right);
        match (is_flush_left, is_flush_right) {
            // What grows is a number such as `12` or `-1`, and else a list of pencil marks.
            (true, true) if columns.len() > 9 || body.empty_symbol() == "-1" => Some(Self::Right),
            (true, _) => Some(Self::Left),
            (false, true) => Some(Self::Right),
            (false, false) => None,
        }
    }
}

/// Whether the grid has wide symbols in quotes, as in `["一", "."]`. Lining those up would put
/// spaces into the strings.
pub fn has_wide_strings(text: &str, body: &Body) -> bool {
    let Symbols::Declared(symbols) = &body.symbols else { return false };
    let is_quoted = text[..body.cells_span().start()].ends_with(['"', '\'']);
    is_quoted && symbols.iter().any(|&symbol| character_width(symbol) != 1)
}

fn cells_of_column(body: &Body, column: usize) -> impl Iterator<Item = Cell> {
    (0..body.shape().size()).map(move |row| Cell::new(row, column))
}

/// How many spaces the characters start with.
fn count_spaces(characters: impl Iterator<Item = char>) -> usize {
    characters.take_while(|&character| character == ' ').count()
}

/// Lengthens a rule at a column, or moves the labels from there on. The column's own label keeps
/// to the side that its cells do. `None` for a shorter line.
fn widen_frame_line(
    text: &str,
    line: Span,
    column: usize,
    by: usize,
    alignment: Alignment,
) -> Option<Edit> {
    let mut reached = 0;
    let (mut offset, character) = line.of(text).char_indices().find(|&(_, character)| {
        reached += character_width(character);
        reached > column
    })?;
    if alignment == Alignment::Left && character.is_alphanumeric() {
        offset += line.of(text)[offset..].find(|next: char| !next.is_alphanumeric())?;
    }
    let filler = if is_stroke(character) { character } else { ' ' };
    Some(Edit::insert(line.start() + offset, filler.to_string().repeat(by)))
}

/// Takes so many strokes or spaces out of a line, within a column.
fn narrow_frame_line(text: &str, line: Span, column: Extent, by: usize) -> Vec<Edit> {
    let (mut reached, mut edits) = (0, Vec::new());
    for (offset, character) in line.of(text).char_indices() {
        let is_filler = is_stroke(character) || character == ' ';
        if is_filler && (column.left..column.right).contains(&reached) && edits.len() < by {
            edits.push(Edit::delete(Span::of_character(line.start() + offset, character)));
        }
        reached += character_width(character);
    }
    edits
}
