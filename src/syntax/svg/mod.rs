//! Printable pictures of grids. All lengths are in pixels.

mod elements;

use super::Symbols;
use crate::sudoku::rules::drawing::{Figure, Illustration, Margins, MarkRoom, Plan};
use crate::sudoku::{Grid, Puzzle, Shape};
use elements::{CELL, HALF_DIGIT_HEIGHT, element, escaped};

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
const DIGIT_FONT: usize = 28;
/// From the top of a cell to the baseline that centres a digit in it.
const DIGIT_BASELINE: usize = CELL * 7 / 10;
/// Between a cell's border and its pencil marks.
const MARKS_MARGIN: usize = 3;
/// The largest that marks get.
const MARK_FONT: f64 = 12.0;
/// The font size at which one character still leaves a gap, for each pixel that it may take.
const WIDEST_MARK: f64 = 1.4;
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
        let symbol = |digit| symbols.write(digit);
        let rules = Illustration::new(&Plan::new(puzzle.rules(), grid.shape(), &symbol), &symbol);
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
        self.draw_marks(puzzle, symbols, &rules.mark_room);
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
        let is_thick = |index: usize, every| {
            index.is_multiple_of(if has_regions { shape.size() } else { every })
        };
        let side = shape.size() * CELL;
        for index in 0..=shape.size() {
            let offset = index * CELL;
            self.draw_border(&format!("M0 {offset}H{side}"), is_thick(index, shape.height()));
            self.draw_border(&format!("M{offset} 0V{side}"), is_thick(index, shape.width()));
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
    fn draw_marks(&mut self, puzzle: &Puzzle, symbols: &Symbols, room: &MarkRoom) {
        if puzzle.marks().is_empty() {
            return;
        }
        let (across, down) = (puzzle.shape().width(), puzzle.shape().height());
        let inset = pixels(room.inset).max(MARKS_MARGIN);
        let top_of =
            |index| if room.labelled.contains(&index) { pixels(room.below_label) } else { inset };
        let height_below = |top| (CELL - top - inset) as f64 / down as f64;
        let width = (CELL - 2 * inset) as f64 / across as f64;
        let height = height_below(room.labelled.first().copied().map_or(inset, top_of));
        let longest = puzzle.shape().digits().map(|digit| symbols.write(digit).chars().count());
        let font =
            height.min(width * WIDEST_MARK / longest.fold(1, usize::max) as f64).min(MARK_FONT);
        self.push(&format!(r#"<g font-size="{font:.1}" fill="dimgray">"#));
        for (cell, digit) in puzzle.marks().iter() {
            let (column, row) = (digit.index() % across, digit.index() / across);
            let x = (cell.column() * CELL + inset) as f64 + (column as f64 + 0.5) * width;
            let top = top_of(puzzle.shape().index(cell));
            let middle = (cell.row() * CELL + top) as f64 + (row as f64 + 0.5) * height_below(top);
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

/// A length in cells as whole pixels.
fn pixels(cells: f64) -> usize {
    (cells * CELL as f64).ceil() as usize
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
