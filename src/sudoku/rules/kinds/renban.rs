//! A renban line: an unbroken run of digits, in any order.

use crate::sudoku::rules::motif::{Ink, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Scene, Word, sketch};
use crate::sudoku::{Cell, Digit, Grid};

pub static KIND: Kind = Kind {
    usage: "renban CELLS",
    title: "Renban line",
    summary: "no repeats, and an unbroken run of digits in any order",
    read,
    sketch,
    blank: None,
};

struct Renban(Vec<Cell>);

fn read(words: &mut Words) -> Reading {
    Ok(Box::new(Renban(words.cells(2..=words.shape.size())?)))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if cells.len() <= scene.shape.size() { sketch::line(cells, scene) } else { Vec::new() }
}

impl Meaning for Renban {
    fn name(&self) -> String {
        format!("the renban line at {}", self.0[0])
    }

    fn demand(&self) -> String {
        format!("its digits must be {} consecutive ones, in any order", self.0.len())
    }

    /// A case for each run.
    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let (cells, digits) = (&self.0, Vec::from_iter(scene.shape.digits()));
        let case = |run: &[Digit]| vec![Constraint::among(cells, run.iter().copied().collect())];
        vec![
            Constraint::distinct(cells),
            Constraint::one_of(cells, digits.windows(cells.len()).map(case)),
        ]
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::line(&self.0, Ink::Purple, Weight::Bold)]
    }

    fn blame(&self, _: &Constraint, grid: &Grid) -> Blame {
        let filled = grid.filled_among(&self.0);
        let value = |cell| grid.get(cell).map_or(0, |digit| usize::from(digit.value()));
        let is_too_far =
            |cell| filled.iter().any(|&other| value(cell).abs_diff(value(other)) >= self.0.len());
        Blame {
            cells: filled.iter().copied().filter(|&cell| is_too_far(cell)).collect(),
            reason: format!("these are too far apart for a run of {} digits", self.0.len()),
        }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_line(&self.0)
    }
}
