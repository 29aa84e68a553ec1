//! How a grid looks on white paper, in SVG and in PDF. Lengths are in pixels.

use super::Symbols;
use crate::sudoku::rules::drawing::{Illustration, MarkRoom, Plan};
use crate::sudoku::rules::motif::Ink;
use crate::sudoku::{Puzzle, Shape};

/// The side of a cell.
pub const CELL: usize = 48;
pub const DIGIT_FONT: usize = 28;
/// From a digit's middle down to its baseline, for each pixel of font size.
pub const HALF_DIGIT_HEIGHT: f64 = 0.36;
pub const WASH_OPACITY: f64 = 0.3;
const CELL_BORDER: usize = 1;
const SECTION_BORDER: usize = 3;
/// Between a cell's border and its pencil marks.
const MARKS_MARGIN: usize = 3;
/// The largest that marks get.
const MARK_FONT: f64 = 12.0;
/// The font size at which one character still leaves a gap, for each pixel that it may take.
const WIDEST_MARK: f64 = 1.4;

/// A line across the grid, and the one down it at the same distance from the corner.
pub struct Borders {
    pub offset: usize,
    pub width_across: usize,
    pub width_down: usize,
}

pub struct Marks {
    pub font: f64,
    /// The middle of each, and its symbol.
    pub placed: Vec<(f64, f64, String)>,
}

pub fn illustration(puzzle: &Puzzle, symbols: &Symbols) -> Illustration {
    let symbol = |digit| symbols.write(digit);
    Illustration::new(&Plan::new(puzzle.rules(), puzzle.shape(), &symbol), &symbol)
}

/// A jigsaw's regions bring thick lines of their own.
pub fn borders(shape: Shape, has_regions: bool) -> impl Iterator<Item = Borders> {
    let width = move |index: usize, every| {
        let is_thick = index.is_multiple_of(if has_regions { shape.size() } else { every });
        if is_thick { SECTION_BORDER } else { CELL_BORDER }
    };
    (0..=shape.size()).map(move |index| Borders {
        offset: index * CELL,
        width_across: width(index, shape.height()),
        width_down: width(index, shape.width()),
    })
}

/// Each digit has its own place in a cell, as a cell has in a section. `None` without marks.
pub fn marks(puzzle: &Puzzle, symbols: &Symbols, room: &MarkRoom) -> Option<Marks> {
    if puzzle.marks().is_empty() {
        return None;
    }
    let (across, down) = (puzzle.shape().width(), puzzle.shape().height());
    let inset = pixels(room.inset).max(MARKS_MARGIN);
    let top_of =
        |index| if room.labelled.contains(&index) { pixels(room.below_label) } else { inset };
    let height_below = |top| (CELL - top - inset) as f64 / down as f64;
    let width = (CELL - 2 * inset) as f64 / across as f64;
    let height = height_below(room.labelled.first().copied().map_or(inset, top_of));
    let longest = puzzle.shape().digits().map(|digit| symbols.write(digit).chars().count());
    let font = height.min(width * WIDEST_MARK / longest.fold(1, usize::max) as f64).min(MARK_FONT);
    let mut placed = Vec::new();
    for (cell, digit) in puzzle.marks().iter() {
        let (column, row) = (digit.index() % across, digit.index() / across);
        let x = (cell.column() * CELL + inset) as f64 + (column as f64 + 0.5) * width;
        let top = top_of(puzzle.shape().index(cell));
        let y = (cell.row() * CELL + top) as f64 + (row as f64 + 0.5) * height_below(top);
        placed.push((x, y, symbols.write(digit)));
    }
    Some(Marks { font, placed })
}

/// A length in cells as whole pixels.
pub fn pixels(cells: f64) -> usize {
    (cells * CELL as f64).ceil() as usize
}

/// As `0xRRGGBB`.
pub fn colour(ink: Ink) -> u32 {
    match ink {
        Ink::Text | Ink::Black => 0x000000,
        Ink::Paper | Ink::White => 0xffffff,
        Ink::Charcoal => 0x444444,
        Ink::Steel => 0x8c8c8c,
        Ink::Silver => 0xa6a6a6,
        Ink::Grey => 0xc6c6c6,
        Ink::Pale => 0xe0e0e0,
        Ink::Purple => 0xdfb0f5,
        Ink::Green => 0x7fdc86,
        Ink::Blue => 0x8fcdf7,
        Ink::Orange => 0xfbbd6b,
        Ink::Teal => 0x2aa198,
        Ink::Sky => 0x3f9be0,
        Ink::Sand => 0xe0b84c,
        Ink::Rose => 0xf08c9c,
        Ink::Mint => 0x62c9a5,
    }
}
