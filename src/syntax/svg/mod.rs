//! Printable pictures of grids. All lengths are in pixels.

mod elements;

use super::Symbols;
use super::paper::{self, Borders, CELL, DIGIT_FONT, HALF_DIGIT_HEIGHT, Marks, pixels};
use crate::sudoku::rules::drawing::{Figure, Margins};
use crate::sudoku::{Grid, Puzzle, Shape};
use elements::{element, escaped};

/// Around the sheet, and between its grids.
const MARGIN: usize = 24;
/// The room above a grid for its name.
const NAME_HEIGHT: usize = 32;
/// From a name's baseline down to its grid.
const NAME_GAP: usize = 12;
const NAME_FONT: usize = 20;
const NOTE_FONT: usize = 14;
/// From one baseline of the notes below a grid to the next.
const NOTE_HEIGHT: usize = 20;
/// Enough for an average character of a note.
const NOTE_CHARACTER_WIDTH: usize = 8;
/// From the top of a cell to the baseline that centres a digit in it.
const DIGIT_BASELINE: usize = CELL * 7 / 10;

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
        let rules = paper::illustration(puzzle, symbols);
        let Margins { top, right, bottom, left } = rules.margins;
        let [above, right, below, left] = [top, right, bottom, left].map(pixels);
        let top = self.height + MARGIN + name_height + above;
        let notes = wrapped(&rules.notes, (side + right) / NOTE_CHARACTER_WIDTH);

        self.push(&format!(r#"<g transform="translate({} {top})">"#, MARGIN + left));
        if let Some(name) = name {
            self.draw_name(name, above);
        }
        self.draw_figures(&rules.under);
        self.draw_borders(grid.shape(), rules.has_regions);
        self.draw_digits(grid, symbols);
        if let Some(marks) = paper::marks(puzzle, symbols, &rules.mark_room) {
            self.draw_marks(marks);
        }
        self.draw_figures(&rules.over);
        self.draw_notes(&notes, side + below);
        self.push("</g>");

        self.width = self.width.max(left + side + right);
        self.height = top + side + below + notes.len() * NOTE_HEIGHT;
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

    fn draw_name(&mut self, name: &str, margin: usize) {
        let (name, rise) = (escaped(name), margin + NAME_GAP);
        self.push(&format!(
            r#"<text y="-{rise}" font-size="{NAME_FONT}" text-anchor="start">{name}</text>"#
        ));
    }

    fn draw_notes(&mut self, lines: &[String], top: usize) {
        for (index, line) in lines.iter().enumerate() {
            let (y, line) = (top + (index + 1) * NOTE_HEIGHT, escaped(line));
            self.push(&format!(
                r#"<text y="{y}" font-size="{NOTE_FONT}" text-anchor="start">{line}</text>"#
            ));
        }
    }

    fn draw_figures(&mut self, figures: &[Figure]) {
        for figure in figures {
            self.push(&element(figure));
        }
    }

    fn draw_borders(&mut self, shape: Shape, has_regions: bool) {
        let side = shape.size() * CELL;
        for Borders { offset, width_across, width_down } in paper::borders(shape, has_regions) {
            self.draw_border(&format!("M0 {offset}H{side}"), width_across);
            self.draw_border(&format!("M{offset} 0V{side}"), width_down);
        }
    }

    fn draw_border(&mut self, path: &str, width: usize) {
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

    fn draw_marks(&mut self, Marks { font, placed }: Marks) {
        self.push(&format!(r#"<g font-size="{font:.1}" fill="dimgray">"#));
        for (x, middle, symbol) in placed {
            let (y, symbol) = (middle + font * HALF_DIGIT_HEIGHT, escaped(&symbol));
            self.push(&format!(r#"<text x="{x:.1}" y="{y:.1}">{symbol}</text>"#));
        }
        self.push("</g>");
    }

    fn push(&mut self, element: &str) {
        self.elements.push_str(element);
        self.elements.push('\n');
    }
}

/// The notes as lines of at most so many characters, unless a word is longer.
fn wrapped(notes: &[String], length: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in notes.join(" · ").split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < length => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rules::testing::puzzle;

    fn svg(rules: &str, symbols: &Symbols) -> String {
        let mut sheet = Sheet::default();
        sheet.add(None, &puzzle(rules, &".".repeat(16)), symbols);
        sheet.finish()
    }

    #[test]
    fn a_sheet_grows_only_for_clues_outside_and_for_notes() {
        let has_size = |rules, size| svg(rules, &Symbols::DIGITS).contains(size);
        assert!(has_size("", r#"width="240" height="240""#));
        assert!(has_size("cage 3 r1c1 r1c2", r#"width="240" height="240""#));
        assert!(has_size("sandwich 5 row 1", r#"width="284" height="240""#));
        assert!(has_size("anti-king", r#"width="240" height="260""#));
    }

    #[test]
    fn a_jigsaw_has_thick_lines_only_around_its_regions() {
        let jigsaw = svg("regions aaab acbb cccb dddd", &Symbols::DIGITS);
        assert_eq!(jigsaw.matches("<polyline").count(), 4);
        assert!(jigsaw.contains(r#"d="M0 96H192" stroke="black" stroke-width="1""#));
    }

    #[test]
    fn symbols_stay_text_in_labels_and_notes() {
        let symbols = Symbols::Declared(['<', '&', 'c', 'd'].into());
        let drawn = svg("quadruple 12 r1c1 r1c2 r2c1 r4c4", &symbols);
        assert_eq!(drawn.matches("&lt; &amp;").count(), 2);
    }
}
