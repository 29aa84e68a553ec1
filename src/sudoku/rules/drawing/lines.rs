//! The shapes of lines through cells, and of the spots at their ends.

use super::figure::{Border, Figure, Layers, Point};
use crate::sudoku::Cell;
use crate::sudoku::rules::motif::{Form, Ink, Line, Motif, Weight};

const RING_RADIUS: f64 = 0.38;
const DISC_RADIUS: f64 = 0.41;
const BULB_RADIUS: f64 = 0.33;
const SQUARE_SIDE: f64 = 0.78;
const HAIR: f64 = 0.05;
/// How far an arrow's tip is beyond the middle of its last cell, so that a digit leaves it free.
const HEAD_REACH: f64 = 0.24;
const HEAD_LENGTH: f64 = 0.17;
const LABEL_SIZE: f64 = 0.22;
/// For a line's way between two cells that don't touch.
const LEAP_DASH: [f64; 2] = [0.02, 0.12];
/// How far the way between such cells bows, so that it passes no cell's middle.
const LEAP_BOW: f64 = 0.3;
/// How exactly a line ends at a ring.
const TRIM_STEP: f64 = 0.01;

pub fn spot(cells: &[Cell], form: Form, ink: Ink) -> Figure {
    let ends = ends_of(cells);
    match form {
        Form::Ring => Figure::pill(ends, RING_RADIUS, None, Some(Border { ink, width: HAIR })),
        Form::Disc => Figure::pill(ends, DISC_RADIUS, Some(ink), None),
        Form::Bulb => Figure::pill(ends, BULB_RADIUS, Some(ink), None),
        Form::Square => {
            let [first, last] = ends;
            let (width, height) = (last.x - first.x + SQUARE_SIDE, last.y - first.y + SQUARE_SIDE);
            Figure::rectangle(first.halfway_to(last), width, height, ink)
        }
    }
}

/// The middles of the first and the last cell in reading order.
fn ends_of(run: &[Cell]) -> [Point; 2] {
    let (first, last) = (run[0], run[run.len() - 1]);
    [first.min(last), first.max(last)].map(Point::middle_of)
}

/// Just past the middles of its first and last cell, to the corners of the grid.
pub fn slash(cells: &[Cell], ink: Ink) -> Figure {
    let [first, last] = ends_of(cells);
    let (direction, to_corner) = (first.direction_to(last), 0.5_f64.sqrt());
    let ends = vec![first.moved(direction, -to_corner, 0.0), last.moved(direction, to_corner, 0.0)];
    Figure::solid(ends, ink, HAIR)
}

/// `siblings` are all motifs of the line's rule.
pub fn draw(line: &Line, siblings: &[Motif], layers: &mut Layers) {
    let Line { cells, ink, .. } = line;
    let mut points: Vec<Point> = cells.iter().copied().map(Point::middle_of).collect();
    let [first, second, ..] = points[..] else { return };
    let last = points.len() - 1;
    let (before_last, end) = (points[last - 1], points[last]);
    let width = width_of(line.weight);

    points[0] = out_of_rings(first, second, siblings);
    points[last] = out_of_rings(end, before_last, siblings);
    if line.has_head {
        let direction = before_last.direction_to(end);
        points[last] = end.moved(direction, HEAD_REACH, 0.0);
        layers.colours.push(Figure::chevron(points[last], direction, HEAD_LENGTH, *ink, width));
    }
    let mut start = 0;
    for stretch in cells.chunk_by(|a, b| a.touches(*b)) {
        if start > 0 {
            layers.colours.push(leap(points[start - 1], points[start], *ink));
        }
        let mut way = points[start..start + stretch.len()].to_vec();
        // A cell that the line only leaps to and from gets a dot.
        way.resize(way.len().max(2), way[0]);
        layers.colours.push(Figure::solid(way, *ink, width));
        start += stretch.len();
    }
    if let Some(text) = &line.label {
        let at = first.halfway_to(second);
        layers.over.push(Figure::backing(at, text, LABEL_SIZE));
        layers.over.push(Figure::label(at, text.clone(), LABEL_SIZE));
    }
}

fn width_of(weight: Weight) -> f64 {
    match weight {
        Weight::Hair => HAIR,
        Weight::Light => 0.13,
        Weight::Medium => 0.19,
        Weight::Bold => 0.25,
        Weight::Heavy => 0.3,
    }
}

/// A dotted way between two points, by [`apex`].
pub fn leap(from: Point, to: Point, ink: Ink) -> Figure {
    Figure::Line { points: vec![from, apex(from, to), to], ink, width: HAIR, dash: Some(LEAP_DASH) }
}

pub fn apex(from: Point, to: Point) -> Point {
    from.halfway_to(to).moved(from.direction_to(to), 0.0, -LEAP_BOW)
}

/// The first point on the way from one to the other that is in no ring.
fn out_of_rings(from: Point, toward: Point, motifs: &[Motif]) -> Point {
    let is_in_ring = |point: Point, motif: &Motif| {
        let Motif::Spot { cells, form: Form::Ring, .. } = motif else { return false };
        let [first, last] = ends_of(cells);
        let nearest =
            Point::new(point.x.max(first.x).min(last.x), point.y.max(first.y).min(last.y));
        point.distance_to(nearest) < RING_RADIUS
    };
    let (direction, steps) = (from.direction_to(toward), from.distance_to(toward) / TRIM_STEP);
    (0..steps as usize)
        .map(|step| from.moved(direction, step as f64 * TRIM_STEP, 0.0))
        .find(|&point| !motifs.iter().any(|motif| is_in_ring(point, motif)))
        .unwrap_or(from)
}
