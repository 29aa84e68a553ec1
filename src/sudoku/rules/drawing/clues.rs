//! The shapes of small clues: on the side of a cell, on a corner, and outside the grid.

use super::figure::{FINE, Figure, Layers, Point, label_width};
use super::lines::{apex, leap};
use crate::sudoku::Cell;
use crate::sudoku::rules::motif::{Ink, Outside, Symbol, share_a_corner};

const DOT_RADIUS: f64 = 0.11;
const LETTER_SIZE: f64 = 0.3;
const CHEVRON_LENGTH: f64 = 0.14;
const CHEVRON_WIDTH: f64 = 0.045;
/// Between the middles of two signs on the same side.
const SIGN_SPACING: f64 = 0.27;

const CORNER_RADIUS: f64 = 0.27;
const CORNER_LABEL_SIZE: f64 = 0.22;
/// The widest that a row of digits can be in that circle.
const CORNER_LABEL_WIDTH: f64 = 0.42;
const CORNER_ROW_LENGTH: usize = 2;

const OUTSIDE_SIZE: f64 = 0.4;
/// How far from the middle of its place a diagonal's arrow starts and ends.
const POINTER: [f64; 2] = [0.33, 0.62];
const POINTER_HEAD: f64 = 0.11;
const POINTER_WIDTH: f64 = 0.035;

/// Of all signs between the same two cells, this is the one with `index` among `count`.
pub fn sign(cells: [Cell; 2], symbol: Symbol, index: usize, count: usize, layers: &mut Layers) {
    let [from, to] = cells.map(Point::middle_of);
    let direction = from.direction_to(to);
    let mut middle = from.halfway_to(to);
    if !cells[0].is_beside(cells[1]) {
        layers.colours.push(leap(from, to, Ink::Steel));
        middle = apex(from, to);
    }
    let [first, last] = [cells[0].min(cells[1]), cells[0].max(cells[1])].map(Point::middle_of);
    let aside = (index as f64 - (count as f64 - 1.0) / 2.0) * SIGN_SPACING;
    let at = middle.moved(first.direction_to(last), 0.0, aside);
    match symbol {
        Symbol::Dot(ink) => layers.over.push(Figure::bordered_circle(at, DOT_RADIUS, ink)),
        Symbol::Letter(letter) => {
            layers.over.push(Figure::backing(at, &letter.to_string(), LETTER_SIZE));
            layers.over.push(Figure::label(at, letter.to_string(), LETTER_SIZE));
        }
        Symbol::Chevron => {
            let tip = at.moved(direction, CHEVRON_LENGTH / 2.0, 0.0);
            layers.over.push(Figure::pill([at; 2], CHEVRON_LENGTH, Some(Ink::Paper), None));
            let chevron = Figure::chevron(tip, direction, CHEVRON_LENGTH, Ink::Text, CHEVRON_WIDTH);
            layers.over.push(chevron);
        }
    }
}

/// Cells that share no corner get the circle on a corner amid them, and a dotted way to each.
pub fn corner(cells: &[Cell], symbols: &[String], layers: &mut Layers) {
    let middles: Vec<Point> = cells.iter().copied().map(Point::middle_of).collect();
    let mean = |of: fn(&Point) -> f64| middles.iter().map(of).sum::<f64>() / cells.len() as f64;
    let at = Point::new(mean(|point| point.x).round(), mean(|point| point.y).round());
    if !share_a_corner(cells) {
        layers.colours.extend(middles.iter().map(|&middle| leap(at, middle, Ink::Steel)));
    }
    layers.over.push(Figure::bordered_circle(at, CORNER_RADIUS, Ink::Paper));

    let rows: Vec<String> = symbols.chunks(CORNER_ROW_LENGTH).map(|row| row.join(" ")).collect();
    // The space between two symbols is about half as wide as a digit.
    let width_at_size_1 = |row: &String| label_width(row, 1.0) - label_width(" ", 0.5);
    let widest = rows.iter().map(width_at_size_1).fold(FINE, f64::max);
    let size = CORNER_LABEL_SIZE.min(CORNER_LABEL_WIDTH / widest);
    let top = (1.0 - rows.len() as f64) / 2.0;
    for (index, row) in rows.into_iter().enumerate() {
        let down = (top + index as f64) * size * 0.92;
        layers.over.push(Figure::label(at.shifted(0.0, down), row, size));
    }
}

pub fn outside(clue: &Outside, layers: &mut Layers) {
    let (row, column) = clue.place();
    let at = Point::new(column as f64 + 0.5, row as f64 + 0.5);
    layers.over.push(Figure::label(at, clue.number.to_string(), OUTSIDE_SIZE));
    if clue.is_diagonal() {
        let direction = at.direction_to(Point::middle_of(clue.cells[0]));
        let [tail, tip] = POINTER.map(|reach| at.moved(direction, reach, 0.0));
        layers.over.push(Figure::solid(vec![tail, tip], Ink::Text, POINTER_WIDTH));
        layers.over.push(Figure::chevron(tip, direction, POINTER_HEAD, Ink::Text, POINTER_WIDTH));
    }
}
