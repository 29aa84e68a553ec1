//! Turns a puzzle's units and constraints into a [`Model`].
//!
//! Which cells must differ is settled first, from all the constraints together, since pairs, sums
//! and cases all narrow further where their cells are known to.

use super::bits::{Set, Values, lowest};
use super::filters::cases::Cases;
use super::filters::{Filter, Method};
use super::meter::Meter;
use super::model::{Model, Role};
use super::sums::{Balance, Sums};
use crate::sudoku::rules::{Constraint, Demand, Relation};
use crate::sudoku::solver::Question;
use crate::sudoku::work::OutOfWork;
use crate::sudoku::{Rules, Shape};

const STEPS_PER_GRID_CELL: u64 = 12;
const STEPS_PER_CONSTRAINT: u64 = 8;
const STEPS_PER_CELL: u64 = 2;
const STEPS_PER_PAIR: u64 = 20;
const LINKS_COMPARED_PER_STEP: u64 = 4;

pub fn lower<'a, const WORDS: usize>(
    question: Question<'a>,
    meter: &mut Meter,
) -> Result<(Model<'a, WORDS>, Sums<WORDS>), OutOfWork> {
    let (shape, rules) = (question.grid.shape(), question.rules);
    meter.pay(STEPS_PER_GRID_CELL * shape.cell_count() as u64)?;
    let (mut model, mut sums) = (Model::blank(shape), Sums::default());
    add_clues(&mut model, question);
    add_units(&mut model, rules);
    add_peers(&mut model, rules, meter)?;
    for (_, constraint) in rules.constraints() {
        let cells = constraint.cells.iter().map(|&cell| shape.index(cell));
        model.are_digits_alike &= constraint.demand == Demand::Distinct;
        match &constraint.demand {
            Demand::Distinct => {}
            Demand::Among(digits) => {
                cells.for_each(|cell| model.start[cell] &= Values::from(digits.bits()));
            }
            Demand::Pair(relation) => {
                let [first, second] = ends(shape, constraint);
                let link_count = model.links[first].len() + model.links[second].len();
                meter.pay(STEPS_PER_PAIR + link_count as u64 / LINKS_COMPARED_PER_STEP)?;
                let must_differ = model.peers[first].contains(second);
                let [forward, backward] =
                    model.supports.both_ways(relation, shape.size(), must_differ);
                model.add_link(first, second, forward);
                model.add_link(second, first, backward);
                if first != second
                    && let Some(total) = constant_sum(shape, relation)
                {
                    sums.known.push(Balance { plus: cells.collect(), minus: Set::EMPTY, total });
                }
            }
            &Demand::DistinctSum(sum) => {
                let terms: Vec<_> = cells.map(|cell| (cell, 1)).collect();
                sums.add_rule(&mut model, &terms, sum as i32, meter)?;
            }
            Demand::Equation { weights, total } => {
                let terms: Vec<_> = cells.zip(weights.iter().copied()).collect();
                sums.add_rule(&mut model, &terms, *total, meter)?;
            }
            Demand::OneOf(cases) => add_cases(&mut model, constraint, cases, meter)?,
        }
    }
    Ok((model, sums))
}

fn add_clues<const WORDS: usize>(model: &mut Model<WORDS>, question: Question) {
    for (cell, start) in model.shape.cells().zip(&mut model.start) {
        if let Some(clue) = question.grid.get(cell) {
            *start &= 1 << clue.index();
            continue;
        }
        if let Some(marks) = question.marks {
            *start &= Values::from(marks.at(cell).bits());
        }
        if let Some((at, digit)) = question.banned
            && at == cell
        {
            *start &= !(1 << digit.index());
        }
    }
}

pub fn add_units<const WORDS: usize>(model: &mut Model<WORDS>, rules: &Rules) {
    let (scene, size) = (rules.scene(model.shape), model.size());
    model.is_jigsaw = scene.is_jigsaw();
    let mut units = vec![Set::EMPTY; 3 * size];
    for (index, cell) in model.shape.cells().enumerate() {
        for (kind, unit) in scene.units_of(cell).into_iter().enumerate() {
            units[kind * size + unit.index()].insert(index);
        }
    }
    for unit in units {
        model.add_house(unit);
    }
}

fn add_peers<const WORDS: usize>(
    model: &mut Model<WORDS>,
    rules: &Rules,
    meter: &mut Meter,
) -> Result<(), OutOfWork> {
    let shape = model.shape;
    let mut twins = Vec::new();
    for (_, constraint) in rules.constraints() {
        meter.pay(STEPS_PER_CONSTRAINT + STEPS_PER_CELL * constraint.cells.len() as u64)?;
        let are_distinct = match &constraint.demand {
            Demand::Distinct | Demand::DistinctSum(_) => true,
            Demand::Pair(relation) => {
                if shape.digits().all(|digit| relation.partners(digit).single() == Some(digit)) {
                    twins.push(ends(shape, constraint));
                }
                shape.digits().all(|digit| !relation.partners(digit).contains(digit))
            }
            _ => false,
        };
        if are_distinct {
            model.add_distinct(constraint.cells.iter().map(|&cell| shape.index(cell)).collect());
        }
    }
    // What differs from a cell also differs from one that must equal it.
    for [first, second] in twins {
        for (cell, twin) in [(first, second), (second, first)] {
            let mut gained = model.peers[twin] - model.peers[cell];
            gained.remove(cell);
            meter.pay(STEPS_PER_CONSTRAINT + STEPS_PER_CELL * gained.len() as u64)?;
            model.peers[cell] |= gained;
            for peer in gained.iter() {
                model.peers[peer].insert(cell);
            }
        }
    }
    Ok(())
}

fn add_cases<'a, const WORDS: usize>(
    model: &mut Model<'a, WORDS>,
    whole: &Constraint,
    cases: &'a [Vec<Constraint>],
    meter: &mut Meter,
) -> Result<(), OutOfWork> {
    let shape = model.shape;
    let mut variables: Vec<_> = whole.cells.iter().map(|&cell| shape.index(cell)).collect();
    let cells = variables.iter().copied().collect();
    let are_distinct = model.are_distinct(cells);
    let cases = Cases::new(whole, cases, shape, are_distinct, &mut model.supports, meter)?;
    let role = if cases.are_exclusive() { Role::Case } else { Role::Cases };
    variables.push(model.add_variable(role, cases.all()));
    let group = if model.houses.contains(&cells) { None } else { model.add_group(cells) };
    let method = Method::OneOf(Box::new(cases));
    model.add_filter(Filter { variables, group, method });
    Ok(())
}

fn ends(shape: Shape, pair: &Constraint) -> [usize; 2] {
    [shape.index(pair.cells[0]), shape.index(pair.cells[1])]
}

/// The sum of any two digits that go together, if it is always the same.
fn constant_sum(shape: Shape, relation: &Relation) -> Option<i32> {
    let mut sum = None;
    for digit in shape.digits() {
        let partners = relation.partners(digit);
        if partners.is_empty() {
            continue;
        }
        partners.single()?;
        let own = i32::from(digit.value()) + lowest(partners.bits().into());
        if *sum.get_or_insert(own) != own {
            return None;
        }
    }
    sum
}
