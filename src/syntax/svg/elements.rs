//! The shapes of rules as SVG elements, in colours for white paper.

use crate::sudoku::rules::drawing::{Figure, Point};
use crate::sudoku::rules::motif::Ink;
use crate::syntax::paper::{self, CELL, HALF_DIGIT_HEIGHT, WASH_OPACITY};
use crate::syntax::printable;

pub fn element(figure: &Figure) -> String {
    match figure {
        Figure::Line { points, ink, width, dash } => {
            let pair = |&Point { x, y }| format!("{},{}", length(x), length(y));
            let points = points.iter().map(pair).collect::<Vec<_>>().join(" ");
            let dashes = dash.map_or(String::new(), |[dash, gap]| {
                format!(r#" stroke-dasharray="{} {}""#, length(dash), length(gap))
            });
            let (stroke, round) =
                (stroke(*ink, *width), r#"stroke-linecap="round" stroke-linejoin="round""#);
            format!(r#"<polyline points="{points}" fill="none" {stroke} {round}{dashes}/>"#)
        }
        Figure::Box { from, to, radius, fill, border } => {
            let [x, y, width, height, radius] =
                [from.x, from.y, to.x - from.x, to.y - from.y, *radius].map(length);
            let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
            let fill = fill.map_or(r#"fill="none""#.into(), |ink| paint("fill", ink));
            let border = border
                .map_or(String::new(), |border| format!(" {}", stroke(border.ink, border.width)));
            format!(r#"<rect {place} rx="{radius}" {fill}{border}/>"#)
        }
        Figure::Label { at, text, size, ink } => {
            let [x, y, size] = [at.x, at.y + size * HALF_DIGIT_HEIGHT, *size].map(length);
            let (fill, text) = (paint("fill", *ink), escaped(text));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" {fill}>{text}</text>"#)
        }
    }
}

/// From cells to pixels, to a tenth of one.
fn length(cells: f64) -> f64 {
    (cells * CELL as f64 * 10.0).round() / 10.0
}

fn stroke(ink: Ink, width: f64) -> String {
    format!(r#"{} stroke-width="{}""#, paint("stroke", ink), length(width))
}

fn paint(property: &str, ink: Ink) -> String {
    let colour = format!(r#"{property}="{}""#, colour(ink));
    if ink.is_wash() { format!(r#"{colour} {property}-opacity="{WASH_OPACITY}""#) } else { colour }
}

fn colour(ink: Ink) -> String {
    match paper::colour(ink) {
        0x000000 => "black".into(),
        0xffffff => "white".into(),
        other => format!("#{other:06x}"),
    }
}

/// The text as XML can hold it between tags.
pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
