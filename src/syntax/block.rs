//! What the reader finds. Spans count from the start of their block.

use super::{Code, Context, Reference, Referent, Span, Step, Symbols, Target};
use crate::sudoku::{Cell, Grid, Shape};

/// A stretch of text with at most one grid (or one line of grids, or one cell map), the titles
/// and comments above it, and the `@` lines that belong to it. A text is a list of blocks.
#[derive(Debug, PartialEq)]
pub struct Block {
    pub text: Box<str>,
    pub grids: Box<[Written]>,
    /// Boxed, since most blocks of a collection have none.
    pub(super) head: Option<Box<Head>>,
    /// What the text above had settled when this block began.
    pub context: Context,
}

/// All that a block holds besides grids. Name and steps belong to its first grid.
#[derive(Debug, Default, PartialEq)]
pub struct Head {
    pub name: Option<Name>,
    pub recipe: Option<Script>,
    pub pending: Option<Script>,
    pub givens: Option<Reference>,
    pub map: Option<WrittenMap>,
    pub problems: Vec<Problem>,
    /// Every `@` line, without its comment.
    pub directives: Vec<Span>,
}

#[derive(Debug, PartialEq)]
pub struct Name {
    pub text: Box<str>,
    pub span: Span,
}

/// Steps, and the lines that they stand on.
#[derive(Debug, Default, PartialEq)]
pub struct Script {
    pub steps: Vec<(Step, Span)>,
    /// Each with its line end.
    pub lines: Vec<Span>,
    /// Whether a step couldn't be parsed, so that the others must not run.
    pub broken: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub code: Code,
    pub span: Span,
    pub message: String,
}

#[derive(Debug, PartialEq)]
pub struct WrittenMap {
    pub span: Span,
    /// The shape, and the cell named in each place; `None` if the map can't be read.
    pub places: Option<(Shape, Vec<(Cell, Span)>)>,
}

/// Text that is a grid, or was meant as one.
#[derive(Debug, PartialEq)]
pub struct Written {
    /// With its frame and labels.
    pub span: Span,
    /// `None` if not even the places of its cells are known.
    pub body: Option<Body>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Plain,
    /// A cell lists its candidates: `236`.
    Marks,
    /// A cell has a place for each candidate: `023006000`.
    Places,
}

#[derive(Debug, PartialEq)]
pub struct Body {
    /// Cells that can't be read are empty here.
    pub grid: Grid,
    pub symbols: Symbols,
    pub(super) cells: Cells,
}

#[derive(Debug, PartialEq)]
pub(super) enum Cells {
    /// One byte a cell from `start` on, as in a collection.
    Run {
        start: u32,
        empty: u8,
    },
    Listed(Box<Listed>),
}

#[derive(Debug, PartialEq)]
pub(super) struct Listed {
    /// The cells of a row that can't be read all have the span of that row.
    pub spans: Vec<Span>,
    pub empty: Box<str>,
    pub notation: Notation,
    pub unread: Vec<Cell>,
    /// Where spaces are empty cells: the character column of each column of cells.
    pub columns: Option<Vec<usize>>,
    /// SadMan's `[PencilMarks]` and `[Colours]`: a text for each cell, and whether it lists digits.
    pub overlays: Vec<(Vec<Span>, bool)>,
}

impl Block {
    pub fn head(&self) -> &Head {
        static NONE: Head = Head {
            name: None,
            recipe: None,
            pending: None,
            givens: None,
            map: None,
            problems: Vec::new(),
            directives: Vec::new(),
        };
        self.head.as_deref().unwrap_or(&NONE)
    }

    pub fn name(&self) -> Option<&str> {
        self.head().name.as_ref().map(|name| &*name.text)
    }

    /// How many positions the block takes: a recipe has one even before its grid is written.
    pub fn entry_count(&self) -> usize {
        self.grids.len().max(usize::from(self.head().recipe.is_some()))
    }

    pub fn body(&self, index: usize) -> Option<&Body> {
        self.grids.get(index)?.body.as_ref()
    }

    /// The body of a grid that was read whole.
    pub fn intact(&self, index: usize) -> Option<&Body> {
        self.body(index).filter(|body| body.is_intact())
    }

    /// Why a grid can't be read.
    pub fn problem_of(&self, index: usize) -> Option<&Problem> {
        let span = self.grids.get(index)?.span;
        self.head().problems.iter().find(|problem| span.touches(problem.span.start()))
    }

    /// Whether the block starts a line that is too long to be read.
    pub fn is_past_limit(&self) -> bool {
        self.head().problems.iter().any(|problem| problem.code == Code::Limit)
    }

    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.head().recipe.iter().chain(&self.head().pending)
    }

    /// Every reference that is written in the block, and what it should name.
    pub fn references(&self) -> impl Iterator<Item = (&Reference, Referent)> {
        let givens = self.head().givens.iter().map(|reference| (reference, Referent::Grid));
        self.scripts().flat_map(Script::references).chain(givens)
    }

    /// The puzzle that the grid is an attempt at. SadMan's `[State]` needs no `@givens`.
    pub fn givens_reference(&self) -> Option<Reference> {
        match (&self.head().givens, self.name()) {
            (Some(written), _) => Some(written.clone()),
            (None, Some("State")) => Some(Reference::to(Target::Name("Puzzle".into()))),
            (None, _) => None,
        }
    }

    /// Whether the block has anything that must be resolved or run.
    pub fn is_linked(&self) -> bool {
        self.scripts().next().is_some() || self.givens_reference().is_some()
    }

    /// An entry with its name and `@` lines; or the cell map.
    pub fn extent(&self, index: usize) -> Option<Span> {
        let head = self.head();
        let name = head.name.as_ref().map(|name| name.span.whole_lines(&self.text));
        let steps = self.scripts().map(Script::span).chain(head.givens.as_ref().map(|r| r.span));
        let around = name.into_iter().chain(steps.map(|span| span.whole_lines(&self.text)));
        let own =
            self.grids.get(index).map(|grid| grid.span).or(head.map.as_ref().map(|map| map.span));
        around.filter(|_| index == 0).chain(own).reduce(Span::cover)
    }

    /// Where a link to an entry leads: its name, or else its first row.
    pub fn anchor(&self, index: usize) -> Span {
        let name = self.head().name.as_ref().filter(|_| index == 0).map(|name| name.span);
        let first_row = || self.body(index).map(|body| body.row_span(0));
        name.or_else(first_row).or_else(|| self.extent(index)).unwrap_or_default()
    }

    /// The block's own line end, or else LF.
    pub fn line_end(&self) -> &'static str {
        super::line_end(&self.text).unwrap_or("\n")
    }
}

impl Script {
    /// The steps without their places.
    pub fn plain_steps(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().map(|(step, _)| step)
    }

    pub fn references(&self) -> impl Iterator<Item = (&Reference, Referent)> {
        self.plain_steps().filter_map(Step::reference)
    }

    /// From the first step to the last.
    pub fn span(&self) -> Span {
        let steps = self.steps.iter().map(|&(_, span)| span).reduce(Span::cover);
        steps.unwrap_or_else(|| Span::at(self.lines.first().map_or(0, |line| line.start())))
    }
}

impl Body {
    pub(super) fn listed(&self) -> Option<&Listed> {
        match &self.cells {
            Cells::Run { .. } => None,
            Cells::Listed(listed) => Some(listed),
        }
    }

    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    pub fn span(&self, cell: Cell) -> Span {
        let index = self.shape().index(cell);
        match &self.cells {
            Cells::Run { start, .. } => Span::new(index, index + 1).shifted(*start as usize),
            Cells::Listed(listed) => listed.spans[index],
        }
    }

    pub fn row_span(&self, row: usize) -> Span {
        self.span(Cell::new(row, 0)).cover(self.span(Cell::new(row, self.shape().size() - 1)))
    }

    /// From the first cell to the last.
    pub fn cells_span(&self) -> Span {
        self.row_span(0).cover(self.row_span(self.shape().size() - 1))
    }

    pub fn is_read(&self, cell: Cell) -> bool {
        self.listed().is_none_or(|listed| listed.unread.binary_search(&cell).is_err())
    }

    pub fn is_intact(&self) -> bool {
        self.listed().is_none_or(|listed| listed.unread.is_empty())
    }

    pub fn notation(&self) -> Notation {
        self.listed().map_or(Notation::Plain, |listed| listed.notation)
    }

    /// Whether the text holds more about the cells than their digits.
    pub fn has_marks(&self) -> bool {
        self.notation() != Notation::Plain || self.listed().is_some_and(|l| !l.overlays.is_empty())
    }

    /// What this grid writes for an empty cell.
    pub fn empty_symbol(&self) -> &str {
        match &self.cells {
            Cells::Run { empty, .. } => str::from_utf8(std::slice::from_ref(empty)).unwrap_or("."),
            Cells::Listed(listed) => &listed.empty,
        }
    }

    /// Whether each row has a line to itself.
    pub fn has_row_lines(&self, text: &str) -> bool {
        let first = self.row_span(0);
        first.whole_lines(text) == Span::at(first.start()).whole_lines(text)
            && first.whole_lines(text) != self.row_span(1).whole_lines(text)
    }

    /// The cell under a cursor, or else the one that ends there.
    pub fn cell_at(&self, offset: usize) -> Option<Cell> {
        let touched = self.shape().cells().filter(|&cell| self.span(cell).touches(offset));
        touched.filter(|&cell| self.is_read(cell)).last()
    }

    /// The nearest cell on the cursor's line.
    pub fn cell_near(&self, text: &str, offset: usize) -> Option<Cell> {
        self.cell_at(offset).or_else(|| {
            let line = Span::at(offset).whole_lines(text);
            let cells = self.shape().cells().filter(|&cell| self.is_read(cell));
            let on_line = cells.filter(|&cell| line.touches(self.span(cell).start()));
            on_line.min_by_key(|&cell| self.span(cell).distance(offset))
        })
    }
}
