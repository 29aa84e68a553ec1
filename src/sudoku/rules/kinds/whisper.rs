//! A whisper line: neighbours on it are far apart in value.

use crate::sudoku::rules::motif::{Ink, Line, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::{ANY, Words};
use crate::sudoku::rules::{Constraint, Kind, Misfit, Relation, Scene, sketch};
use crate::sudoku::{Cell, Shape};

pub static KIND: Kind = Kind {
    usage: "whisper [D] CELLS",
    title: "Whisper line",
    summary: "neighbours on the line differ by at least D, by default half the size",
    read,
    sketch: sketch::line,
    blank: None,
};

struct Whisper {
    difference: u32,
    cells: Vec<Cell>,
}

fn read(words: &mut Words) -> Reading {
    let size = words.shape.size() as u32;
    let difference = words.optional_number()?.unwrap_or(usual_difference(words.shape));
    if difference >= size {
        return Err(words.on_last(Misfit::Other("no two digits of the grid are that far apart")));
    }
    Ok(Box::new(Whisper { difference, cells: words.line(2..=ANY)? }))
}

fn usual_difference(shape: Shape) -> u32 {
    shape.size().div_ceil(2) as u32
}

impl Meaning for Whisper {
    fn name(&self) -> String {
        format!("the whisper line at {}", self.cells[0])
    }

    fn demand(&self) -> String {
        format!("neighbours on it must differ by at least {}", self.difference)
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let relation =
            Relation::new(scene.shape, |a, b| u32::from(a.abs_diff(b)) >= self.difference);
        self.cells.array_windows().map(|&pair| Constraint::pair(pair, &relation)).collect()
    }

    fn motifs(&self, scene: &Scene) -> Vec<Motif> {
        let mut line = Line::new(&self.cells, Ink::Green, Weight::Light);
        if self.difference != usual_difference(scene.shape) {
            line.ink = Ink::Orange;
            line.label = Some(format!("≥{}", self.difference));
        }
        vec![Motif::Line(line)]
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_line(&self.cells)
    }
}
