//! The borders of any set of cells, which may have holes and several pieces.

use super::figure::Point;
use crate::sudoku::{Cell, Shape};
use std::collections::HashSet;

/// In rows and columns.
type Heading = (isize, isize);

const HEADINGS: [Heading; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The corners of each border, so far inside the cells. Each ends where it starts.
///
/// It walks along the sides of cells, with the outside on its left.
pub fn outlines(cells: &[Cell], shape: Shape, inset: f64) -> Vec<Vec<Point>> {
    let neighbour = |cell, heading| shape.step(cell, heading).filter(|next| cells.contains(next));
    let mut walked = HashSet::new();
    let mut outlines = Vec::new();
    for start in cells.iter().flat_map(|&cell| HEADINGS.map(|heading| (cell, heading))) {
        let ((mut cell, mut heading), mut corners) = (start, Vec::new());
        while neighbour(cell, left_of(heading)).is_none() && walked.insert((cell, heading)) {
            let (left, direction) =
                (left_of(heading), Point::new(heading.1 as f64, heading.0 as f64));
            let corner = |forward| Point::middle_of(cell).moved(direction, forward, inset - 0.5);
            let Some(ahead) = neighbour(cell, heading) else {
                corners.push(corner(0.5 - inset));
                heading = (-left.0, -left.1);
                continue;
            };
            let Some(around) = neighbour(ahead, left) else {
                cell = ahead;
                continue;
            };
            corners.push(corner(0.5 + inset));
            (cell, heading) = (around, left);
        }
        if let Some(&last) = corners.last() {
            corners.insert(0, last);
            outlines.push(corners);
        }
    }
    outlines
}

fn left_of((down, right): Heading) -> Heading {
    (-right, down)
}
