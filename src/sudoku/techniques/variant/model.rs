//! What the rules come to, for one whole explanation: groups of cells that differ, and facts.

use super::condition::Condition;
use super::facts::{Fact, FactId, Group, HouseId, Origin, RuleId};
use super::innies;
use super::memo::Memo;
use crate::sudoku::rules::{Constraint, Demand, Rule};
use crate::sudoku::techniques::bits::{CellSet, Mask};
use crate::sudoku::techniques::geometry::{CellId, Geometry};
use crate::sudoku::techniques::ladder::ALLOWANCE;
use crate::sudoku::techniques::wording::all_of;
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Budget, Rules, Shape};
use std::cell::RefCell;
use std::collections::HashSet;

/// A group of two cells only makes them peers.
const FEWEST_CELLS_IN_GROUP: usize = 3;

pub struct Model<const W: usize> {
    pub rules: Rules,
    /// Cells see each other if they share a unit, or any rule makes them differ.
    pub geometry: Geometry<W>,
    /// Cells see each other only if they share a unit.
    pub units_only: Geometry<W>,
    /// The groups with a cell for every digit: the units, and then the extra houses of the rules.
    pub houses: Vec<Group<W>>,
    /// The smaller groups of the rules, such as cages.
    pub small_groups: Vec<Group<W>>,
    pub facts: Vec<Fact>,
    /// By cell.
    pub houses_at: Vec<Vec<HouseId>>,
    pub facts_at: Vec<Vec<FactId>>,
    /// For each cell, the rules that give it peers, with those.
    peers_by_rule: Vec<Vec<(RuleId, CellSet<W>)>>,
    pub memo: RefCell<Memo>,
}

impl<const W: usize> Model<W> {
    pub fn new(rules: &Rules, shape: Shape, budget: Budget) -> Result<Self, OutOfWork> {
        let work = &Work::new(budget, ALLOWANCE);
        let units_only = Geometry::new(rules.scene(shape));
        let unit_as_house = |unit| Group {
            cells: units_only.cells_of(unit).into(),
            set: units_only.set_of(unit),
            name: units_only.unit(unit).to_string(),
        };
        let mut model = Self {
            rules: rules.clone(),
            geometry: units_only.clone(),
            houses: units_only.units().map(unit_as_house).collect(),
            units_only,
            small_groups: Vec::new(),
            facts: Vec::new(),
            houses_at: Vec::new(),
            facts_at: Vec::new(),
            peers_by_rule: vec![Vec::new(); shape.cell_count()],
            memo: RefCell::new(Memo::new(0, 0)),
        };
        // Conditions ask which cells see each other, so all groups come first.
        for rule in 0..rules.list().len() {
            work.check_cancelled()?;
            model.add_groups_of(rule, rules.constraints_of(rule));
        }
        let mut known = HashSet::new();
        for (rule, constraint) in rules.constraints() {
            work.check_cancelled()?;
            // The first candidates already obey an `Among`.
            let is_fact = !matches!(constraint.demand, Demand::Distinct | Demand::Among(_));
            if is_fact && !constraint.cells.is_empty() && known.insert(constraint) {
                model.add_fact(constraint, Origin::Rule(rule));
            }
        }
        for (equation, derivation) in
            innies::derive(&model.geometry, &model.houses, &model.facts, work)?
        {
            model.add_fact(&equation, Origin::InniesAndOuties(derivation));
        }
        model.houses_at = by_cell(shape, model.houses.iter().map(|house| &house.cells));
        model.facts_at = by_cell(shape, model.facts.iter().map(|fact| &fact.cells));
        model.memo = RefCell::new(Memo::new(model.facts.len(), shape.size()));
        Ok(model)
    }

    fn add_groups_of(&mut self, rule: RuleId, constraints: &[Constraint]) {
        let shape = self.geometry.shape;
        for constraint in constraints.iter().filter(|each| forbids_repeats(each, shape)) {
            let set: CellSet<W> = constraint.cells.iter().map(|&cell| shape.index(cell)).collect();
            if self.units_only.units_around(set).next().is_some() {
                continue;
            }
            self.geometry.make_peers(set);
            for cell in set {
                match self.peers_by_rule[cell].last_mut() {
                    Some((last, peers)) if *last == rule => *peers = *peers | set,
                    _ => self.peers_by_rule[cell].push((rule, set)),
                }
            }
            if set.len() < FEWEST_CELLS_IN_GROUP {
                continue;
            }
            let cells: Vec<CellId> = set.into_iter().collect();
            let mut name = self.rule(rule).name();
            if constraints.iter().filter(|each| each.demand == Demand::Distinct).nth(1).is_some() {
                let [first, last] = [0, cells.len() - 1].map(|end| shape.cell(cells[end]));
                name = format!("{name}'s group from {first} to {last}");
            }
            let is_house = cells.len() == shape.size();
            let groups = if is_house { &mut self.houses } else { &mut self.small_groups };
            groups.push(Group { cells, set, name });
        }
    }

    fn add_fact(&mut self, constraint: &Constraint, origin: Origin) {
        let cells = constraint.cells.iter().map(|&cell| self.geometry.shape.index(cell)).collect();
        let condition = Condition::new(constraint, &constraint.cells, &self.geometry);
        self.facts.push(Fact { cells, condition, origin });
    }

    pub fn rule(&self, rule: RuleId) -> &Rule {
        &self.rules.list()[rule]
    }

    pub fn extra_houses(&self) -> &[Group<W>] {
        &self.houses[self.geometry.units().len()..]
    }

    /// The rule by which two cells see each other, unless they share a unit.
    pub fn rule_between(&self, a: CellId, b: CellId) -> Option<RuleId> {
        if a == b || self.units_only.peers(a).contains(b) {
            return None;
        }
        self.peers_by_rule[a].iter().find(|(_, peers)| peers.contains(b)).map(|&(rule, _)| rule)
    }

    /// Those by which one of `these` sees one of `those`, in order.
    pub fn rules_between(&self, these: CellSet<W>, those: CellSet<W>) -> Vec<RuleId> {
        let from = |a| those.into_iter().filter_map(move |b| self.rule_between(a, b));
        let mut rules: Vec<RuleId> = these.into_iter().flat_map(from).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    /// "the cage at r1c1 and the anti-king rule"
    pub fn names_of(&self, rules: &[RuleId]) -> String {
        all_of(rules.iter().map(|&rule| self.rule(rule).name()))
    }

    /// Puts into `left` what the fact leaves of its cells' `digits`, which are by cell.
    /// The result is that of [`Condition::narrow`].
    pub fn narrow(&self, fact: FactId, digits: &[Mask], left: &mut Vec<Mask>) -> Option<Mask> {
        let Fact { cells, condition, .. } = &self.facts[fact];
        left.clear();
        left.extend(cells.iter().map(|&cell| digits[cell]));
        self.memo.borrow_mut().narrow(fact, condition, left)
    }
}

fn forbids_repeats(constraint: &Constraint, shape: Shape) -> bool {
    match &constraint.demand {
        Demand::Distinct => true,
        Demand::Pair(relation) => shape.digits().all(|d| !relation.partners(d).contains(d)),
        _ => false,
    }
}

/// For each cell, the indexes of the lists that have it.
fn by_cell<'a>(shape: Shape, lists: impl Iterator<Item = &'a Vec<CellId>>) -> Vec<Vec<usize>> {
    let mut indexes = vec![Vec::new(); shape.cell_count()];
    for (index, cells) in lists.enumerate() {
        for &cell in cells {
            indexes[cell].push(index);
        }
    }
    indexes
}
