//! A line as one dialect has cut it, and how well it fits.

use crate::syntax::Span;
use crate::syntax::read::line::Line;

/// A line with no more characters than this is a slip of the finger, or a title such as `17`.
pub const LONGEST_SLIP: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Row,
    /// A row that could as well be a title or a name: `Puzzle 1024`, `1.12.2024`, `[_3__]`.
    Doubtful,
    /// An empty row that could as well be a rule or a blank line: `---------`, `,,,,,,,,`.
    Hollow,
    /// A row with a bad cell, or with too few or too many.
    Damaged,
    /// A character or two, or a rule with a typo.
    Slip,
    /// Prose: a title, or a row that is being typed.
    Odd,
    Blank,
    Rule,
    Comment,
    /// A name, an `@` line or a code fence, which no grid reaches across.
    Boundary,
}

pub struct Row<'a> {
    pub line: Line<'a>,
    pub fit: Fit,
    pub cells: Vec<Span>,
    pub label: Option<Span>,
    pub has_leading_words: bool,
}

impl<'a> Row<'a> {
    pub fn texts(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().map(|cell| cell.of(self.line.source))
    }

    /// What stands between the cells.
    pub fn gaps(&self) -> impl Iterator<Item = &'a str> {
        self.cells
            .windows(2)
            .map(|pair| Span::new(pair[0].end(), pair[1].start()).of(self.line.source))
    }

    /// The first punctuation between its cells.
    pub fn separator(&self) -> Option<&'a str> {
        self.gaps().map(str::trim).find(|gap| !gap.is_empty())
    }

    /// Where each cell starts in its line.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().map(|cell| cell.start() - self.line.span.start())
    }

    pub fn label(&self) -> &'a str {
        self.label.map_or("", |label| label.of(self.line.source))
    }

    /// From the first cell to the last; or else the line.
    pub fn span(&self) -> Span {
        match (self.cells.first(), self.cells.last()) {
            (Some(first), Some(last)) => first.cover(*last),
            _ => self.line.span,
        }
    }

    /// Whether its length is off by more than a typo.
    pub fn is_far_from(&self, size: usize) -> bool {
        !self.cells.is_empty() && self.cells.len().abs_diff(size) > LONGEST_SLIP
    }

    /// Whether a typo has taken the place of the line end between two rows.
    pub fn is_two_rows(&self, size: usize) -> bool {
        self.fit == Fit::Damaged && self.cells.len().abs_diff(2 * size) <= 1
    }

    /// What a hollow row is made of: `-`, or nothing.
    pub fn stroke(&self) -> &'a str {
        self.texts().next().unwrap_or_default().trim()
    }

    /// Whether people draw a hollow line like this one around grids. `____` and `-,-,-,-`
    /// are only ever rows.
    pub fn may_be_border(&self) -> bool {
        let text = self.line.content_text().trim();
        match self.stroke() {
            "" => true,
            "-" | "--" | "–" => !text.contains([',', ';', '\t']),
            _ => false,
        }
    }
}
