//! A killer cage: no repeats, and perhaps a sum. It need not be connected.

use super::sums::blame_for_sum;
use crate::sudoku::rules::combinations::reach;
use crate::sudoku::rules::motif::Motif;
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Blank, Constraint, Kind, Scene, Word, sketch};
use crate::sudoku::{Cell, Grid};

pub static KIND: Kind = Kind {
    usage: "cage [SUM] CELLS",
    title: "Killer cage",
    summary: "no repeats, and the sum if there is one",
    read,
    sketch,
    blank: Some(Blank::OptionalSum),
};

struct Cage {
    sum: Option<u32>,
    cells: Vec<Cell>,
}

fn read(words: &mut Words) -> Reading {
    let sum = words.optional_number()?;
    let cells = words.cells(1..=words.shape.size())?;
    if let Some((sum, reach)) = sum.zip(reach(words.shape.all_digits(), cells.len())) {
        words.check_sum(sum, reach)?;
    }
    Ok(Box::new(Cage { sum, cells }))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if cells.len() <= scene.shape.size() { sketch::area(cells, scene) } else { Vec::new() }
}

impl Meaning for Cage {
    fn name(&self) -> String {
        let corner = self.cells.iter().fold(self.cells[0], |first, &cell| first.min(cell));
        format!("the cage at {corner}")
    }

    fn demand(&self) -> String {
        match self.sum {
            Some(sum) => format!("its digits must differ and add up to {sum}"),
            None => "its digits must differ".into(),
        }
    }

    fn constraints(&self, _: &Scene) -> Vec<Constraint> {
        let sum = self.sum.map(|sum| Constraint::distinct_sum(&self.cells, sum));
        [Constraint::distinct(&self.cells)].into_iter().chain(sum).collect()
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::Cage { cells: self.cells.clone(), number: self.sum }]
    }

    fn blame(&self, _: &Constraint, grid: &Grid) -> Blame {
        blame_for_sum(&self.cells, self.sum.unwrap_or_default(), grid)
    }
}
