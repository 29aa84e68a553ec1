//! The few kinds of demand that every rule is made of.

use crate::sudoku::{Cell, Digit, DigitSet, Shape};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A demand on the digits of some cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    /// Each cell once.
    pub cells: Vec<Cell>,
    pub demand: Demand,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Demand {
    /// Each cell has one of these digits.
    Among(DigitSet),
    /// No digit repeats.
    Distinct,
    /// The digits of the two cells go together.
    Pair(Relation),
    /// The digits add up to this. They are known to differ: a unit or another constraint says so.
    DistinctSum(u32),
    /// Each cell's digit times its weight, which is never 0, adds up to the total.
    Equation { weights: Vec<i32>, total: i32 },
    /// All the constraints of at least one case hold. They are on these cells, and have no cases.
    OneOf(Vec<Vec<Constraint>>),
}

/// For each digit of a first cell, the digits that a second may have.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Relation(Arc<[DigitSet]>);

impl Relation {
    /// From a test of the two digits' values.
    pub fn new(shape: Shape, holds: impl Fn(u8, u8) -> bool) -> Self {
        let partners = |first: Digit| {
            shape.digits().filter(|second| holds(first.value(), second.value())).collect()
        };
        Self(shape.digits().map(partners).collect())
    }

    pub fn partners(&self, first: Digit) -> DigitSet {
        self.0[first.index()]
    }

    pub fn holds(&self, first: u8, second: u8) -> bool {
        let both = Digit::new(first).zip(Digit::new(second));
        both.is_some_and(|(first, second)| self.partners(first).contains(second))
    }
}

impl Constraint {
    pub fn among(cells: &[Cell], digits: DigitSet) -> Self {
        Self { cells: cells.into(), demand: Demand::Among(digits) }
    }

    pub fn distinct(cells: &[Cell]) -> Self {
        Self { cells: cells.into(), demand: Demand::Distinct }
    }

    pub fn pair(cells: [Cell; 2], relation: &Relation) -> Self {
        Self { cells: cells.into(), demand: Demand::Pair(relation.clone()) }
    }

    pub fn distinct_sum(cells: &[Cell], sum: u32) -> Self {
        Self { cells: cells.into(), demand: Demand::DistinctSum(sum) }
    }

    /// Takes cells with their weights. A cell may come several times.
    pub fn equation(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut merged = BTreeMap::new();
        for (cell, weight) in terms {
            *merged.entry(cell).or_insert(0) += weight;
        }
        let (cells, weights) = merged.into_iter().filter(|&(_, weight)| weight != 0).unzip();
        Self { cells, demand: Demand::Equation { weights, total } }
    }

    pub fn one_of(cells: &[Cell], cases: impl IntoIterator<Item = Vec<Self>>) -> Self {
        Self { cells: cells.into(), demand: Demand::OneOf(cases.into_iter().collect()) }
    }
}
