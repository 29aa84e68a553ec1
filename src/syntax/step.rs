//! The steps, and how they are written.

use super::{Reference, Symbols};
use crate::sudoku::forced::Rule;
use crate::sudoku::{Axis, Move, Relabeling, Shape, Transformation, UnitKind};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
    Antidiagonal,
}

/// Numbers count from 1 and digits are text, as written: only a grid can tell if they fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Normalize {
        kind: UnitKind,
        number: usize,
        to: Option<String>,
    },
    NormalizeByAppearance,
    SwapDigits(String, String),
    Relabel(String),
    Add(Reference),
    SwapLines(Axis, usize, usize),
    SwapGroups(Axis, usize, usize),
    Groups(Axis, Vec<usize>),
    Lines(Axis, Vec<usize>),
    Transpose,
    /// Clockwise, in degrees.
    Rotate(usize),
    Mirror(Mirror),
    Fill(&'static [Rule]),
    Solve,
    From(Reference),
    Map(Reference),
    Canonical,
    Shuffle(u64),
    Minimize,
}

impl Mirror {
    pub const ALL: [Self; 3] = [Self::LeftRight, Self::TopBottom, Self::Antidiagonal];

    pub fn name(self) -> &'static str {
        ["left-right", "top-bottom", "antidiagonal"][self as usize]
    }
}

impl Step {
    pub fn line_word(axis: Axis) -> &'static str {
        ["row", "column"][axis as usize]
    }

    pub fn group_word(axis: Axis) -> &'static str {
        ["band", "stack"][axis as usize]
    }

    pub fn reference(&self) -> Option<&Reference> {
        match self {
            Self::Add(reference) | Self::From(reference) | Self::Map(reference) => Some(reference),
            _ => None,
        }
    }

    /// The elementary steps of a transformation, without any that do nothing.
    pub fn spell(transformation: &Transformation, shape: Shape, symbols: &Symbols) -> Vec<Self> {
        let from_one = |order: Vec<usize>| order.into_iter().map(|index| index + 1).collect();
        let moves = transformation.symmetry.moves(shape).into_iter().map(|step| match step {
            Move::Transpose => Self::Transpose,
            Move::Groups(axis, order) => Self::Groups(axis, from_one(order)),
            Move::Lines(axis, order) => Self::Lines(axis, from_one(order)),
        });
        let relabeling = transformation.relabeling;
        let names: Vec<_> = shape.digits().map(|d| symbols.write(relabeling.rename(d))).collect();
        let relabel = Self::Relabel(names.join(if shape.size() > 9 { "," } else { "" }));
        moves.chain((relabeling != Relabeling::identity()).then_some(relabel)).collect()
    }

    /// Steps on one line, as the parser reads them.
    pub fn join<'a>(steps: impl IntoIterator<Item = &'a Self>) -> String {
        steps.into_iter().map(Self::to_string).collect::<Vec<_>>().join("; ")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |order: &[usize]| order.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        match self {
            Self::Normalize { kind, number, to: None } => write!(f, "normalize {kind} {number}"),
            Self::Normalize { kind, number, to: Some(to) } => {
                write!(f, "normalize {kind} {number} to {to}")
            }
            Self::NormalizeByAppearance => f.write_str("normalize"),
            Self::SwapDigits(a, b) => write!(f, "swap digits {a} {b}"),
            Self::Relabel(names) => write!(f, "relabel {names}"),
            Self::Add(reference) => write!(f, "add {reference}"),
            Self::SwapLines(axis, a, b) => write!(f, "swap {}s {a} {b}", Self::line_word(*axis)),
            Self::SwapGroups(axis, a, b) => write!(f, "swap {}s {a} {b}", Self::group_word(*axis)),
            Self::Groups(axis, order) => write!(f, "{}s {}", Self::group_word(*axis), list(order)),
            Self::Lines(axis, order) => write!(f, "{}s {}", Self::line_word(*axis), list(order)),
            Self::Transpose => f.write_str("transpose"),
            Self::Rotate(degrees) => write!(f, "rotate {degrees}"),
            Self::Mirror(mirror) => write!(f, "mirror {}", mirror.name()),
            Self::Fill([Rule::Cells]) => f.write_str("fill cells"),
            Self::Fill([Rule::Sections]) => f.write_str("fill sections"),
            Self::Fill(_) => f.write_str("fill"),
            Self::Solve => f.write_str("solve"),
            Self::From(reference) => write!(f, "from {reference}"),
            Self::Map(reference) => write!(f, "map {reference}"),
            Self::Canonical => f.write_str("canonical"),
            Self::Shuffle(seed) => write!(f, "shuffle {seed}"),
            Self::Minimize => f.write_str("minimize"),
        }
    }
}
