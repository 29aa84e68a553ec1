//! Cells whose digits are even, or odd.

use crate::sudoku::rules::motif::{Form, Ink, Motif};
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::{ANY, Words};
use crate::sudoku::rules::{Constraint, Kind, Scene, sketch};
use crate::sudoku::{Cell, Digit, DigitSet, Grid};

pub static EVEN: Kind = Kind {
    usage: "even CELLS",
    title: "Even",
    summary: "each of the cells is even",
    read: |words| read(words, true),
    sketch: sketch::area,
    blank: None,
};

pub static ODD: Kind = Kind {
    usage: "odd CELLS",
    title: "Odd",
    summary: "each of the cells is odd",
    read: |words| read(words, false),
    sketch: sketch::area,
    blank: None,
};

struct Parity {
    is_even: bool,
    cells: Vec<Cell>,
}

fn read(words: &mut Words, is_even: bool) -> Reading {
    Ok(Box::new(Parity { is_even, cells: words.cells(1..=ANY)? }))
}

impl Parity {
    fn word(&self) -> &'static str {
        if self.is_even { "even" } else { "odd" }
    }
}

impl Meaning for Parity {
    fn name(&self) -> String {
        format!("the {} rule", self.word())
    }

    fn demand(&self) -> String {
        format!("each of its cells must be {}", self.word())
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let fits = |digit: &Digit| digit.value().is_multiple_of(2) == self.is_even;
        let digits: DigitSet = scene.shape.digits().filter(fits).collect();
        self.cells.iter().map(|&cell| Constraint::among(&[cell], digits)).collect()
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        let form = if self.is_even { Form::Square } else { Form::Disc };
        self.cells.iter().map(|&cell| Motif::spot(cell, form, Ink::Pale)).collect()
    }

    fn blame(&self, broken: &Constraint, _: &Grid) -> Blame {
        Blame {
            cells: broken.cells.clone(),
            reason: format!("{} must be {}", broken.cells[0], self.word()),
        }
    }
}
