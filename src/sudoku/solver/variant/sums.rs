//! Turns equations over cells into filters.
//!
//! Cells of an equation that have the same weight and must differ form a cluster. Where digits go
//! up to 9, a cluster's sum is a variable of its own: a subtotal. One filter ties it to its cells,
//! and the equation is then over subtotals. Equations with a cluster in common share its subtotal,
//! and the search can guess one. The cells fix every subtotal, so no solution is counted twice.

use super::bits::{Set, only, up_to};
use super::filters::triple::Triple;
use super::filters::{Filter, Method, families};
use super::meter::Meter;
use super::model::{Model, Role};
use super::variable::Variable;
use crate::sudoku::work::OutOfWork;
use std::collections::BTreeMap;

const STEPS_PER_EQUATION: u64 = 60;
const STEPS_PER_TERM: u64 = 20;
const STEPS_PER_HOUSE_TRIED: u64 = 2;

/// The digits of `plus`, less those of `minus`, add up to the total. No cell is in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Balance<const WORDS: usize> {
    pub plus: Set<WORDS>,
    pub minus: Set<WORDS>,
    pub total: i32,
}

impl<const WORDS: usize> Balance<WORDS> {
    /// Nothing adds up to nothing.
    pub const TRIVIAL: Self = Self { plus: Set::EMPTY, minus: Set::EMPTY, total: 0 };

    /// For the cells of some houses that don't overlap.
    pub fn of_houses(area: Set<WORDS>, size: usize, total_of_each: i32) -> Self {
        Self { plus: area, minus: Set::EMPTY, total: total_of_each * (area.len() / size) as i32 }
    }

    pub fn cells(self) -> Set<WORDS> {
        self.plus | self.minus
    }

    pub fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// The same for itself and for its negation.
    pub fn in_standard_form(self) -> Self {
        self.max(self.negated())
    }

    /// `None` if a cell would count twice.
    pub fn less(self, other: Self) -> Option<Self> {
        if self.plus.meets(other.minus) || self.minus.meets(other.plus) {
            return None;
        }
        Some(Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }
}

#[derive(Default)]
pub struct Sums<const WORDS: usize> {
    /// What the rules say, to derive more from.
    pub known: Vec<Balance<WORDS>>,
    subtotals: BTreeMap<Set<WORDS>, Variable>,
}

impl<const WORDS: usize> Sums<WORDS> {
    pub fn clusters_with_subtotals(&self) -> impl Iterator<Item = Set<WORDS>> {
        self.subtotals.keys().copied()
    }

    /// Takes cells with their weights.
    pub fn add_rule(
        &mut self,
        model: &mut Model<WORDS>,
        terms: &[(Variable, i32)],
        total: i32,
        meter: &mut Meter,
    ) -> Result<(), OutOfWork> {
        let mut by_weight: Vec<(Set<WORDS>, i32)> = Vec::new();
        for &(cell, weight) in terms {
            match by_weight.iter_mut().find(|(_, known)| *known == weight) {
                Some((cells, _)) => cells.insert(cell),
                None => by_weight.push((Set::from_iter([cell]), weight)),
            }
        }
        if by_weight.iter().all(|(_, weight)| weight.abs() == 1) {
            let side = |sign| by_weight.iter().find(|side| side.1 == sign).map(|side| side.0);
            let [plus, minus] = [1, -1].map(|sign| side(sign).unwrap_or(Set::EMPTY));
            self.known.push(Balance { plus, minus, total }.in_standard_form());
        }
        let clusters = clusters(model, &by_weight, meter)?;
        self.add_equation(model, &clusters, total, meter)
    }

    /// Takes clusters with their weights.
    pub fn add_equation(
        &mut self,
        model: &mut Model<WORDS>,
        clusters: &[(Set<WORDS>, i32)],
        total: i32,
        meter: &mut Meter,
    ) -> Result<(), OutOfWork> {
        let cell_count: usize = clusters.iter().map(|(cells, _)| cells.len()).sum();
        meter.pay(STEPS_PER_EQUATION + STEPS_PER_TERM * cell_count as u64)?;
        let has_subtotals = model.size() <= families::DIGIT_COUNT;
        if let &[(cells, weight @ (1 | -1))] = clusters {
            if has_subtotals || cell_count == 1 {
                let subtotal = self.subtotal(model, cells);
                model.start[subtotal] &= only(weight * total);
            } else {
                let (variables, group) = (cells.iter().collect(), model.add_group(cells));
                let method = Method::LargeSum(weight * total);
                model.add_filter(Filter { variables, group, method });
            }
            return Ok(());
        }
        let (mut variables, mut weights) = (Vec::new(), Vec::new());
        for &(cells, weight) in clusters {
            if has_subtotals {
                variables.push(self.subtotal(model, cells));
            } else {
                variables.extend(cells.iter());
            }
            weights.resize(variables.len(), weight);
        }
        let method = match Triple::new(&variables, &weights, total) {
            Some(triple) => Method::Triple(triple),
            None => Method::Equation { weights, total },
        };
        model.add_filter(Filter { variables, group: None, method });
        Ok(())
    }

    /// The variable for the sum of a cluster. One of more cells than there are digits has no value.
    fn subtotal(&mut self, model: &mut Model<WORDS>, cells: Set<WORDS>) -> Variable {
        let mut others = cells;
        if let Some(cell) = others.pop()
            && others.is_empty()
        {
            return cell;
        }
        *self.subtotals.entry(cells).or_insert_with(|| {
            let (count, size) = (cells.len() as i32, model.size() as i32);
            let least = count * (count + 1) / 2;
            let most = least + count * (size - count);
            let subtotal = model.add_variable(Role::Subtotal, up_to(most) & !up_to(least - 1));
            let variables = cells.iter().chain([subtotal]).collect();
            let group = model.add_group(cells);
            model.add_filter(Filter { variables, group, method: Method::SmallSum });
            subtotal
        })
    }
}

/// Splits each set of cells into few clusters, which keep its weight.
pub fn clusters<const WORDS: usize>(
    model: &Model<WORDS>,
    sets: &[(Set<WORDS>, i32)],
    meter: &mut Meter,
) -> Result<Vec<(Set<WORDS>, i32)>, OutOfWork> {
    let mut clusters = Vec::new();
    for &(mut cells, weight) in sets {
        while !cells.is_empty() {
            let mut cluster = cells;
            if !model.are_distinct(cells) {
                meter.pay(STEPS_PER_HOUSE_TRIED * (WORDS * model.houses.len()) as u64)?;
                cluster = largest_cluster(model, cells);
            }
            clusters.push((cluster, weight));
            cells -= cluster;
        }
    }
    Ok(clusters)
}

/// Starts from the house with the most of these cells, and adds any that differ from all so far.
fn largest_cluster<const WORDS: usize>(model: &Model<WORDS>, cells: Set<WORDS>) -> Set<WORDS> {
    let shares = model.houses.iter().map(|&house| house & cells);
    let mut cluster = shares.max_by_key(|share| share.len()).unwrap_or(Set::EMPTY);
    for cell in (cells - cluster).iter() {
        if cluster.is_within(model.peers[cell]) {
            cluster.insert(cell);
        }
    }
    cluster
}
