//! The steps as values, and how each is written.

use crate::sudoku::forced::FillRule;
use crate::sudoku::{Axis, Cell, Digit, Move, Relabeling, Shape, Transformation, UnitKind};
use crate::syntax::{Reference, Referent, Symbols};
use std::fmt;

/// Numbers count from 1 and digits are text, as written: only a grid can tell if they fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Normalize { kind: UnitKind, number: usize, to: Option<String> },
    NormalizeByAppearance,
    SwapDigits(String, String),
    Relabel(String),
    Add(Reference),
    Rearrange(Rearrangement),
    Fill(&'static [FillRule]),
    Solve,
    From(Reference),
    Map(Reference),
    Canonical,
    Shuffle { seed: u64 },
    Minimize,
    Mark,
    MarkTrue,
    Unmark,
    Eliminate { digits: String, cells: Vec<CellName> },
    Place { digit: String, cell: CellName },
    Deduce,
}

/// `r4c7`. Both numbers count from 1, and need not be in any grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName {
    pub row: usize,
    pub column: usize,
}

impl CellName {
    pub fn parse(word: &str) -> Option<Self> {
        let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        // `parse` alone would also take `+7`.
        let number = |text: &str| if text.starts_with('+') { None } else { text.parse().ok() };
        Some(Self { row: number(row)?, column: number(column)? })
    }
}

impl From<Cell> for CellName {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() + 1, column: cell.column() + 1 }
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

/// A step that only moves cells. A line is a row or a column, and a group a band or a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rearrangement {
    SwapLines(Axis, usize, usize),
    SwapGroups(Axis, usize, usize),
    Lines(Axis, Vec<usize>),
    Groups(Axis, Vec<usize>),
    Transpose,
    /// Clockwise, by 90, 180 or 270.
    Rotate {
        degrees: usize,
    },
    Mirror(Mirror),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
    Antidiagonal,
}

impl Mirror {
    pub const ALL: [Self; 3] = [Self::LeftRight, Self::TopBottom, Self::Antidiagonal];
    pub const NAMES: [&str; 3] = ["left-right", "top-bottom", "antidiagonal"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Step {
    pub fn group_word(axis: Axis) -> &'static str {
        match axis {
            Axis::Rows => "band",
            Axis::Columns => "stack",
        }
    }

    /// The step's reference, and what that should name.
    pub fn reference(&self) -> Option<(&Reference, Referent)> {
        match self {
            Self::Add(reference) | Self::From(reference) => Some((reference, Referent::Grid)),
            Self::Map(reference) => Some((reference, Referent::Map)),
            _ => None,
        }
    }

    /// Whether it is there for what it does to pencil marks.
    pub fn is_about_marks(&self) -> bool {
        matches!(
            self,
            Self::Mark | Self::MarkTrue | Self::Unmark | Self::Eliminate { .. } | Self::Deduce
        )
    }

    /// Whether it leaves every cell where it is, and every digit its name.
    pub fn keeps_places(&self) -> bool {
        self.is_about_marks()
            || matches!(self, Self::Fill(_) | Self::Solve | Self::Minimize | Self::Place { .. })
    }

    /// The elementary steps of a transformation, without any that do nothing.
    pub fn spell(transformation: &Transformation, shape: Shape, symbols: &Symbols) -> Vec<Self> {
        let Transformation { symmetry, relabeling } = transformation;
        let moves = symmetry.moves(shape).into_iter();
        let mut steps: Vec<Self> = moves.map(|one| Self::Rearrange(one.into())).collect();
        if *relabeling != Relabeling::identity() {
            let names = shape.digits().map(|digit| relabeling.rename(digit));
            steps.push(Self::Relabel(Self::digit_order(names, shape, symbols)));
        }
        steps
    }

    /// Digits as `relabel` and `normalize … to` take them: `213465`, or `2,1,…,12`.
    pub fn digit_order(
        digits: impl IntoIterator<Item = Digit>,
        shape: Shape,
        symbols: &Symbols,
    ) -> String {
        let written: Vec<String> = digits.into_iter().map(|digit| symbols.write(digit)).collect();
        written.join(if shape.size() > 9 { "," } else { "" })
    }

    /// Steps on one line, as the parser reads them.
    pub fn join<'a>(steps: impl IntoIterator<Item = &'a Self>) -> String {
        steps.into_iter().map(Self::to_string).collect::<Vec<_>>().join("; ")
    }
}

impl From<Rearrangement> for Step {
    fn from(rearrangement: Rearrangement) -> Self {
        Self::Rearrange(rearrangement)
    }
}

impl From<Move> for Rearrangement {
    fn from(elementary: Move) -> Self {
        let from_one = |order: Vec<usize>| order.into_iter().map(|index| index + 1).collect();
        match elementary {
            Move::Transpose => Self::Transpose,
            Move::Groups(axis, order) => Self::Groups(axis, from_one(order)),
            Move::Lines(axis, order) => Self::Lines(axis, from_one(order)),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Normalize { kind, number, to: None } => write!(f, "normalize {kind} {number}"),
            Self::Normalize { kind, number, to: Some(to) } => {
                write!(f, "normalize {kind} {number} to {to}")
            }
            Self::NormalizeByAppearance => f.write_str("normalize"),
            Self::SwapDigits(a, b) => write!(f, "swap digits {a} {b}"),
            Self::Relabel(names) => write!(f, "relabel {names}"),
            Self::Add(reference) => write!(f, "add {reference}"),
            Self::Rearrange(rearrangement) => rearrangement.fmt(f),
            Self::Fill([FillRule::Cells]) => f.write_str("fill cells"),
            Self::Fill([FillRule::SECTIONS]) => f.write_str("fill sections"),
            Self::Fill(FillRule::SINGLES) => f.write_str("fill singles"),
            Self::Fill(_) => f.write_str("fill"),
            Self::Solve => f.write_str("solve"),
            Self::From(reference) => write!(f, "from {reference}"),
            Self::Map(reference) => write!(f, "map {reference}"),
            Self::Canonical => f.write_str("canonical"),
            Self::Shuffle { seed } => write!(f, "shuffle {seed}"),
            Self::Minimize => f.write_str("minimize"),
            Self::Mark => f.write_str("mark"),
            Self::MarkTrue => f.write_str("mark true"),
            Self::Unmark => f.write_str("unmark"),
            Self::Eliminate { digits, cells } => {
                write!(f, "eliminate {digits}")?;
                cells.iter().try_for_each(|cell| write!(f, " {cell}"))
            }
            Self::Place { digit, cell } => write!(f, "place {digit} {cell}"),
            Self::Deduce => f.write_str("deduce"),
        }
    }
}

impl fmt::Display for Rearrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |order: &[usize]| order.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        match self {
            Self::SwapLines(axis, a, b) => write!(f, "swap {}s {a} {b}", axis.line_name()),
            Self::SwapGroups(axis, a, b) => write!(f, "swap {}s {a} {b}", Step::group_word(*axis)),
            Self::Lines(axis, order) => write!(f, "{}s {}", axis.line_name(), list(order)),
            Self::Groups(axis, order) => write!(f, "{}s {}", Step::group_word(*axis), list(order)),
            Self::Transpose => f.write_str("transpose"),
            Self::Rotate { degrees } => write!(f, "rotate {degrees}"),
            Self::Mirror(mirror) => write!(f, "mirror {}", mirror.name()),
        }
    }
}
