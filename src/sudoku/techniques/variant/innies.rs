//! Innies and outies, or the rule of 45: the sums that follow from those of houses and rules.
//!
//! A house holds every digit once, so its sum is known, and so is that of an area made of several.
//! Take away some rules with known sums that don't overlap. What is left are the innies, cells of
//! the area that those rules lack, less the outies, cells of those rules outside the area.

use super::condition::Condition;
use super::facts::{Derivation, Fact, Group, Origin, RuleId};
use crate::sudoku::UnitKind::{Column, Row, Section};
use crate::sudoku::rules::{Constraint, Relation};
use crate::sudoku::techniques::bits::{CellSet, Mask, count, members};
use crate::sudoku::techniques::geometry::Geometry;
use crate::sudoku::techniques::wording::all_of;
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Digit, Shape};
use std::collections::{BTreeSet, HashSet};

/// With more innies and outies, enough of them are filled only when the puzzle is nearly done.
const MOST_CELLS: usize = 12;
/// As in a square of two by two.
const MOST_SECTIONS: usize = 4;

/// Houses that don't overlap.
struct Area<const W: usize> {
    name: String,
    cells: CellSet<W>,
}

/// Cells of a rule that add up to a known number.
struct KnownSum<const W: usize> {
    rule: RuleId,
    cells: CellSet<W>,
    total: i32,
}

/// Which of the sums that cross an area's edge are taken away.
#[derive(Clone, Copy)]
enum Crossing {
    None,
    All,
    MostlyInside,
}

/// Each equation once, for the smallest area that gives it.
pub fn derive<const W: usize>(
    geometry: &Geometry<W>,
    houses: &[Group<W>],
    facts: &[Fact],
    work: &Work,
) -> Result<Vec<(Constraint, Derivation)>, OutOfWork> {
    let sums: Vec<KnownSum<W>> =
        facts.iter().filter_map(|fact| KnownSum::of(fact, geometry.shape)).collect();
    if sums.is_empty() {
        return Ok(Vec::new());
    }
    let mut known: HashSet<Vec<_>> = sums.iter().map(|sum| geometry.cells(sum.cells)).collect();
    let mut derived = Vec::new();
    for area in areas(geometry, houses) {
        work.check_cancelled()?;
        for crossing in [Crossing::None, Crossing::All, Crossing::MostlyInside] {
            let Some((equation, derivation)) = area.less(&sums, crossing, geometry) else {
                continue;
            };
            if known.insert(equation.cells.clone()) {
                derived.push((equation, derivation));
            }
        }
    }
    Ok(derived)
}

impl<const W: usize> KnownSum<W> {
    fn of(fact: &Fact, shape: Shape) -> Option<Self> {
        let Origin::Rule(rule) = fact.origin else { return None };
        let total = match &fact.condition {
            Condition::Sum(sum) if sum.terms().iter().all(|term| term.weight == 1) => sum.total,
            Condition::Pair { relation, .. } => constant_sum(relation, shape)?,
            _ => return None,
        };
        Some(Self { rule, cells: fact.cells.iter().copied().collect(), total })
    }
}

/// If all the pairs of digits that the relation allows have the same sum.
fn constant_sum(relation: &Relation, shape: Shape) -> Option<i32> {
    let sums_with = |first: Digit| {
        relation.partners(first).iter().map(move |second| first.value() + second.value())
    };
    let mut sums = shape.digits().flat_map(sums_with);
    let first = sums.next()?;
    sums.all(|sum| sum == first).then_some(first.into())
}

/// Each house, each run of rows or columns, and a few sections that adjoin. The smallest first.
fn areas<const W: usize>(geometry: &Geometry<W>, houses: &[Group<W>]) -> Vec<Area<W>> {
    let mut areas: Vec<Area<W>> =
        houses.iter().map(|house| Area { name: house.name.clone(), cells: house.set }).collect();
    for kind in [Row, Column] {
        let lines = geometry.units_of_kind(kind);
        for first in 0..geometry.size {
            let mut cells = geometry.set_of(lines.start + first);
            for last in first + 1..geometry.size {
                cells = cells | geometry.set_of(lines.start + last);
                let joint = if last == first + 1 { "and" } else { "to" };
                areas.push(Area {
                    name: format!("{kind}s {} {joint} {}", first + 1, last + 1),
                    cells,
                });
            }
        }
    }
    let first_section = geometry.units_of_kind(Section).start;
    for sections in adjoining_sections(geometry) {
        let sets = members(sections).map(|section| geometry.set_of(first_section + section));
        let name = format!("sections {}", all_of(members(sections).map(|section| section + 1)));
        areas.push(Area { name, cells: sets.fold(CellSet::EMPTY, |all, set| all | set) });
    }
    areas.sort_by_key(|area| area.cells.len());
    areas
}

/// The sets of two or more sections that hang together.
fn adjoining_sections<const W: usize>(geometry: &Geometry<W>) -> Vec<Mask> {
    let shape = geometry.shape;
    let section_of = |cell| geometry.unit(geometry.unit_of(Section, shape.index(cell))).index();
    let mut neighbours: Vec<Mask> = vec![0; geometry.size];
    for cell in shape.cells() {
        for next in [(0, 1), (1, 0)].into_iter().filter_map(|step| shape.step(cell, step)) {
            neighbours[section_of(cell)] |= 1 << section_of(next);
            neighbours[section_of(next)] |= 1 << section_of(cell);
        }
    }
    let mut sets: BTreeSet<Mask> = (0..geometry.size).map(|section| 1 << section).collect();
    for _ in 1..MOST_SECTIONS {
        for set in sets.clone() {
            let around = members(set).fold(0, |around, section| around | neighbours[section]);
            sets.extend(members(around).map(|section| set | 1 << section));
        }
    }
    sets.into_iter().filter(|&set| count(set) > 1).collect()
}

impl<const W: usize> Area<W> {
    /// `None` if no sum is taken away, or too many cells are left, or none.
    fn less(
        &self,
        sums: &[KnownSum<W>],
        crossing: Crossing,
        geometry: &Geometry<W>,
    ) -> Option<(Constraint, Derivation)> {
        let is_inside = |sum: &&KnownSum<W>| sum.cells.is_within(self.cells);
        let is_taken_across = |sum: &&KnownSum<W>| match crossing {
            Crossing::None => false,
            Crossing::All => sum.cells.meets(self.cells),
            Crossing::MostlyInside => {
                (sum.cells & self.cells).len() > (sum.cells - self.cells).len()
            }
        };
        let (mut covered, mut taken) = (CellSet::EMPTY, Vec::new());
        for sum in sums.iter().filter(is_inside).chain(sums.iter().filter(is_taken_across)) {
            if !sum.cells.meets(covered) {
                covered = covered | sum.cells;
                taken.push((sum.rule, sum.total));
            }
        }
        let (innies, outies) = (self.cells - covered, covered - self.cells);
        if taken.is_empty() || !(1..=MOST_CELLS).contains(&(innies | outies).len()) {
            return None;
        }
        let (size, house_count) = (geometry.size, self.cells.len() / geometry.size);
        let area_total = (house_count * size * (size + 1) / 2) as i32;
        let derivation = Derivation { area: self.name.clone(), house_count, area_total, taken };
        let terms =
            |cells, weight| geometry.cells(cells).into_iter().map(move |cell| (cell, weight));
        let total = area_total - derivation.taken_total();
        Some((Constraint::equation(terms(innies, 1).chain(terms(outies, -1)), total), derivation))
    }
}
