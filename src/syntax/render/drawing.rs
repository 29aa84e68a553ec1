//! Draws a grid in box characters, for the `unicode` layout and the editors' boards.
//!
//! ```text
//! ┌─────┬─────┐
//! │ 1 . │ . . │
//! │ . . │ 2 . │
//! ├─────┼─────┤
//! │ . 3 │ . . │
//! │ . . │ . 4 │
//! └─────┴─────┘
//! ```

use crate::sudoku::Shape;
use crate::syntax::Span;
use crate::syntax::width::{align_right, width};

pub struct Drawing {
    pub lines: Vec<String>,
    /// For each cell, the index of its line, and its bytes in that line.
    pub cells: Vec<(usize, Span)>,
}

/// Takes one text a cell, in reading order, and pads each to the widest.
pub fn draw(shape: Shape, texts: &[String]) -> Drawing {
    draw_padded(shape, &of_one_width(texts))
}

/// Pads each text to the widest, on its left.
pub fn of_one_width(texts: &[String]) -> Vec<String> {
    let cell_width = texts.iter().map(|text| width(text)).max().unwrap_or(0);
    texts.iter().map(|text| align_right(text, cell_width)).collect()
}

/// For texts that are of one width in each column.
pub fn draw_padded(shape: Shape, texts: &[String]) -> Drawing {
    // A space follows each cell, and one more the bar.
    let stroke =
        |cells: &[String]| "─".repeat(cells.iter().map(|text| width(text) + 1).sum::<usize>() + 1);
    let strokes: Vec<String> = texts[..shape.size()].chunks(shape.width()).map(stroke).collect();

    let mut drawing = Drawing { lines: Vec::new(), cells: Vec::new() };
    drawing.lines.push(format!("┌{}┐", strokes.join("┬")));
    for (index, row) in texts.chunks(shape.size()).enumerate() {
        if index > 0 && index.is_multiple_of(shape.height()) {
            drawing.lines.push(format!("├{}┤", strokes.join("┼")));
        }
        drawing.add_row(shape, row);
    }
    drawing.lines.push(format!("└{}┘", strokes.join("┴")));
    drawing
}

impl Drawing {
    fn add_row(&mut self, shape: Shape, texts: &[String]) {
        let mut line = String::new();
        for section in texts.chunks(shape.width()) {
            line.push_str("│ ");
            for text in section {
                let start = line.len();
                line.push_str(text);
                self.cells.push((self.lines.len(), Span::new(start, line.len())));
                line.push(' ');
            }
        }
        line.push('│');
        self.lines.push(line);
    }
}
