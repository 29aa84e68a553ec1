//! No repeats on one diagonal of the grid, or on both.

use crate::sudoku::rules::motif::{Ink, Motif};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Scene, Word, sketch};
use crate::sudoku::{Cell, Shape};

pub static KIND: Kind = Kind {
    usage: "diagonal [main|anti]",
    title: "Diagonal",
    summary: "no repeats on the diagonal from r1c1, on the other one, or on both",
    read,
    sketch,
    blank: None,
};

#[derive(Clone, Copy)]
enum Diagonal {
    Main,
    Anti,
    Both,
}

fn read(words: &mut Words) -> Reading {
    if words.is_done() {
        return Ok(Box::new(Diagonal::Both));
    }
    Ok(Box::new(words.choice(&[("main", Diagonal::Main), ("anti", Diagonal::Anti)])?))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    for (name, diagonal) in [("main", Diagonal::Main), ("anti", Diagonal::Anti)] {
        if diagonal.lines(scene.shape)[0] == sorted {
            return vec![vec![Word::text(name)]];
        }
    }
    [sketch::whole_grid(cells, scene), sketch::each_choice(cells, &["main", "anti"])].concat()
}

impl Diagonal {
    fn lines(self, shape: Shape) -> Vec<Vec<Cell>> {
        let last = shape.size() - 1;
        match self {
            Self::Main => vec![(0..=last).map(|row| Cell::new(row, row)).collect()],
            Self::Anti => vec![(0..=last).map(|row| Cell::new(row, last - row)).collect()],
            Self::Both => [Self::Main.lines(shape), Self::Anti.lines(shape)].concat(),
        }
    }
}

impl Meaning for Diagonal {
    fn name(&self) -> String {
        match self {
            Self::Main => "the main diagonal".into(),
            Self::Anti => "the antidiagonal".into(),
            Self::Both => "the diagonal rule".into(),
        }
    }

    fn demand(&self) -> String {
        match self {
            Self::Main | Self::Anti => "no digit may repeat on it".into(),
            Self::Both => "no digit may repeat on either diagonal".into(),
        }
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        self.lines(scene.shape).iter().map(|line| Constraint::distinct(line)).collect()
    }

    fn motifs(&self, scene: &Scene) -> Vec<Motif> {
        let slash = |cells| Motif::Slash { cells, ink: Ink::Sky };
        self.lines(scene.shape).into_iter().map(slash).collect()
    }

    fn moved_words(&self, motion: &Motion) -> Option<Vec<Word>> {
        let [line] = &self.lines(motion.shape)[..] else { return None };
        let is_main = motion.cells(line).iter().all(|cell| cell.row() == cell.column());
        Some(vec![Word::text(if is_main { "main" } else { "anti" })])
    }
}
