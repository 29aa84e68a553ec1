//! A line that the borders of sections cut into runs with equal sums.

use super::sums::{are_filled, sum_of};
use crate::sudoku::rules::motif::{Ink, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning};
use crate::sudoku::rules::words::ANY;
use crate::sudoku::rules::{Constraint, Demand, Kind, Scene, Word, sketch};
use crate::sudoku::{Cell, Grid};

pub static KIND: Kind = Kind {
    usage: "region-sum CELLS",
    title: "Region sum line",
    summary: "the borders of sections cut the line into runs with equal sums",
    read: |words| Ok(Box::new(RegionSum(words.line(2..=ANY)?))),
    sketch,
    blank: None,
};

struct RegionSum(Vec<Cell>);

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if runs(cells, scene).len() > 1 { sketch::line(cells, scene) } else { Vec::new() }
}

/// Coming back into a section starts a new run.
fn runs<'a>(line: &'a [Cell], scene: &Scene) -> Vec<&'a [Cell]> {
    line.chunk_by(|&a, &b| scene.section_of(a) == scene.section_of(b)).collect()
}

impl Meaning for RegionSum {
    fn name(&self) -> String {
        format!("the region sum line at {}", self.0[0])
    }

    fn demand(&self) -> String {
        "its runs in each section must have the same sum".into()
    }

    /// Each run is compared with the next few, so that an empty one hides no difference.
    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let runs = runs(&self.0, scene);
        let mut constraints = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            for later in runs[index + 1..].iter().take(scene.shape.size()) {
                let terms =
                    run.iter().map(|&cell| (cell, 1)).chain(later.iter().map(|&cell| (cell, -1)));
                constraints.push(Constraint::equation(terms, 0));
            }
        }
        constraints
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::line(&self.0, Ink::Blue, Weight::Medium)]
    }

    fn blame(&self, broken: &Constraint, grid: &Grid) -> Blame {
        let reason = match &broken.demand {
            Demand::Equation { weights, .. } if are_filled(&broken.cells, grid) => {
                let side = |sign: i32| -> i32 {
                    let terms = broken.cells.iter().zip(weights);
                    terms
                        .map(|(&cell, weight)| {
                            sum_of(&[cell], grid) as i32 * (sign * weight).max(0)
                        })
                        .sum()
                };
                format!("one run adds up to {}, and another to {}", side(1), side(-1))
            }
            _ => "with these, two of its runs can't have the same sum".into(),
        };
        Blame { cells: grid.filled_among(&broken.cells), reason }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_line(&self.0)
    }
}
