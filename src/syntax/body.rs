//! A puzzle as it is written: what it holds, and where in the block's text each cell stands.

use super::library::LibraryLine;
use super::line::lines_in;
use super::marks;
use super::symbols::listed_digits;
use super::{Credit, Span, Symbols, is_comment, is_empty_symbol};
use crate::sudoku::rules::Rule;
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Marks, Puzzle, Rules, Shape};

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Cells that can't be read are empty here.
    pub puzzle: Puzzle,
    pub symbols: Symbols,
    pub(super) cells: Cells,
}

/// What the text of a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A digit, or the symbol for an empty cell.
    Plain,
    /// A cell lists its candidates: `236`.
    Marks,
    /// A cell has a place for each candidate: `023006000`.
    Places,
}

/// Which of a grid's variant rules are not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// One of its own can't be read.
    Rule,
    /// That one is the map of a jigsaw, so not even its sections are known.
    Regions,
    /// Those of its givens or its recipe.
    Inherited,
    /// Its link has a rule or a drawing that we don't know.
    Unknown,
}

/// Where the cells stand.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cells {
    /// One byte a cell from `start` on, as in a collection, where a list of spans would take
    /// far more room than the text.
    Run {
        start: u32,
        empty: u8,
    },
    Listed(Box<Listed>),
}

/// Cells that may stand anywhere.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Listed {
    /// In reading order. The cells of a row that can't be read all have the span of that row.
    pub spans: Vec<Span>,
    /// What the grid writes for an empty cell.
    pub empty: Box<str>,
    pub notation: Notation,
    /// Whether a `u` or a `+` marks a digit as the player's, or a `*` or a `#` flags a cell.
    pub has_decorations: bool,
    /// The cells that can't be read, in reading order.
    pub unread: Vec<Cell>,
    /// Where spaces are empty cells: how many characters precede each column of cells.
    pub columns: Option<Vec<usize>>,
    pub overlays: Vec<Overlay>,
    pub triples: Option<Triples>,
    pub library: Option<LibraryLine>,
    /// The cells of a link all have its span.
    pub web_link: Option<Box<WebLink>>,
    pub lack: Option<Lack>,
}

impl Listed {
    /// Cells that can all be read, and are plain.
    pub fn new(spans: Vec<Span>, empty: &str) -> Self {
        Self {
            spans,
            empty: empty.into(),
            notation: Notation::Plain,
            has_decorations: false,
            unread: Vec::new(),
            columns: None,
            overlays: Vec::new(),
            triples: None,
            library: None,
            web_link: None,
            lack: None,
        }
    }
}

/// What a [link](super::web_link) has besides its digits and marks.
#[derive(Clone, Debug, PartialEq)]
pub struct WebLink {
    pub span: Span,
    pub credit: Credit,
    /// Those that it carries. Its grid may have more, on `@` lines.
    pub rules: Rules,
    /// Whether text can say all that it does. Colours, for one, have no place there.
    pub is_whole: bool,
}

impl WebLink {
    /// What becomes of the rules that it carries, when those of its grid go from `old` to `new`.
    /// Steps keep rules in their order.
    pub(super) fn rules_following<'a>(
        &self,
        old: &Rules,
        new: &'a Rules,
    ) -> impl Iterator<Item = &'a Rule> {
        let pairs = old.list().iter().zip(new.list());
        pairs.filter(|(old, _)| self.rules.list().contains(old)).map(|(_, new)| new)
    }
}

/// A line for each digit, with its row and column. Most empty cells have no text at all.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Triples {
    /// The number of the first row and column: 0 or 1.
    pub first: usize,
    /// In the reading order of their cells.
    pub lines: Vec<Triple>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Triple {
    pub cell: Cell,
    pub row: Span,
    pub column: Span,
    pub value: Span,
}

impl Triple {
    pub fn span(self) -> Span {
        self.row.cover(self.value)
    }
}

/// A note on each cell, below the grid: SadMan's `[PencilMarks]` or `[Colours]`, or a line of
/// candidates.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Overlay {
    /// In reading order.
    pub spans: Vec<Span>,
    /// Whether the notes are pencil marks, which a relabeling renames.
    pub lists_digits: bool,
}

impl Body {
    #[inline]
    fn listed(&self) -> Option<&Listed> {
        match &self.cells {
            Cells::Run { .. } => None,
            Cells::Listed(listed) => Some(listed),
        }
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    #[inline]
    pub fn span(&self, cell: Cell) -> Span {
        let index = self.shape().index(cell);
        match &self.cells {
            Cells::Run { start, .. } => Span::new(index, index + 1).shifted(*start as usize),
            Cells::Listed(listed) => listed.spans[index],
        }
    }

    /// From the row's first cell to its last.
    #[inline]
    pub fn row_span(&self, row: usize) -> Span {
        let first = self.span(Cell::new(row, 0));
        let last = self.span(Cell::new(row, self.shape().size() - 1));
        first.cover(last)
    }

    pub(super) fn row_spans(&self) -> impl Iterator<Item = Span> {
        (0..self.shape().size()).map(|row| self.row_span(row))
    }

    /// From the first cell to the last.
    pub fn cells_span(&self) -> Span {
        self.row_span(0).cover(self.row_span(self.shape().size() - 1))
    }

    #[inline]
    pub fn is_read(&self, cell: Cell) -> bool {
        self.listed().is_none_or(|listed| listed.unread.binary_search(&cell).is_err())
    }

    /// Whether every cell could be read, and every rule.
    #[inline]
    pub fn is_intact(&self) -> bool {
        self.listed().is_none_or(|listed| listed.unread.is_empty() && listed.lack.is_none())
    }

    pub fn lack(&self) -> Option<Lack> {
        self.listed()?.lack
    }

    pub(super) fn set_lack(&mut self, lack: Option<Lack>) {
        if self.lack() != lack {
            self.change_listed(|listed| listed.lack = lack);
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        self.puzzle = self.puzzle.clone().with_rules(rules);
    }

    #[inline]
    pub fn notation(&self) -> Notation {
        self.listed().map_or(Notation::Plain, |listed| listed.notation)
    }

    /// Whether the text holds more about the cells than their digits.
    pub fn has_notes(&self) -> bool {
        !self.puzzle.marks().is_empty()
            || self.notation() != Notation::Plain
            || !self.overlays().is_empty()
            || self.has_decorations()
    }

    /// Whether cells have signs beside their digits or marks, which no named layout writes.
    pub fn has_decorations(&self) -> bool {
        self.listed().is_some_and(|listed| listed.has_decorations)
    }

    /// The text that lists a cell's marks: the cell itself, or its note below the grid.
    pub fn marks_span(&self, cell: Cell) -> Span {
        match self.marks_overlay() {
            Some(overlay) => overlay.spans[self.shape().index(cell)],
            None => self.span(cell),
        }
    }

    /// Each of a cell's marks that has a text of its own.
    pub fn written_marks(&self, text: &str, cell: Cell) -> impl Iterator<Item = (Digit, Span)> {
        let span = if self.web_link().is_some() { Span::default() } else { self.marks_span(cell) };
        let own = self.puzzle.marks().at(cell);
        marks::each(span.of(text), &self.symbols, self.shape().size()).filter_map(
            move |(digit, within)| {
                Some((digit.filter(|&digit| own.contains(digit))?, within.shifted(span.start())))
            },
        )
    }

    /// The mark under a cursor, or else the nearest in that cell.
    pub fn mark_at(&self, text: &str, cell: Cell, offset: usize) -> Option<Digit> {
        let distance = |&(_, span): &(Digit, Span)| (span.distance(offset), span.end() <= offset);
        self.written_marks(text, cell).min_by_key(distance).map(|(digit, _)| digit)
    }

    /// The table below the grid that holds its marks, unless its cells do.
    pub(super) fn marks_overlay(&self) -> Option<&Overlay> {
        let is_possible = self.notation() == Notation::Plain && self.symbols == Symbols::DIGITS;
        self.overlays().iter().find(|overlay| overlay.lists_digits && is_possible)
    }

    pub fn web_link(&self) -> Option<&WebLink> {
        self.listed()?.web_link.as_deref()
    }

    pub(super) fn library(&self) -> Option<&LibraryLine> {
        self.listed()?.library.as_ref()
    }

    pub(super) fn overlays(&self) -> &[Overlay] {
        match self.listed() {
            Some(listed) => &listed.overlays,
            None => &[],
        }
    }

    pub(super) fn add_overlay(&mut self, text: &str, overlay: Overlay) {
        self.change_listed(|listed| listed.overlays.push(overlay));
        if let Some(overlay) = self.marks_overlay() {
            let shape = self.shape();
            let note = |cell| overlay.spans[shape.index(cell)].of(text);
            let marks = Marks::from_fn(shape, |cell| {
                listed_digits(note(cell)).collect::<DigitSet>() & shape.all_digits()
            });
            self.puzzle = self.puzzle.clone().with_marks(&marks);
        }
    }

    /// Takes the marks from the line, if it is one of HoDoKu's library.
    pub(super) fn add_library_line(&mut self, text: &str) {
        if self.shape() == Shape::CLASSIC
            && self.notation() == Notation::Plain
            && self.is_intact()
            && self.web_link().is_none()
            && let Some(line) = LibraryLine::around(text, self.cells_span())
        {
            self.puzzle = self.puzzle.clone().with_marks(&line.marks(text, &self.puzzle));
            self.change_listed(|listed| listed.library = Some(line));
        }
    }

    fn change_listed(&mut self, change: impl FnOnce(&mut Listed)) {
        if let Cells::Run { .. } = self.cells {
            let spans = self.shape().cells().map(|cell| self.span(cell)).collect();
            self.cells = Cells::Listed(Box::new(Listed::new(spans, self.empty_symbol())));
        }
        if let Cells::Listed(listed) = &mut self.cells {
            change(listed);
        }
    }

    /// Whether the grid lists its digits with their rows and columns, so that no text is a row.
    pub fn is_triples(&self) -> bool {
        self.triples().is_some()
    }

    /// Whether the text is an empty cell in this grid, which may have a symbol of its own for one.
    pub fn is_empty_cell(&self, text: &str) -> bool {
        is_empty_symbol(text) || text == self.empty_symbol()
    }

    pub(super) fn triples(&self) -> Option<&Triples> {
        self.listed()?.triples.as_ref()
    }

    /// Where spaces are empty cells: how many characters precede each column of cells.
    pub(super) fn fixed_columns(&self) -> Option<&[usize]> {
        self.listed()?.columns.as_deref()
    }

    /// What this grid writes for an empty cell.
    #[inline]
    pub fn empty_symbol(&self) -> &str {
        match &self.cells {
            Cells::Run { empty, .. } => str::from_utf8(std::slice::from_ref(empty)).unwrap_or("."),
            Cells::Listed(listed) => &listed.empty,
        }
    }

    /// Whether each row has a line to itself. The first row speaks for all.
    pub fn has_row_lines(&self, text: &str) -> bool {
        if self.is_triples() {
            return false;
        }
        let has_line_end = |span: Span| span.of(text).contains(['\n', '\r']);
        let first_row = self.row_span(0);
        !has_line_end(first_row) && has_line_end(first_row.cover(self.row_span(1)))
    }

    /// The lines in `span` that are neither rows nor comments: rules, labels and blank lines.
    pub(super) fn frame_lines(&self, text: &str, span: Span) -> impl Iterator<Item = Span> {
        lines_in(text, span).filter(move |line| {
            let is_row = self.row_spans().any(|row| line.touches(row.end()));
            !is_row && !is_comment(line.of(text))
        })
    }

    /// The cell under a cursor, or else the one that ends there.
    pub fn cell_at(&self, offset: usize) -> Option<Cell> {
        if let Some(triples) = self.triples() {
            let triple = triples.lines.iter().find(|triple| triple.span().touches(offset));
            return triple.map(|triple| triple.cell);
        }
        self.cells_with_text().filter(|&cell| self.span(cell).touches(offset)).last()
    }

    /// The cells that could be read, and stand somewhere of their own.
    pub fn cells_with_text(&self) -> impl Iterator<Item = Cell> {
        let is_packed = self.web_link().is_some();
        self.shape().cells().filter(move |&cell| !is_packed && self.is_read(cell))
    }

    /// The nearest cell on the cursor's line.
    pub fn cell_near(&self, text: &str, offset: usize) -> Option<Cell> {
        if let Some(cell) = self.cell_at(offset) {
            return Some(cell);
        }
        let line = Span::at(offset).whole_lines(text);
        self.cells_on(line).min_by_key(|&cell| self.span(cell).distance(offset))
    }

    /// The cells that start on a line and could be read, from left to right.
    pub(super) fn cells_on(&self, line: Span) -> impl Iterator<Item = Cell> {
        self.cells_with_text().filter(move |&cell| line.touches(self.span(cell).start()))
    }
}
