//! A sum outside the grid, of the digits on a diagonal. They may repeat.

use super::sums::blame_for_sum;
use crate::sudoku::rules::motif::{Motif, Outside};
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Blank, Constraint, Kind, Misfit, Scene, Word, sketch};
use crate::sudoku::{Cell, Grid, Shape};

pub static KIND: Kind = Kind {
    usage: "little-killer SUM CELLS",
    title: "Little killer",
    summary: "a diagonal, from edge to edge, adds up to the sum",
    read,
    sketch,
    blank: Some(Blank::Sum),
};

struct LittleKiller {
    sum: u32,
    /// From the clue onward.
    cells: Vec<Cell>,
    /// From one cell to the next, in rows and columns.
    step: (isize, isize),
}

fn read(words: &mut Words) -> Reading {
    let (sum, size) = (words.number()?, words.shape.size());
    let cells = words.cells(1..=size)?;
    let Some(step) = step_along(&cells, words.shape) else {
        return Err(
            words.on_last(Misfit::Other("these cells must be a diagonal, from edge to edge"))
        );
    };
    words.check_sum(sum, (cells.len() as u32, (cells.len() * size) as u32))?;
    Ok(Box::new(LittleKiller { sum, cells, step }))
}

fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    sketch::only_if(step_along(cells, scene.shape).is_some(), || sketch::in_runs(cells))
}

/// `None` unless the cells are a diagonal. A corner alone is one too.
fn step_along(cells: &[Cell], shape: Shape) -> Option<(isize, isize)> {
    let &first = cells.first()?;
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
        let onward = std::iter::successors(Some(first), |&cell| shape.step(cell, (down, right)));
        shape.step(first, (-down, -right)).is_none() && onward.eq(cells.iter().copied())
    })
}

impl Meaning for LittleKiller {
    fn name(&self) -> String {
        format!("the little killer from {}", self.cells[0])
    }

    fn demand(&self) -> String {
        format!("its diagonal must add up to {}", self.sum)
    }

    fn constraints(&self, _: &Scene) -> Vec<Constraint> {
        vec![Constraint::equation(self.cells.iter().map(|&cell| (cell, 1)), self.sum as i32)]
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::Outside(Outside {
            cells: self.cells.clone(),
            step: self.step,
            number: self.sum,
        })]
    }

    fn blame(&self, _: &Constraint, grid: &Grid) -> Blame {
        blame_for_sum(&self.cells, self.sum, grid)
    }
}
