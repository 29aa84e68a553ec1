//! Printable pictures of grids. All lengths are in pixels.

use super::{Symbols, printable};
use crate::sudoku::{Grid, Puzzle, Shape};

/// The side of a cell.
const CELL: usize = 48;
/// Around the sheet, and between its grids.
const MARGIN: usize = 24;
/// The room above a grid for its name.
const NAME_HEIGHT: usize = 32;
/// From a name's baseline down to its grid.
const NAME_GAP: usize = 12;
const NAME_FONT: usize = 20;
const DIGIT_FONT: usize = 28;
/// From the top of a cell to the baseline that centres a digit in it.
const DIGIT_BASELINE: usize = CELL * 7 / 10;
/// Between a cell's border and its pencil marks.
const MARKS_MARGIN: usize = 3;
/// The largest that marks get.
const MARK_FONT: f64 = 12.0;
/// The font size at which one character still leaves a gap, for each pixel that it may take.
const WIDEST_MARK: f64 = 1.4;
/// From a digit's middle down to its baseline, for each pixel of font size.
const HALF_DIGIT_HEIGHT: f64 = 0.36;
const CELL_BORDER: usize = 1;
const SECTION_BORDER: usize = 3;

/// Grids one below the other, in black on white.
#[derive(Default)]
pub struct Sheet {
    /// A line each.
    elements: String,
    /// That of the widest grid.
    width: usize,
    /// Down to the bottom of the last grid.
    height: usize,
}

impl Sheet {
    pub fn add(&mut self, name: Option<&str>, puzzle: &Puzzle, symbols: &Symbols) {
        let grid = puzzle.grid();
        let side = grid.shape().size() * CELL;
        let name_height = if name.is_some() { NAME_HEIGHT } else { 0 };
        let top = self.height + MARGIN + name_height;

        self.push(&format!(r#"<g transform="translate({MARGIN} {top})">"#));
        if let Some(name) = name {
            self.draw_name(name);
        }
        self.draw_borders(grid.shape());
        self.draw_digits(grid, symbols);
        self.draw_marks(puzzle, symbols);
        self.push("</g>");

        self.width = self.width.max(side);
        self.height = top + side;
    }

    /// The SVG document.
    pub fn finish(self) -> String {
        let width = self.width + 2 * MARGIN;
        let height = self.height + MARGIN;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let font =
            format!(r#"font-family="sans-serif" font-size="{DIGIT_FONT}" text-anchor="middle""#);
        let opening = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>"#);
        let background = r#"<rect width="100%" height="100%" fill="white"/>"#;
        format!("{opening}\n{background}\n{}</svg>\n", self.elements)
    }

    fn draw_name(&mut self, name: &str) {
        let name = escaped(name);
        self.push(&format!(
            r#"<text y="-{NAME_GAP}" font-size="{NAME_FONT}" text-anchor="start">{name}</text>"#
        ));
    }

    fn draw_borders(&mut self, shape: Shape) {
        let side = shape.size() * CELL;
        for index in 0..=shape.size() {
            let offset = index * CELL;
            self.draw_border(&format!("M0 {offset}H{side}"), index.is_multiple_of(shape.height()));
            self.draw_border(&format!("M{offset} 0V{side}"), index.is_multiple_of(shape.width()));
        }
    }

    fn draw_border(&mut self, path: &str, bounds_section: bool) {
        let width = if bounds_section { SECTION_BORDER } else { CELL_BORDER };
        self.push(&format!(
            r#"<path d="{path}" stroke="black" stroke-width="{width}" stroke-linecap="square"/>"#
        ));
    }

    fn draw_digits(&mut self, grid: &Grid, symbols: &Symbols) {
        for (cell, digit) in grid.clues() {
            let x = cell.column() * CELL + CELL / 2;
            let y = cell.row() * CELL + DIGIT_BASELINE;
            let symbol = escaped(&symbols.write(digit));
            self.push(&format!(r#"<text x="{x}" y="{y}">{symbol}</text>"#));
        }
    }

    /// Each digit has its own place in a cell, as a cell has in a section.
    fn draw_marks(&mut self, puzzle: &Puzzle, symbols: &Symbols) {
        if puzzle.marks().is_empty() {
            return;
        }
        let (across, down) = (puzzle.shape().width(), puzzle.shape().height());
        let room = (CELL - 2 * MARKS_MARGIN) as f64;
        let (width, height) = (room / across as f64, room / down as f64);
        let longest = puzzle.shape().digits().map(|digit| symbols.write(digit).chars().count());
        let font =
            height.min(width * WIDEST_MARK / longest.fold(1, usize::max) as f64).min(MARK_FONT);
        self.push(&format!(r#"<g font-size="{font:.1}" fill="dimgray">"#));
        for (cell, digit) in puzzle.marks().iter() {
            let (column, row) = (digit.index() % across, digit.index() / across);
            let x = (cell.column() * CELL + MARKS_MARGIN) as f64 + (column as f64 + 0.5) * width;
            let middle = (cell.row() * CELL + MARKS_MARGIN) as f64 + (row as f64 + 0.5) * height;
            let (y, symbol) = (middle + font * HALF_DIGIT_HEIGHT, escaped(&symbols.write(digit)));
            self.push(&format!(r#"<text x="{x:.1}" y="{y:.1}">{symbol}</text>"#));
        }
        self.push("</g>");
    }

    fn push(&mut self, element: &str) {
        self.elements.push_str(element);
        self.elements.push('\n');
    }
}

/// The text as XML can hold it between tags.
fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
