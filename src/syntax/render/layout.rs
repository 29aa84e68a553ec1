//! The layouts that have names, as `fmt --to` and the Convert actions offer them.

use crate::sudoku::Puzzle;
use crate::syntax::Body;

/// Each with the first row of a 4×4 grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `1..4`, and the other rows on the same line.
    Line,
    /// `1..4`
    Compact,
    /// `1 . . 4`
    Spaced,
    /// `1 . | . 4`
    Framed,
    /// `│ 1 . │ . 4 │`
    Unicode,
    /// `1,0,0,4`
    Csv,
    /// `[1, 0, 0, 4],`
    Json,
    /// `| 1 |   |   | 4 |`
    Markdown,
}

impl Layout {
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Compact,
        Self::Spaced,
        Self::Framed,
        Self::Unicode,
        Self::Csv,
        Self::Json,
        Self::Markdown,
    ];

    /// For a new grid. A frame would draw sections that a jigsaw doesn't have.
    pub fn usual_for(puzzle: &Puzzle) -> Self {
        if puzzle.scene().is_jigsaw() { Self::Spaced } else { Self::Framed }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Compact => "compact",
            Self::Spaced => "spaced",
            Self::Framed => "framed",
            Self::Unicode => "unicode",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Markdown => "markdown",
        }
    }

    /// The others are for programs that expect one digit a cell.
    pub fn has_room_for_marks(self) -> bool {
        matches!(self, Self::Spaced | Self::Framed | Self::Unicode | Self::Markdown)
    }

    /// The others are for programs that would stumble over an `@` line.
    pub fn has_room_for_rules(self) -> bool {
        !matches!(self, Self::Csv | Self::Json)
    }

    /// The named layout that is most like a grid's own, going by its first row.
    pub fn nearest(text: &str, body: &Body) -> Self {
        if body.web_link().is_some() {
            return Self::Framed;
        }
        if !body.has_row_lines(text) {
            return Self::Line;
        }
        let row = body.row_span(0).of(text);
        let line = body.row_span(0).whole_lines(text).of(text);
        let cells = body.shape().size();
        let gaps = cells - 1;
        if line.contains(']') {
            Self::Json
        } else if row.contains([',', ';', '\t']) {
            Self::Csv
        } else if row.contains(['│', '┃', '║']) {
            Self::Unicode
        } else if row.matches('|').count() == gaps {
            Self::Markdown
        } else if row.contains(['|', '!']) {
            Self::Framed
        } else if row.chars().count() < cells + gaps {
            Self::Compact
        } else {
            Self::Spaced
        }
    }
}
