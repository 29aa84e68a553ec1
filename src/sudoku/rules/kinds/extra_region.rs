//! One more set of cells that has each digit once.

use crate::sudoku::Cell;
use crate::sudoku::rules::motif::{Ink, Motif};
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Scene, Word, sketch};

pub static KIND: Kind = Kind {
    usage: "extra-region CELLS",
    title: "Extra region",
    summary: "as many cells as there are digits, without repeats",
    read,
    sketch,
    blank: None,
};

/// They take turns, so that two regions that meet don't look like one.
const INKS: [Ink; 3] = [Ink::Rose, Ink::Mint, Ink::Sand];

struct ExtraRegion(Vec<Cell>);

fn read(words: &mut Words) -> Reading {
    let size = words.shape.size();
    Ok(Box::new(ExtraRegion(words.cells(size..=size)?)))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if cells.len() == scene.shape.size() { sketch::area(cells, scene) } else { Vec::new() }
}

impl Meaning for ExtraRegion {
    fn name(&self) -> String {
        format!("the extra region at {}", self.0[0])
    }

    fn demand(&self) -> String {
        "no digit may repeat in it".into()
    }

    fn constraints(&self, _: &Scene) -> Vec<Constraint> {
        vec![Constraint::distinct(&self.0)]
    }

    fn motifs(&self, scene: &Scene) -> Vec<Motif> {
        let regions = scene.rules.words_of(KIND.keyword()).into_iter();
        let earlier = regions.take_while(|&words| Word::all_cells(words) != self.0).count();
        vec![Motif::Shade { cells: self.0.clone(), ink: INKS[earlier % INKS.len()] }]
    }
}
