//! A sum outside the grid, of the digits between the lowest and the highest of a row or column.

use super::sums::blame_for_sum;
use crate::sudoku::rules::combinations::reach;
use crate::sudoku::rules::motif::{Motif, Outside};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Blank, Constraint, Kind, Misfit, Scene, Word};
use crate::sudoku::{Axis, Cell, Digit, DigitSet, Grid, Shape};

pub static KIND: Kind = Kind {
    usage: "sandwich SUM row|column K",
    title: "Sandwich",
    summary: "the digits between the lowest and the highest add up to the sum",
    read,
    sketch,
    blank: Some(Blank::Sum),
};

struct Sandwich {
    sum: u32,
    axis: Axis,
    /// The whole row or column.
    cells: Vec<Cell>,
}

fn read(words: &mut Words) -> Reading {
    let (sum, shape) = (words.number()?, words.shape);
    let axis = words.choice(&Axis::BOTH.map(|axis| (axis.line_name(), axis)))?;
    let (number, size) = (words.number()?, shape.size());
    if !(1..=size).contains(&(number as usize)) {
        return Err(words.on_last(Misfit::NoSuchLine { line: axis.line_name(), number, size }));
    }
    let filling = shape.all_digits() - crusts(shape);
    words.check_sum(sum, (0, filling.iter().map(|digit| u32::from(digit.value())).sum()))?;
    let cells = (0..size).map(|place| axis.cell(number as usize - 1, place)).collect();
    Ok(Box::new(Sandwich { sum, axis, cells }))
}

/// Any cells of the row or column will do.
fn sketch(cells: &[Cell], _: &Scene) -> Vec<Vec<Word>> {
    Axis::BOTH.into_iter().filter_map(|axis| line_words(cells, axis)).collect()
}

/// Such as `row 3`, if all the cells are in one.
fn line_words(cells: &[Cell], axis: Axis) -> Option<Vec<Word>> {
    let line = axis.line_of(*cells.first()?);
    let is_shared = cells.iter().all(|&cell| axis.line_of(cell) == line);
    is_shared.then(|| vec![Word::text(axis.line_name()), Word::text(line + 1)])
}

/// The lowest digit and the highest.
fn crusts(shape: Shape) -> DigitSet {
    [0, shape.size() - 1].into_iter().map(Digit::from_index).collect()
}

impl Meaning for Sandwich {
    fn name(&self) -> String {
        format!(
            "the sandwich in {} {}",
            self.axis.line_name(),
            self.axis.line_of(self.cells[0]) + 1
        )
    }

    fn demand(&self) -> String {
        format!("the digits between 1 and {} must add up to {}", self.cells.len(), self.sum)
    }

    /// A case for each two places of the crusts.
    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let (cells, crusts) = (&self.cells, crusts(scene.shape));
        let filling = scene.shape.all_digits() - crusts;
        let can_reach = |&count: &usize| {
            reach(filling, count).is_some_and(|(least, most)| (least..=most).contains(&self.sum))
        };
        let mut cases = Vec::new();
        for count in (0..=filling.len()).filter(can_reach) {
            for stretch in cells.windows(count + 2) {
                let ends = [stretch[0], stretch[count + 1]];
                let others: Vec<Cell> =
                    cells.iter().copied().filter(|cell| !ends.contains(cell)).collect();
                cases.push(vec![
                    Constraint::among(&ends, crusts),
                    Constraint::among(&others, filling),
                    Constraint::distinct_sum(&stretch[1..=count], self.sum),
                ]);
            }
        }
        vec![Constraint::one_of(cells, cases)]
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        let step = self.cells[0].offset_to(self.cells[1]);
        vec![Motif::Outside(Outside { cells: self.cells.clone(), step, number: self.sum })]
    }

    fn blame(&self, _: &Constraint, grid: &Grid) -> Blame {
        let is_crust = |place: &usize| {
            grid.get(self.cells[*place]).is_some_and(|digit| crusts(grid.shape()).contains(digit))
        };
        let (size, sum) = (self.cells.len(), self.sum);
        let [first, last] = (0..size).filter(is_crust).collect::<Vec<_>>()[..] else {
            let reason = format!("these leave no places for 1 and {size} with {sum} between them");
            return Blame { cells: grid.filled_among(&self.cells), reason };
        };
        let between = &self.cells[first + 1..last];
        let reason = if grid.filled_among(between).is_empty() {
            format!("the cells between 1 and {size} can't add up to {sum}")
        } else {
            format!("between 1 and {size}, {}", blame_for_sum(between, sum, grid).reason)
        };
        Blame { cells: grid.filled_among(&self.cells[first..=last]), reason }
    }

    fn moved_words(&self, motion: &Motion) -> Option<Vec<Word>> {
        let cells = motion.cells(&self.cells);
        let line = Axis::BOTH.into_iter().find_map(|axis| line_words(&cells, axis))?;
        Some([vec![Word::text(self.sum)], line].concat())
    }
}
