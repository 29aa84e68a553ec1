//! Which candidates a constraint leaves.
//!
//! Narrowing never drops a digit with which the constraint could hold, and it fails on filled cells
//! exactly if they break it. In between, it may keep digits that a search would rule out.

use super::{Constraint, Demand, Relation, combinations};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Shape};
use std::ops::{Index, IndexMut};

/// The digits that each cell may have. A filled cell has just its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    shape: Shape,
    sets: Vec<DigitSet>,
}

/// No choice among the candidates meets the constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsatisfiable;

type Narrowed = Result<(), Unsatisfiable>;

impl Candidates {
    /// Every digit, for each empty cell.
    pub fn of(grid: &Grid) -> Self {
        let shape = grid.shape();
        let set = |&value| Digit::new(value).map_or(shape.all_digits(), DigitSet::only);
        Self { shape, sets: grid.values().iter().map(set).collect() }
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) -> Narrowed {
        self[cell] = self[cell] & digits;
        if self[cell].is_empty() { Err(Unsatisfiable) } else { Ok(()) }
    }

    fn count_in(&self, cells: &[Cell]) -> usize {
        cells.iter().map(|&cell| self[cell].len()).sum()
    }

    /// Narrows until that changes nothing in these cells.
    fn settle(&mut self, cells: &[Cell], narrow: impl Fn(&mut Self) -> Narrowed) -> Narrowed {
        loop {
            let before = self.count_in(cells);
            narrow(self)?;
            if self.count_in(cells) == before {
                return Ok(());
            }
        }
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.sets[self.shape.index(cell)]
    }
}

impl IndexMut<Cell> for Candidates {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.sets[self.shape.index(cell)]
    }
}

impl Constraint {
    /// Changes the candidates of its own cells only. After a failure those mean nothing.
    pub fn narrow(&self, candidates: &mut Candidates) -> Narrowed {
        let cells = &self.cells[..];
        match &self.demand {
            Demand::Among(digits) => {
                cells.iter().try_for_each(|&cell| candidates.keep(cell, *digits))
            }
            Demand::Distinct => distinct(cells, candidates),
            Demand::Pair(relation) => pair(cells[0], cells[1], relation, candidates),
            Demand::DistinctSum(sum) => distinct_sum(cells, *sum, candidates),
            Demand::Equation { weights, total } => {
                candidates.settle(cells, |candidates| equation(cells, weights, *total, candidates))
            }
            Demand::OneOf(cases) => one_of(cells, cases, candidates),
        }
    }
}

fn distinct(cells: &[Cell], candidates: &mut Candidates) -> Narrowed {
    let mut taken = DigitSet::EMPTY;
    for digit in cells.iter().filter_map(|&cell| candidates[cell].single()) {
        if taken.contains(digit) {
            return Err(Unsatisfiable);
        }
        taken.insert(digit);
    }
    for &cell in cells {
        if candidates[cell].len() != 1 {
            candidates.keep(cell, candidates[cell] - taken)?;
        }
    }
    Ok(())
}

fn pair(first: Cell, second: Cell, relation: &Relation, candidates: &mut Candidates) -> Narrowed {
    let (mut firsts, mut seconds) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in candidates[first].iter() {
        let partners = relation.partners(digit) & candidates[second];
        if !partners.is_empty() {
            firsts.insert(digit);
            seconds = seconds | partners;
        }
    }
    candidates.keep(first, firsts)?;
    candidates.keep(second, seconds)
}

/// Leaves the open cells the digits of those combinations that make up the rest of the sum.
fn distinct_sum(cells: &[Cell], sum: u32, candidates: &mut Candidates) -> Narrowed {
    let (mut rest, mut taken) = (sum, DigitSet::EMPTY);
    let (mut open_count, mut available) = (0, DigitSet::EMPTY);
    for &cell in cells {
        if let Some(digit) = candidates[cell].single() {
            rest = rest.checked_sub(digit.value().into()).ok_or(Unsatisfiable)?;
            taken.insert(digit);
        } else {
            open_count += 1;
            available = available | candidates[cell];
        }
    }
    available = available - taken;
    let mut usable = combinations(available, open_count, rest).next().ok_or(Unsatisfiable)?;
    if open_count == 0 {
        return Ok(());
    }
    for digit in available.iter() {
        if !usable.contains(digit)
            && let Some(rest) = rest.checked_sub(digit.value().into())
            && let Some(others) =
                combinations(available - DigitSet::only(digit), open_count - 1, rest).next()
        {
            usable = usable | others | DigitSet::only(digit);
        }
    }
    for &cell in cells {
        if candidates[cell].len() != 1 {
            candidates.keep(cell, usable)?;
        }
    }
    Ok(())
}

/// Leaves each cell the digits with which the least and the most of the others enclose the total.
fn equation(cells: &[Cell], weights: &[i32], total: i32, candidates: &mut Candidates) -> Narrowed {
    let term = |digit: Digit, weight: i32| i32::from(digit.value()) * weight;
    let reach = |digits: DigitSet, weight| {
        let ends = digits.first().zip(digits.last()).ok_or(Unsatisfiable)?;
        let (one, other) = (term(ends.0, weight), term(ends.1, weight));
        Ok((one.min(other), one.max(other)))
    };
    let (mut least, mut most) = (0, 0);
    for (&cell, &weight) in cells.iter().zip(weights) {
        let (low, high) = reach(candidates[cell], weight)?;
        (least, most) = (least + low, most + high);
    }
    if !(least..=most).contains(&total) {
        return Err(Unsatisfiable);
    }
    for (&cell, &weight) in cells.iter().zip(weights) {
        let (low, high) = reach(candidates[cell], weight)?;
        let wanted = total - (most - high)..=total - (least - low);
        let fitting =
            candidates[cell].iter().filter(|&digit| wanted.contains(&term(digit, weight)));
        candidates.keep(cell, fitting.collect())?;
    }
    Ok(())
}

/// Leaves each cell the digits that some case does.
fn one_of(cells: &[Cell], cases: &[Vec<Constraint>], candidates: &mut Candidates) -> Narrowed {
    let before: Vec<DigitSet> = cells.iter().map(|&cell| candidates[cell]).collect();
    let mut left = vec![DigitSet::EMPTY; cells.len()];
    for case in cases {
        let narrow = |candidates: &mut _| case.iter().try_for_each(|part| part.narrow(candidates));
        let is_possible = candidates.settle(cells, narrow).is_ok();
        for (place, &cell) in cells.iter().enumerate() {
            if is_possible {
                left[place] = left[place] | candidates[cell];
            }
            candidates[cell] = before[place];
        }
        if left == before {
            return Ok(());
        }
    }
    cells.iter().zip(left).try_for_each(|(&cell, digits)| candidates.keep(cell, digits))
}
