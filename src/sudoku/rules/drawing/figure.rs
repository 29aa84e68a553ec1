//! The three kinds of shape. Lengths are in cells, from the top left corner of the grid.

use crate::sudoku::Cell;
use crate::sudoku::rules::motif::Ink;
use serde::{Serialize, Serializer};

/// Of a character in a label, for each unit of its size. Digits of common fonts are narrower.
const CHARACTER_WIDTH: f64 = 0.64;
/// Of the border of a box, and of other fine lines.
pub const FINE: f64 = 0.028;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
pub enum Figure {
    /// With round ends and corners. `dash` is the length of a dash and that of a gap.
    Line { points: Vec<Point>, ink: Ink, width: f64, dash: Option<[f64; 2]> },
    /// A rectangle, which the radius of its corners can make a circle or a pill.
    Box { from: Point, to: Point, radius: f64, fill: Option<Ink>, border: Option<Border> },
    /// One line of text, with its middle at the point. `size` is that of its font.
    Label { at: Point, text: String, size: f64, ink: Ink },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Border {
    pub ink: Ink,
    pub width: f64,
}

/// Shapes from the lowest to the highest, each list above the one before it.
#[derive(Default)]
pub struct Layers {
    /// Areas of colour and lines, in any order: the narrowest will come out on top.
    pub colours: Vec<Figure>,
    /// Still below the grid and its digits.
    pub outlines: Vec<Figure>,
    pub over: Vec<Figure>,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn middle_of(cell: Cell) -> Self {
        Self::new(cell.column() as f64 + 0.5, cell.row() as f64 + 0.5)
    }

    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// Moved along a direction, and then at a right angle to it.
    pub fn moved(self, direction: Self, forward: f64, sideways: f64) -> Self {
        let Self { x, y } = direction;
        self.shifted(x * forward - y * sideways, y * forward + x * sideways)
    }

    pub fn halfway_to(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// Of length 1, unless the two points are the same.
    pub fn direction_to(self, other: Self) -> Self {
        let length = self.distance_to(other).max(f64::EPSILON);
        Self::new((other.x - self.x) / length, (other.y - self.y) / length)
    }
}

impl Serialize for Point {
    /// As `[x, y]`, to a thousandth of a cell.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].map(|length| (length * 1000.0).round() / 1000.0).serialize(serializer)
    }
}

impl Figure {
    pub fn solid(points: Vec<Point>, ink: Ink, width: f64) -> Self {
        Self::Line { points, ink, width, dash: None }
    }

    pub fn rectangle(middle: Point, width: f64, height: f64, fill: Ink) -> Self {
        let corner = |side: f64| middle.shifted(side * width / 2.0, side * height / 2.0);
        Self::Box {
            from: corner(-1.0),
            to: corner(1.0),
            radius: 0.0,
            fill: Some(fill),
            border: None,
        }
    }

    /// All that is within the radius of a level or upright stretch, from its top or left end.
    pub fn pill(ends: [Point; 2], radius: f64, fill: Option<Ink>, border: Option<Border>) -> Self {
        let (from, to) = (ends[0].shifted(-radius, -radius), ends[1].shifted(radius, radius));
        Self::Box { from, to, radius, fill, border }
    }

    /// With a fine border in the ink of the text.
    pub fn bordered_circle(middle: Point, radius: f64, fill: Ink) -> Self {
        Self::pill([middle; 2], radius, Some(fill), Some(Border { ink: Ink::Text, width: FINE }))
    }

    /// Two strokes that meet at the tip.
    pub fn chevron(tip: Point, direction: Point, length: f64, ink: Ink, width: f64) -> Self {
        let barb = |side: f64| tip.moved(direction, -length, side * length * 0.8);
        Self::solid(vec![barb(1.0), tip, barb(-1.0)], ink, width)
    }

    pub fn label(at: Point, text: String, size: f64) -> Self {
        Self::Label { at, text, size, ink: Ink::Text }
    }

    /// Clears the room for a label.
    pub fn backing(at: Point, text: &str, size: f64) -> Self {
        Self::rectangle(at, label_width(text, size) + 2.0 * FINE, size, Ink::Paper)
    }

    /// How thick it is, at its thinnest.
    pub fn breadth(&self) -> f64 {
        match self {
            Self::Line { width, .. }
            | Self::Box { fill: None, border: Some(Border { width, .. }), .. } => *width,
            Self::Box { from, to, .. } => (to.x - from.x).min(to.y - from.y),
            Self::Label { size, .. } => *size,
        }
    }
}

pub fn label_width(text: &str, size: f64) -> f64 {
    text.chars().count() as f64 * CHARACTER_WIDTH * size
}
