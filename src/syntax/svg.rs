//! Printable pictures of grids.

use super::Symbols;
use crate::sudoku::Grid;
use std::fmt::Write;

const CELL: usize = 48;
const MARGIN: usize = 24;
const TITLE: usize = 32;

fn escaped(text: &str) -> String {
    super::printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Grids one below the other, in black on white.
#[derive(Default)]
pub struct Sheet {
    drawn: String,
    width: usize,
    height: usize,
}

impl Sheet {
    pub fn add(&mut self, name: Option<&str>, grid: &Grid, symbols: &Symbols) {
        let (shape, out) = (grid.shape(), &mut self.drawn);
        let side = shape.size() * CELL;
        let top = self.height + MARGIN + name.map_or(0, |_| TITLE);
        // Writing to a string can't fail.
        _ = writeln!(out, r#"<g transform="translate({MARGIN} {top})">"#);
        if let Some(name) = name {
            _ = writeln!(
                out,
                r#"<text y="-12" font-size="20" text-anchor="start">{}</text>"#,
                escaped(name)
            );
        }
        for line in 0..=shape.size() {
            let at = line * CELL;
            for (path, group) in [
                (format!("M0 {at}H{side}"), shape.height()),
                (format!("M{at} 0V{side}"), shape.width()),
            ] {
                let weight = if line.is_multiple_of(group) { 3 } else { 1 };
                _ = writeln!(
                    out,
                    r#"<path d="{path}" stroke="black" stroke-width="{weight}" stroke-linecap="square"/>"#
                );
            }
        }
        for (cell, digit) in grid.clues() {
            let (x, y) = (cell.column() * CELL + CELL / 2, cell.row() * CELL + CELL * 7 / 10);
            _ = writeln!(out, r#"<text x="{x}" y="{y}">{}</text>"#, escaped(&symbols.write(digit)));
        }
        out.push_str("</g>\n");
        (self.width, self.height) = (self.width.max(side), top + side);
    }

    pub fn finish(self) -> String {
        let (width, height) = (self.width + 2 * MARGIN, self.height + MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"sans-serif\" font-size=\"28\" text-anchor=\"middle\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
            self.drawn
        )
    }
}
