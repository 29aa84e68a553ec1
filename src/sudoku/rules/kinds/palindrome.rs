//! A line that reads the same backwards.

use crate::sudoku::rules::motif::{Ink, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning};
use crate::sudoku::rules::words::ANY;
use crate::sudoku::rules::{Constraint, Kind, Relation, Scene, sketch};
use crate::sudoku::{Cell, Grid};

pub static KIND: Kind = Kind {
    usage: "palindrome CELLS",
    title: "Palindrome",
    summary: "reads the same backwards",
    read: |words| Ok(Box::new(Palindrome(words.line(2..=ANY)?))),
    sketch: sketch::line,
    blank: None,
};

struct Palindrome(Vec<Cell>);

impl Meaning for Palindrome {
    fn name(&self) -> String {
        format!("the palindrome at {}", self.0[0])
    }

    fn demand(&self) -> String {
        "it must read the same backwards".into()
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let equal = Relation::new(scene.shape, |a, b| a == b);
        let opposites = self.0.iter().zip(self.0.iter().rev()).take(self.0.len() / 2);
        opposites.filter(|(a, b)| a != b).map(|(&a, &b)| Constraint::pair([a, b], &equal)).collect()
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::line(&self.0, Ink::Silver, Weight::Light)]
    }

    fn blame(&self, broken: &Constraint, _: &Grid) -> Blame {
        let reason = format!("{} and {} must be equal", broken.cells[0], broken.cells[1]);
        Blame { cells: broken.cells.clone(), reason }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_line(&self.0)
    }
}
