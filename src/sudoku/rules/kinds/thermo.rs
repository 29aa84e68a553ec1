//! A thermometer: digits rise strictly from its bulb.

use crate::sudoku::rules::motif::{Form, Ink, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Relation, Scene, Word, sketch};
use crate::sudoku::{Cell, Grid};

pub static KIND: Kind = Kind {
    usage: "thermo CELLS",
    title: "Thermometer",
    summary: "strictly rising from the first cell",
    read,
    sketch,
    blank: None,
};

struct Thermo(Vec<Cell>);

fn read(words: &mut Words) -> Reading {
    Ok(Box::new(Thermo(words.cells(2..=words.shape.size())?)))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    if cells.len() <= scene.shape.size() { sketch::line(cells, scene) } else { Vec::new() }
}

impl Meaning for Thermo {
    fn name(&self) -> String {
        format!("the thermometer at {}", self.0[0])
    }

    fn demand(&self) -> String {
        "its digits must rise from the bulb".into()
    }

    /// Neighbours alone would do for a full line. The rest shows that digits leave no room.
    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let (shape, cells) = (scene.shape, &self.0);
        let spare = shape.size() - cells.len();
        let in_range = |(place, &cell)| {
            Constraint::among(&[cell], shape.digits().skip(place).take(spare + 1).collect())
        };
        let mut constraints: Vec<Constraint> = cells.iter().enumerate().map(in_range).collect();
        for gap in 1..cells.len() {
            let relation = Relation::new(shape, |low, high| low + gap as u8 <= high);
            let pairs = cells.iter().zip(&cells[gap..]);
            constraints.extend(pairs.map(|(&low, &high)| Constraint::pair([low, high], &relation)));
        }
        constraints
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![
            Motif::spot(self.0[0], Form::Bulb, Ink::Grey),
            Motif::line(&self.0, Ink::Grey, Weight::Heavy),
        ]
    }

    fn blame(&self, broken: &Constraint, grid: &Grid) -> Blame {
        let cells = grid.filled_among(&broken.cells);
        let reason = match cells[..] {
            [low, high] if grid.get(low) >= grid.get(high) => {
                format!("{high} is further from the bulb than {low}, and must be greater")
            }
            [low, high] => {
                format!("{low} and {high} leave too few digits for the cells between them")
            }
            _ => "this leaves too few digits for the other cells to rise from the bulb".into(),
        };
        Blame { cells, reason }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_line(&self.0)
    }
}
