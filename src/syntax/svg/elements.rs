//! The shapes of rules as SVG elements, in colours for white paper.

use crate::sudoku::rules::drawing::{Figure, Point};
use crate::sudoku::rules::motif::Ink;
use crate::syntax::printable;

/// The side of a cell, in pixels.
pub const CELL: usize = 48;
/// From a digit's middle down to its baseline, for each pixel of font size.
pub const HALF_DIGIT_HEIGHT: f64 = 0.36;
const WASH_OPACITY: f64 = 0.3;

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

fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Text | Ink::Black => "black",
        Ink::Paper | Ink::White => "white",
        Ink::Charcoal => "#444444",
        Ink::Steel => "#8c8c8c",
        Ink::Silver => "#a6a6a6",
        Ink::Grey => "#c6c6c6",
        Ink::Pale => "#e0e0e0",
        Ink::Purple => "#dfb0f5",
        Ink::Green => "#7fdc86",
        Ink::Blue => "#8fcdf7",
        Ink::Orange => "#fbbd6b",
        Ink::Teal => "#2aa198",
        Ink::Sky => "#3f9be0",
        Ink::Sand => "#e0b84c",
        Ink::Rose => "#f08c9c",
        Ink::Mint => "#62c9a5",
    }
}

/// The text as XML can hold it between tags.
pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
