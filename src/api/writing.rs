//! Puzzles as text. Nothing is dropped to make a puzzle fit a layout.

use super::{Error, ParseError, Puzzle};
use crate::sudoku::{Budget, ClueSymmetry};
use crate::syntax::render::{self, lines_of_rules, render_puzzle, rule_lines, symbols_in};
use crate::syntax::web_link::{self, Site};
use crate::syntax::{Credit, quoted};
use std::fmt;
use std::str::FromStr;

/// A way to write a puzzle. Its text is its name in `sudoku-ls fmt --to`.
///
/// ```
/// # use sudoku_ls::Layout;
/// assert_eq!("csv".parse(), Ok(Layout::Csv));
/// assert_eq!(Layout::FPuzzles.to_string(), "f-puzzles");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// All rows on one line, without marks.
    Line,
    /// `1..4`, without marks.
    Compact,
    /// `1 . . 4`
    Spaced,
    /// `1 . | . 4`
    Framed,
    /// `│ 1 . │ . 4 │`
    Unicode,
    /// `1,0,0,4`, without marks or rules.
    Csv,
    /// `[1, 0, 0, 4],`, without marks or rules.
    Json,
    /// `| 1 |   |   | 4 |`
    Markdown,
    /// A link to SudokuPad.
    SudokuPad,
    /// A link to f-puzzles.
    FPuzzles,
}

enum Medium {
    Text(render::Layout),
    Link(Site),
}

impl Layout {
    const ALL: [Self; 10] = [
        Self::Line,
        Self::Compact,
        Self::Spaced,
        Self::Framed,
        Self::Unicode,
        Self::Csv,
        Self::Json,
        Self::Markdown,
        Self::SudokuPad,
        Self::FPuzzles,
    ];

    fn medium(self) -> Medium {
        match self {
            Self::Line => Medium::Text(render::Layout::Line),
            Self::Compact => Medium::Text(render::Layout::Compact),
            Self::Spaced => Medium::Text(render::Layout::Spaced),
            Self::Framed => Medium::Text(render::Layout::Framed),
            Self::Unicode => Medium::Text(render::Layout::Unicode),
            Self::Csv => Medium::Text(render::Layout::Csv),
            Self::Json => Medium::Text(render::Layout::Json),
            Self::Markdown => Medium::Text(render::Layout::Markdown),
            Self::SudokuPad => Medium::Link(Site::SudokuPad),
            Self::FPuzzles => Medium::Link(Site::FPuzzles),
        }
    }

    fn name(self) -> &'static str {
        match self.medium() {
            Medium::Text(layout) => layout.name(),
            Medium::Link(site) => site.name(),
        }
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL.into_iter().find(|layout| layout.name().eq_ignore_ascii_case(text)).ok_or_else(
            || {
                let names = Self::ALL.map(Self::name).join(", ");
                ParseError::of_whole(format!("{} is not one of the layouts {names}", quoted(text)))
            },
        )
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Writing.
impl Puzzle {
    /// The puzzle in a layout, with its rules above it, and without a last line end.
    ///
    /// # Errors
    ///
    /// [`Error::Unwritable`] if the layout has no room for its marks, its rules or its sections,
    /// or if the text would not parse to an equal puzzle.
    ///
    /// ```
    /// # use sudoku_ls::{Layout, Puzzle};
    /// let puzzle: Puzzle = "1....2....3....4".parse()?;
    /// assert_eq!(puzzle.to_text(Layout::Csv)?, "1,0,0,0\n0,2,0,0\n0,0,3,0\n0,0,0,4");
    /// assert!(puzzle.to_text(Layout::SudokuPad)?.starts_with("https://sudokupad.app/"));
    /// assert!(puzzle.apply(&"mark".parse()?)?.to_text(Layout::Csv).is_err());
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn to_text(&self, layout: Layout) -> Result<String, Error> {
        let layout = match layout.medium() {
            Medium::Text(layout) => layout,
            Medium::Link(site) => {
                let link = web_link::write(&self.0, &Credit::default(), site, Budget::FULL);
                return link.map_err(|refusal| Error::Unwritable { message: refusal.to_string() });
            }
        };
        let reason = if !layout.has_room_for_marks() && !self.0.marks().is_empty() {
            "has no room for pencil marks"
        } else if !layout.has_room_for_rules() && !self.head(layout).is_empty() {
            "has no room for rules, a symmetry or unusual sections"
        } else if let Some(text) = self.written_faithfully(layout) {
            return Ok(text);
        } else {
            "would not read back as this puzzle"
        };
        Err(Error::Unwritable { message: format!("the layout {} {reason}", layout.name()) })
    }

    /// Each variant rule, as a file has it. A classic puzzle has none.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let puzzle: Puzzle = "@anti-king; cage 3 r1c1 r1c2\n................".parse()?;
    /// assert_eq!(puzzle.rules(), ["@anti-king", "@cage 3 r1c1 r1c2"]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn rules(&self) -> Vec<String> {
        let written = |rule| rule_lines(rule, self.0.shape(), &self.symbols());
        self.0.rules().list().iter().map(written).collect()
    }

    /// A large grid that is nearly empty may give the reader too little to go by.
    fn written_faithfully(&self, layout: render::Layout) -> Option<String> {
        let text = self.written(layout);
        (text.parse::<Self>().as_ref() == Ok(self)).then_some(text)
    }

    fn written(&self, layout: render::Layout) -> String {
        self.head(layout) + &render_puzzle(&self.0, &self.symbols(), layout)
    }

    /// The `@` lines that stand above its grid, each with its line end.
    fn head(&self, layout: render::Layout) -> String {
        let (shape, mut lines) = (self.0.shape(), self.shape().declaration());
        if self.0.symmetry() != ClueSymmetry::None {
            lines += &format!("@symmetry {}\n", self.0.symmetry().name());
        }
        let symbols = symbols_in(layout, &self.symbols(), shape.size());
        // Among few clues, a letter could be of another alphabet.
        if symbols != self.symbols() {
            lines += &format!("@symbols {}\n", symbols.list(shape.all_digits(), ""));
        }
        lines + &lines_of_rules(self.0.rules().list(), shape, &symbols)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() && self.0.marks().is_empty() {
            return f.write_str(&self.written(render::Layout::Line));
        }
        let usual = self.written_faithfully(render::Layout::usual_for(&self.0));
        f.write_str(&usual.unwrap_or_else(|| self.written(render::Layout::Framed)))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Puzzle").field(&self.to_string()).finish()
    }
}
