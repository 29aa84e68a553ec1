//! From the places of a grid's cells to its symbols and digits.

use super::token::Token;
use crate::sudoku::{Cell, DigitSet, Grid, Marks, Puzzle, Shape};
use crate::syntax::body::{Cells, Listed};
use crate::syntax::symbols::listed_digits;
use crate::syntax::symbols::{Decorated, is_empty_symbol};
use crate::syntax::{Body, Code, Declarations, Notation, Problem, Span, Symbols, Written, quoted};

/// The cells of a grid, in reading order.
pub struct Places {
    pub shape: Shape,
    /// With frame and labels.
    pub span: Span,
    /// `Err` holds the span of a row that couldn't be cut into cells.
    pub cells: Vec<Result<Span, Span>>,
    pub columns: Option<Vec<usize>>,
}

/// A grid, or the attempt at one, with what is wrong in it.
#[derive(Default)]
pub struct Found {
    pub grids: Vec<Written>,
    pub problems: Vec<Problem>,
}

impl Found {
    pub fn unreadable(code: Code, span: Span, marked: Span, message: String) -> Self {
        let mut found = Self::default();
        found.add_unreadable(span, Problem { code, span: marked, message });
        found
    }

    pub fn add_unreadable(&mut self, span: Span, problem: Problem) {
        self.grids.push(Written { span, body: None });
        self.problems.push(problem);
    }

    pub fn add(&mut self, text: &str, places: Places, declared: &Declarations) {
        let Places { shape, span, cells, columns } = places;
        let size = shape.size();
        let read: Vec<Span> = cells.iter().filter_map(|cell| cell.ok()).collect();
        let Some(symbols) = infer_symbols(text, &read, size, declared) else {
            let message = "this grid has neither a 0 nor a G, so it could be hexadecimal or run from 1 to G; \
                settle it with `@symbols 0123456789ABCDEF` or `@symbols 123456789ABCDEFG` above it, or with --symbols";
            let marked = Span::at(read[0].start()).cover(read[size.min(read.len()) - 1]);
            return self.add_unreadable(
                span,
                Problem { code: Code::AmbiguousLayout, span: marked, message: message.into() },
            );
        };
        let mut grid = Grid::empty(shape);
        let (mut unread, mut notation, mut empties) =
            (Vec::new(), Notation::Plain, Vec::<(&str, usize)>::new());
        for (cell, place) in shape.cells().zip(&cells) {
            let Ok(place) = *place else {
                unread.push(cell);
                continue;
            };
            let written = place.of(text);
            let symbol = Decorated::of(written).symbol;
            if let Some(digit) = symbols.read(symbol, size) {
                grid.set(cell, Some(digit));
            } else if is_empty_symbol(symbol) {
                match empties.iter_mut().find(|(symbol, _)| *symbol == written) {
                    Some((_, count)) => *count += 1,
                    None => empties.push((written, 1)),
                }
            } else if symbols == Symbols::DIGITS
                && Token::of(written, size, declared) == Token::Marks
            {
                notation = Notation::Marks;
            } else {
                unread.push(cell);
                let digits = symbols.describe(size);
                let message = format!(
                    "{} in {cell} is neither a digit ({digits}) nor an empty cell",
                    quoted(written)
                );
                self.problems.push(Problem { code: Code::BadCell, span: place, message });
            }
        }
        let usual = empties.iter().rev().max_by_key(|(_, count)| count).map(|&(symbol, _)| symbol);
        let empty = if columns.is_some() {
            " "
        } else {
            usual.unwrap_or_else(|| default_empty(span.of(text), &symbols, size))
        };
        let spans: Vec<Span> =
            cells.into_iter().map(|cell| cell.unwrap_or_else(|row| row)).collect();
        let mut puzzle = Puzzle::from(grid);
        if notation == Notation::Marks {
            puzzle = puzzle.with_marks(&marks_in(text, &spans, shape, &unread));
        }
        let in_a_run = spans
            .iter()
            .enumerate()
            .all(|(index, span)| span.len() == 1 && span.start() == spans[0].start() + index);
        let cells = match empty.as_bytes() {
            &[empty] if in_a_run && unread.is_empty() => {
                Cells::Run { start: spans[0].start() as u32, empty }
            }
            _ => Cells::Listed(Box::new(Listed {
                spans,
                empty: empty.into(),
                notation,
                unread,
                columns,
                overlays: Vec::new(),
            })),
        };
        self.grids.push(Written { span, body: Some(Body { puzzle, symbols, cells }) });
    }

    /// Adds a line of 729 characters: nine places for the candidates of each cell.
    pub fn add_candidate_places(&mut self, text: &str, span: Span) {
        let shape = Shape::CLASSIC;
        let spans: Vec<Span> = (0..81)
            .map(|index| Span::new(index * 9, index * 9 + 9).shifted(span.start()))
            .collect();
        let grid = Grid::from_fn(shape, |cell| {
            let mut digits = listed_digits(spans[shape.index(cell)].of(text));
            digits.next().filter(|_| digits.next().is_none())
        });
        let puzzle = Puzzle::from(grid).with_marks(&marks_in(text, &spans, shape, &[]));
        let empty = if span.of(text).contains('0') { "0" } else { "." }.into();
        let listed = Listed {
            spans,
            empty,
            notation: Notation::Places,
            unread: Vec::new(),
            columns: None,
            overlays: Vec::new(),
        };
        let body =
            Body { puzzle, symbols: Symbols::DIGITS, cells: Cells::Listed(Box::new(listed)) };
        self.grids.push(Written { span, body: Some(body) });
    }
}

/// The marks of each cell that lists several digits.
fn marks_in(text: &str, spans: &[Span], shape: Shape, unread: &[Cell]) -> Marks {
    Marks::from_fn(shape, |cell| {
        let listed: DigitSet = listed_digits(spans[shape.index(cell)].of(text)).collect();
        if listed.len() > 1 && !unread.contains(&cell) { listed } else { DigitSet::EMPTY }
    })
}

/// For a grid that has no empty cell to show its own: lists of numbers must stay numbers.
fn default_empty(text: &str, symbols: &Symbols, size: usize) -> &'static str {
    let numeric = text.contains([',', ';']) && !text.contains(['"', '\'']);
    match (numeric, symbols.read("0", size)) {
        (true, None) => "0",
        (true, Some(_)) if text.contains('[') => "null",
        _ => ".",
    }
}

/// `None` if there are two readings.
fn infer_symbols(
    text: &str,
    cells: &[Span],
    size: usize,
    declared: &Declarations,
) -> Option<Symbols> {
    if let Some(symbols) = declared.symbols_for(size) {
        return Some(Symbols::Declared(symbols.clone()));
    }
    let [mut empties, mut zeros, mut numbers, mut wide, mut letters, mut lowercase, mut highest] =
        [0; 7];
    for cell in cells {
        match Token::of(cell.of(text), size, declared) {
            Token::Empty => empties += 1,
            Token::Zero => zeros += 1,
            Token::Number(value) => {
                numbers += 1;
                wide += usize::from(value > 9);
                highest += usize::from(usize::from(value) == size);
            }
            // In 25×25, an x is an empty cell unless the grid is written in letters alone.
            Token::Letter(33) => empties += 1,
            Token::Letter(value) => {
                letters += 1;
                lowercase += usize::from(cell.of(text).starts_with(char::is_lowercase));
                highest += usize::from(usize::from(value) == size);
            }
            Token::Declared | Token::Marks | Token::Bad => {}
        }
    }
    let lowercase = lowercase * 2 > letters;
    if numbers == 0 && letters > if size > 9 { 0 } else { 2 } {
        return Some(Symbols::Characters { first: 10, lowercase });
    }
    if size <= 9 {
        return Some(Symbols::DIGITS);
    }
    // As a digit, 0 stands about once a row at most, and takes the place of the highest.
    let as_digit = if empties > 0 { zeros > highest } else { zeros + 1 >= size && highest <= 1 };
    let first = u8::from(!(as_digit && zeros <= size + 2));
    let touching = cells.windows(2).any(|pair| pair[0].end() == pair[1].start());
    if letters <= wide && !touching {
        return Some(Symbols::Numbers { first });
    }
    let undecided = size == 16 && letters > 0 && zeros == 0 && highest == 0;
    (!undecided).then_some(Symbols::Characters { first, lowercase })
}
