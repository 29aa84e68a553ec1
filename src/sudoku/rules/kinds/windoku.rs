//! Four more squares of nine cells without repeats.

use crate::sudoku::Cell;
use crate::sudoku::rules::motif::{Ink, Motif};
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Misfit, Scene, Word, sketch};

pub static KIND: Kind = Kind {
    usage: "windoku",
    title: "Windoku",
    summary: "no repeats in the 3×3 windows at r2c2, r2c6, r6c2 and r6c6",
    read,
    sketch,
    blank: None,
};

const SIZE: usize = 9;
const WINDOW_SIDE: usize = 3;
/// The top left cell of each window.
const CORNERS: [Cell; 4] = [Cell::new(1, 1), Cell::new(1, 5), Cell::new(5, 1), Cell::new(5, 5)];

struct Windoku;

fn read(words: &mut Words) -> Reading {
    if words.shape.size() != SIZE {
        return Err(words.on_last(Misfit::Other(
            "windoku is for 9×9 grids; write other windows as `@extra-region`",
        )));
    }
    Ok(Box::new(Windoku))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    sketch::only_if(cells.is_empty() && scene.shape.size() == SIZE, Vec::new)
}

/// The cells of each, in reading order.
pub fn windows() -> [Vec<Cell>; 4] {
    CORNERS.map(window)
}

fn window(corner: Cell) -> Vec<Cell> {
    let cell = |place| {
        Cell::new(corner.row() + place / WINDOW_SIDE, corner.column() + place % WINDOW_SIDE)
    };
    (0..SIZE).map(cell).collect()
}

impl Meaning for Windoku {
    fn name(&self) -> String {
        "the windoku rule".into()
    }

    fn demand(&self) -> String {
        "no digit may repeat in a window".into()
    }

    fn constraints(&self, _: &Scene) -> Vec<Constraint> {
        windows().map(|cells| Constraint::distinct(&cells)).into()
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        windows().map(|cells| Motif::Shade { cells, ink: Ink::Sand }).into()
    }
}
