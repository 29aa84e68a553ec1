//! A line whose inner digits lie strictly between those at its two ends.

use crate::sudoku::rules::motif::{Form, Ink, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning};
use crate::sudoku::rules::words::ANY;
use crate::sudoku::rules::{Constraint, Kind, Relation, Scene, Word, sketch};
use crate::sudoku::{Cell, Grid};

pub static KIND: Kind = Kind {
    usage: "between CELLS",
    title: "Between line",
    summary: "each inner digit is strictly between the two ends",
    read: |words| Ok(Box::new(Between(words.cells(SHORTEST..=ANY)?))),
    sketch,
    blank: None,
};

/// Two ends, and a cell between them.
const SHORTEST: usize = 3;

struct Between(Vec<Cell>);

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if cells.len() >= SHORTEST { sketch::line(cells, scene) } else { Vec::new() }
}

impl Between {
    fn ends(&self) -> [Cell; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    fn inner(&self) -> &[Cell] {
        &self.0[1..self.0.len() - 1]
    }
}

impl Meaning for Between {
    fn name(&self) -> String {
        format!("the between line at {}", self.0[0])
    }

    fn demand(&self) -> String {
        let [first, last] = self.ends();
        format!("its digits must lie strictly between those of {first} and {last}")
    }

    /// A case for each end that may be the lower.
    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let less = Relation::new(scene.shape, |a, b| a < b);
        let case = |low, high| {
            let pairs = self.inner().iter().flat_map(|&cell| [[low, cell], [cell, high]]);
            pairs.map(|pair| Constraint::pair(pair, &less)).collect()
        };
        let [first, last] = self.ends();
        vec![Constraint::one_of(&self.0, [case(first, last), case(last, first)])]
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        let [first, last] = self.ends().map(|end| Motif::spot(end, Form::Ring, Ink::Teal));
        vec![first, last, Motif::line(&self.0, Ink::Teal, Weight::Hair)]
    }

    /// Once both ends are filled, the inner digits that do lie between them are not to blame.
    fn blame(&self, _: &Constraint, grid: &Grid) -> Blame {
        let mut cells = grid.filled_among(&self.0);
        if let [Some(first), Some(last)] = self.ends().map(|end| grid.get(end)) {
            let is_between = |digit| first.min(last) < digit && digit < first.max(last);
            cells.retain(|&cell| !grid.get(cell).is_some_and(is_between));
        }
        Blame { cells, reason: self.demand() }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_line(&self.0)
    }
}
