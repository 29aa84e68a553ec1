//! Why text that was meant as a grid can't be read, and the sentence for each cause.

use crate::sudoku::Cell;
use crate::syntax::error::SIZE_LIST;
use crate::syntax::{Code, Problem, Span, counted, quoted};
use thiserror::Error;

/// Rows count from 1 here.
#[derive(Debug, Error)]
pub enum Flaw {
    #[error("{} in {cell} is neither a digit ({digits}) nor an empty cell", quoted(written))]
    BadCell { written: String, cell: Cell, digits: String },
    #[error("the mark {} in {cell} is not one of the digits {digits}", quoted(written))]
    BadMark { written: String, cell: Cell, digits: String },
    #[error("{} stands between the rows of a grid, and is neither a row nor a rule", quoted(.0))]
    Stray(String),
    #[error("{} is not a {what} from {first} to {last}", quoted(written))]
    OutOfRange { written: String, what: &'static str, first: usize, last: usize },
    #[error("{0} is listed twice")]
    ListedTwice(Cell),

    #[error("row {row} has {}, not {size}", counted(*count, "cell"))]
    RowLength { row: usize, count: usize, size: usize },
    #[error("row {row} has {}, not {size}", counted(*count, "field"))]
    FieldCount { row: usize, count: usize, size: usize },
    #[error("row {row} doesn't line up with the other rows")]
    OutOfLine { row: usize },
    #[error("this line has {}, not {}", counted(*count, "cell"), size * size)]
    LineLength { count: usize, size: usize },
    #[error("this line has the {} cells of a grid, but one is neither a digit nor empty", size * size)]
    LineWithSlip { size: usize },
    #[error("this line is not a row, a column and a digit, as those around it are")]
    NoTriple,
    #[error("these {rows} rows of {size} cells are not a grid: their digits go beyond {size}")]
    DigitsBeyond { rows: usize, size: usize },
    #[error("these {rows} rows have {width} cells each, but a row has {SIZE_LIST}")]
    NoSuchSize { rows: usize, width: usize },
    #[error("these {rows} lines look like rows, but differ in length; a row has {SIZE_LIST} cells")]
    Ragged { rows: usize },
    #[error("a row of a cell map has {SIZE_LIST} cells, not {0}")]
    MapRowLength(usize),

    #[error("this grid has {}, not {size}", counted(*rows, "row"))]
    RowCount { rows: usize, size: usize },
    #[error(
        "these {rows} rows don't make whole grids of {size}; \
         blank lines between the grids would show which is off"
    )]
    NoWholeGrids { rows: usize, size: usize },
    #[error("these lines hold {count} cells, one each, not {}", size * size)]
    CellCount { count: usize, size: usize },
    #[error(
        "these {lines} lines hold {count} cells, but not as rows of {size}; \
         a grid stands on one line, or has a line for each row"
    )]
    Scattered { lines: usize, count: usize, size: usize },
    #[error(
        "each cell here is a {side}×{side} box of pencil marks, which can't be read; \
         write a cell's marks side by side, as in `124`"
    )]
    MarkBoxes { side: usize },
    #[error("this cell map has {}, not {size}", counted(*rows, "row"))]
    MapRowCount { rows: usize, size: usize },

    #[error("{} is not a cell from r1c1 to r{size}c{size}", quoted(written))]
    NoCellName { written: String, size: usize },

    #[error(
        "this grid has neither a 0 nor a G, so it could be hexadecimal or run from 1 to G; \
         settle it with `@symbols 0123456789ABCDEF` or `@symbols 123456789ABCDEFG` above it, \
         or with --symbols"
    )]
    NeitherZeroNorG,
    #[error(
        "these lines could be one {large}×{large} grid or {} {small}×{small} grids; \
         settle it with `@size {large}` or `@size {small}` above them, or with --size",
        in_words(large * large / (small * small))
    )]
    LargeOrSmall { large: usize, small: usize },
    #[error(
        "an empty row at each end leaves open where this grid starts; remove the one that is not a row"
    )]
    EmptyRowAtEachEnd,
    #[error(
        "the digits of this grid could stand in more than one column; \
         write `.` in its empty cells, or draw its frame"
    )]
    ColumnsUnclear,
    #[error(
        "a 0 in these triples could be an empty cell or the first digit; \
         remove those lines, or settle it with `@symbols` above them, or with --symbols"
    )]
    ZeroInTriples,
    #[error("these cells are grouped by {}, and only rows can be read", quoted(.0))]
    NotGroupedInRows(String),

    #[error("this line is longer than the limit of 1 MiB, and is not read")]
    LineTooLong,
}

impl Flaw {
    pub fn at(self, span: Span) -> Problem {
        Problem { code: self.code(), span, message: self.to_string() }
    }

    fn code(&self) -> Code {
        use Flaw::*;
        match self {
            BadCell { .. }
            | BadMark { .. }
            | LineWithSlip { .. }
            | Stray(_)
            | OutOfRange { .. }
            | ListedTwice(_) => Code::BadCell,
            RowLength { .. }
            | FieldCount { .. }
            | OutOfLine { .. }
            | LineLength { .. }
            | NoTriple
            | DigitsBeyond { .. }
            | NoSuchSize { .. }
            | Ragged { .. }
            | Scattered { .. }
            | MapRowLength(_) => Code::RowLength,
            RowCount { .. }
            | MarkBoxes { .. }
            | NoWholeGrids { .. }
            | CellCount { .. }
            | MapRowCount { .. } => Code::RowCount,
            NoCellName { .. } => Code::BadMap,
            NeitherZeroNorG
            | LargeOrSmall { .. }
            | EmptyRowAtEachEnd
            | ColumnsUnclear
            | ZeroInTriples
            | NotGroupedInRows(_) => Code::AmbiguousLayout,
            LineTooLong => Code::Limit,
        }
    }
}

/// A count in digits would run into the size after it: "16 4×4 grids".
fn in_words(count: usize) -> &'static str {
    match count {
        4 => "four",
        9 => "nine",
        16 => "sixteen",
        _ => "several",
    }
}
