//! How a kind of rule says what it looks like: in a few motifs, which name cells and no lengths.
//!
//! `drawing` finds room for them and turns them into shapes, and a board in text has characters
//! for each. So neither knows a kind of rule.

use crate::sudoku::{Cell, Digit};
use serde::Serialize;

/// What a shape is drawn in. Each surface has its own colour for each, to suit its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    /// That of the digits.
    Text,
    /// That of the background.
    Paper,
    /// These two are the same on any background.
    White,
    Black,
    /// Greys, from the one nearest to the text to the one nearest to the paper.
    Charcoal,
    Steel,
    Silver,
    Grey,
    Pale,
    /// Light enough for digits to be read on them.
    Purple,
    Green,
    Blue,
    Orange,
    /// For thin lines.
    Teal,
    Sky,
    /// Washes, through which what is below them shows.
    Sand,
    Rose,
    Mint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Motif {
    /// A thick border, in place of that of a section.
    Region(Vec<Cell>),
    /// A dashed border, with a number in its corner.
    Cage {
        cells: Vec<Cell>,
        number: Option<u32>,
    },
    Shade {
        cells: Vec<Cell>,
        ink: Ink,
    },
    /// A thin line from one corner of the grid to the opposite one, over these cells.
    Slash {
        cells: Vec<Cell>,
        ink: Ink,
    },
    Line(Line),
    /// Behind the digits of a cell, or of a straight run of cells.
    Spot {
        cells: Vec<Cell>,
        form: Form,
        ink: Ink,
    },
    /// On the side that two cells share.
    Sign {
        cells: [Cell; 2],
        symbol: Symbol,
    },
    /// On the corner that four cells share.
    Corner {
        cells: Vec<Cell>,
        digits: Vec<Digit>,
    },
    Outside(Outside),
    /// Words beside the grid, for what has no shape.
    Note(String),
}

/// Through the middles of its cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub ink: Ink,
    pub weight: Weight,
    /// Whether it ends as an arrow does.
    pub has_head: bool,
    /// A few characters to write on it.
    pub label: Option<String>,
}

/// A thinner line lies on top of a thicker one, so that both show where they share their way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Hair,
    Light,
    Medium,
    Bold,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Hollow. The lines of its rule end at it.
    Ring,
    Disc,
    /// A disc that is smaller, and so shows on top of one.
    Bulb,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Dot(Ink),
    Letter(char),
    /// Points at the second cell.
    Chevron,
}

/// A number beyond the edge of the grid, for a row, a column or a diagonal.
#[derive(Clone, Debug, PartialEq)]
pub struct Outside {
    /// From the number onward.
    pub cells: Vec<Cell>,
    /// From one cell to the next, in rows and columns.
    pub step: (isize, isize),
    pub number: u32,
}

impl Ink {
    pub fn is_wash(self) -> bool {
        matches!(self, Self::Sand | Self::Rose | Self::Mint)
    }
}

impl Line {
    pub fn new(cells: &[Cell], ink: Ink, weight: Weight) -> Self {
        Self { cells: cells.to_vec(), ink, weight, has_head: false, label: None }
    }
}

impl Motif {
    pub fn line(cells: &[Cell], ink: Ink, weight: Weight) -> Self {
        Self::Line(Line::new(cells, ink, weight))
    }

    pub fn spot(cell: Cell, form: Form, ink: Ink) -> Self {
        Self::Spot { cells: vec![cell], form, ink }
    }
}

impl Outside {
    /// The row and the column of the number, of which one at least is off the grid.
    pub fn place(&self) -> (isize, isize) {
        let (first, (down, right)) = (self.cells[0], self.step);
        (first.row() as isize - down, first.column() as isize - right)
    }

    pub fn is_diagonal(&self) -> bool {
        self.step.0 != 0 && self.step.1 != 0
    }

    /// The same clue at the other end of its cells.
    pub fn reversed(&self) -> Self {
        let cells = self.cells.iter().rev().copied().collect();
        Self { cells, step: (-self.step.0, -self.step.1), number: self.number }
    }
}

/// Whether each of the cells touches all the others.
pub fn share_a_corner(cells: &[Cell]) -> bool {
    cells.iter().all(|a| cells.iter().all(|b| a == b || a.touches(*b)))
}

/// The groups of cells that hang together by their sides, each in reading order.
pub fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let (mut rest, mut pieces) = (cells.to_vec(), Vec::new());
    while let Some(first) = rest.pop() {
        let (mut piece, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            reached.extend(rest.extract_if(.., |other| other.is_beside(cell)));
            piece.push(cell);
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces.sort_unstable();
    pieces
}
