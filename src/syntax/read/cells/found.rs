//! From the places of a grid's cells to its puzzle, and to an error for each cell that is none.

use super::alphabet::{Alphabet, Content};
use super::marks::is_braced;
use crate::sudoku::{Cell, DigitSet, Grid, Marks, Puzzle, SIZES, Shape};
use crate::syntax::body::{Cells, Listed};
use crate::syntax::marks::{self, Flagged};
use crate::syntax::read::flaw::Flaw;
use crate::syntax::symbols::{Decorated, listed_digits};
use crate::syntax::{Body, Declarations, Notation, Problem, Span, Symbols, Written};

/// The size of the grid whose number of cells is nearest to this.
pub fn nearest_size(cell_count: usize) -> usize {
    SIZES.into_iter().min_by_key(|size| (size * size).abs_diff(cell_count)).unwrap_or(9)
}

/// Where a grid stands.
pub struct Places {
    pub shape: Shape,
    /// With frame and labels.
    pub span: Span,
    /// In reading order. The cells of a broken row all have the span of that row.
    pub cells: Vec<Span>,
    /// The rows that couldn't be cut into cells.
    pub broken_rows: Vec<usize>,
    /// Where spaces are empty cells: how many characters precede each column of cells.
    pub columns: Option<Vec<usize>>,
}

impl Places {
    /// For cells that are all there, and have no frame to show their sections.
    pub fn of_cells(cells: Vec<Span>, declared: &Declarations) -> Option<Self> {
        let shape = declared.shape_for(cells.len().isqrt())?;
        let span = cells.first()?.cover(*cells.last()?);
        let is_square = cells.len() == shape.cell_count();
        is_square.then_some(Self { shape, span, cells, broken_rows: Vec::new(), columns: None })
    }
}

/// Grids, or attempts at them, with what is wrong in them.
#[derive(Default)]
pub struct Found {
    pub grids: Vec<Written>,
    pub problems: Vec<Problem>,
    /// For grids side by side: what each has of each line.
    pub lanes: Vec<Vec<Span>>,
}

impl Found {
    /// A grid at `span` whose cells can't be told, with its error at `marked`.
    pub fn unreadable(span: Span, flaw: Flaw, marked: Span) -> Self {
        Self::unreadable_for(span, flaw.at(marked))
    }

    pub fn unreadable_for(span: Span, problem: Problem) -> Self {
        Self {
            grids: vec![Written { span, body: None }],
            problems: vec![problem],
            lanes: Vec::new(),
        }
    }

    pub fn append(&mut self, other: Self) {
        self.grids.extend(other.grids);
        self.problems.extend(other.problems);
        self.lanes.extend(other.lanes);
    }

    /// That of the first grid.
    pub fn body(&self) -> Option<&Body> {
        self.grids.first()?.body.as_ref()
    }

    pub fn read(source: &str, places: Places, declared: &Declarations) -> Self {
        let size = places.shape.size();
        let sound_cells: Vec<Span>;
        let cells = if places.broken_rows.is_empty() {
            &places.cells
        } else {
            let rows = places.cells.chunks(size).enumerate();
            sound_cells = rows
                .filter(|(row, _)| !places.broken_rows.contains(row))
                .flat_map(|(_, cells)| cells)
                .copied()
                .collect();
            &sound_cells
        };
        match Alphabet::infer(source, cells, size, declared) {
            Some(alphabet) => Self::read_in(alphabet, source, places),
            None => Self::unreadable(
                places.span,
                Flaw::NeitherZeroNorG,
                cells[0].cover(cells[size - 1]),
            ),
        }
    }

    fn read_in(alphabet: Alphabet, source: &str, places: Places) -> Self {
        let Places { shape, span, cells: spans, broken_rows, columns } = places;
        let mut grid = Grid::empty(shape);
        let mut marks = Vec::new();
        let mut empties = EmptySymbols::default();
        let mut has_decorations = false;
        let (mut unread, mut problems) = (Vec::new(), Vec::new());
        for (cell, &place) in shape.cells().zip(&spans) {
            if broken_rows.contains(&cell.row()) {
                unread.push(cell);
                continue;
            }
            let written = place.of(source);
            has_decorations |= alphabet.has_marks && Flagged::of(written).has_flags();
            match alphabet.read(written) {
                Content::Digit(digit) => {
                    grid.set(cell, Some(digit));
                    has_decorations |= !Decorated::of(written).placed.is_empty();
                }
                Content::Empty => empties.add(written),
                Content::Marks(digits) => {
                    marks.resize(shape.cell_count(), DigitSet::EMPTY);
                    marks[shape.index(cell)] = digits;
                }
                Content::Bad => {
                    unread.push(cell);
                    problems.push(bad_cell(&alphabet, written, cell, shape.size()).at(place));
                }
            }
        }

        let symbols = alphabet.symbols;
        let empty = match (&columns, empties.commonest()) {
            (Some(_), _) => " ",
            (None, Some(symbol)) => symbol,
            (None, None) => default_empty(span.of(source), &symbols, shape.size()),
        };
        let mut puzzle = Puzzle::from(grid);
        let mut notation = Notation::Plain;
        if !marks.is_empty() {
            notation = Notation::Marks;
            puzzle = puzzle.with_marks(&Marks::from_fn(shape, |cell| marks[shape.index(cell)]));
        }
        let cells = match *empty.as_bytes() {
            [empty] if unread.is_empty() && is_one_run(&spans) => {
                Cells::Run { start: spans[0].start() as u32, empty }
            }
            _ => Cells::Listed(Box::new(Listed {
                notation,
                has_decorations,
                unread,
                columns,
                ..Listed::new(spans, empty)
            })),
        };
        Self { problems, ..Self::of_body(span, Body { puzzle, symbols, cells }) }
    }

    pub fn of_body(span: Span, body: Body) -> Self {
        Self { grids: vec![Written { span, body: Some(body) }], ..Self::default() }
    }

    /// A line of 729 characters: nine places for the candidates of each cell.
    pub fn of_candidate_places(source: &str, span: Span) -> Self {
        let shape = Shape::CLASSIC;
        let place = |index: usize| Span::new(index * 9, index * 9 + 9).shifted(span.start());
        let spans: Vec<Span> = (0..shape.cell_count()).map(place).collect();
        let listed = Marks::from_fn(shape, |cell| {
            listed_digits(spans[shape.index(cell)].of(source)).collect()
        });
        let grid = Grid::from_fn(shape, |cell| listed.at(cell).single());
        let puzzle = Puzzle::from(grid).with_marks(&listed);
        let empty = if span.of(source).contains('0') { "0" } else { "." };
        let listed = Listed { notation: Notation::Places, ..Listed::new(spans, empty) };
        Self::of_body(
            span,
            Body { puzzle, symbols: Symbols::DIGITS, cells: Cells::Listed(Box::new(listed)) },
        )
    }
}

/// How often a grid has each way of writing an empty cell.
#[derive(Default)]
struct EmptySymbols<'a>(Vec<(&'a str, usize)>);

impl<'a> EmptySymbols<'a> {
    #[inline]
    fn add(&mut self, written: &'a str) {
        // For texts this short, comparing bytes is quicker than a call to compare strings.
        match self.0.iter_mut().find(|(symbol, _)| symbol.bytes().eq(written.bytes())) {
            Some((_, count)) => *count += 1,
            None => self.0.push((written, 1)),
        }
    }

    /// Of equally common ones, the first.
    fn commonest(&self) -> Option<&'a str> {
        self.0.iter().rev().max_by_key(|(_, count)| count).map(|&(symbol, _)| symbol)
    }
}

/// Whether the cells are one byte each, with nothing between them.
fn is_one_run(spans: &[Span]) -> bool {
    let start = spans[0].start();
    spans.iter().zip(start..).all(|(&span, offset)| span == Span::new(offset, offset + 1))
}

/// Among marks, the one that is no digit is named.
fn bad_cell(alphabet: &Alphabet, written: &str, cell: Cell, size: usize) -> Flaw {
    let digits = alphabet.symbols.describe(size);
    let each = || marks::each(written, &alphabet.symbols, size);
    match each().find(|(digit, _)| digit.is_none()) {
        Some((_, mark))
            if alphabet.has_marks
                && (is_braced(written) || each().any(|(digit, _)| digit.is_some())) =>
        {
            Flaw::BadMark { written: mark.of(written).into(), cell, digits }
        }
        _ => Flaw::BadCell { written: written.into(), cell, digits },
    }
}

/// For a grid that has no empty cell to show its own: lists of numbers must stay numbers.
fn default_empty(text: &str, symbols: &Symbols, size: usize) -> &'static str {
    let is_list_of_numbers = text.contains([',', ';']) && !text.contains(['"', '\'']);
    match (is_list_of_numbers, symbols.read("0", size)) {
        (true, None) => "0",
        (true, Some(_)) if text.contains('[') => "null",
        _ => ".",
    }
}
