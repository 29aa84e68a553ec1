//! A circle on a corner, with digits that the four cells around it must have.

use crate::sudoku::rules::motif::{Motif, share_a_corner};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Blank, Constraint, Kind, Misfit, Scene, Word, sketch};
use crate::sudoku::{Cell, Digit, DigitSet, Grid};

pub static KIND: Kind = Kind {
    usage: "quadruple DIGITS CELLS",
    title: "Quadruple",
    summary: "each digit is in those four cells at least as often as it is listed",
    read,
    sketch,
    blank: Some(Blank::Digits),
};

const CELL_COUNT: usize = 4;

struct Quadruple {
    digits: Vec<Digit>,
    cells: Vec<Cell>,
}

fn read(words: &mut Words) -> Reading {
    let digits = words.digits()?;
    if !(1..=CELL_COUNT).contains(&digits.len()) {
        return Err(words.on_last(Misfit::Other("a quadruple lists one to four digits")));
    }
    Ok(Box::new(Quadruple { digits, cells: words.cells(CELL_COUNT..=CELL_COUNT)? }))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if cells.len() == CELL_COUNT && share_a_corner(cells) {
        sketch::area(cells, scene)
    } else {
        Vec::new()
    }
}

impl Meaning for Quadruple {
    fn name(&self) -> String {
        format!("the quadruple at {}", self.cells[0])
    }

    fn demand(&self) -> String {
        "its four cells must have the digits that it lists".into()
    }

    /// A case for each way to give the digits a cell each.
    fn constraints(&self, _: &Scene) -> Vec<Constraint> {
        let mut cases: Vec<Vec<Constraint>> = vec![Vec::new()];
        for &digit in &self.digits {
            for case in std::mem::take(&mut cases) {
                let is_free = |cell: &&Cell| !case.iter().any(|taken| taken.cells.contains(cell));
                for &cell in self.cells.iter().filter(is_free) {
                    let mut longer = case.clone();
                    longer.push(Constraint::among(&[cell], DigitSet::only(digit)));
                    longer.sort_unstable();
                    cases.push(longer);
                }
            }
            cases.sort_unstable();
            cases.dedup();
        }
        vec![Constraint::one_of(&self.cells, cases)]
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::Corner { cells: self.cells.clone(), digits: self.digits.clone() }]
    }

    /// A cell that has one of the listed digits is not to blame, unless another has it too.
    fn blame(&self, _: &Constraint, grid: &Grid) -> Blame {
        let is_surplus = |digit| {
            let present = self.cells.iter().filter(|&&cell| grid.get(cell) == Some(digit)).count();
            present > self.digits.iter().filter(|&&listed| listed == digit).count()
        };
        Blame {
            cells: self
                .cells
                .iter()
                .copied()
                .filter(|&cell| grid.get(cell).is_some_and(is_surplus))
                .collect(),
            reason: "this leaves too few cells for the digits that it lists".into(),
        }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_sides(&self.cells)
    }
}
