//! Takes rules along when cells move and digits are renamed.
//!
//! A rule moves by having its words moved and read again. That is accepted only if the new rule
//! demands of the new grid exactly what the old one did of the old grid, which is seen from their
//! constraints. So no kind of rule has to know which transformations it survives.

use super::motion::Motion;
use super::{Constraint, Demand, Relation, Rules, Unmovable};
use crate::sudoku::{Digit, Shape, Transformation, UnitKind};

impl Rules {
    pub fn transformed(&self, shape: Shape, by: &Transformation) -> Result<Self, Unmovable> {
        if self.is_classic() {
            return Ok(Self::CLASSIC);
        }
        let motion = Motion::new(shape, by);
        let list = self.list().iter().map(|rule| rule.moved(&motion));
        let moved = Self::new(shape, list.collect::<Result<_, _>>()?);
        let standstill = Motion::new(shape, &Transformation::identity());
        for (index, rule) in self.list().iter().enumerate() {
            let wanted = all_in_standard_form(self.constraints_of(index), &motion);
            if wanted != all_in_standard_form(moved.constraints_of(index), &standstill) {
                return Err(Unmovable::WouldNotHold(rule.clone()));
            }
        }
        Ok(moved)
    }

    /// Whether the transformation takes every solution under these rules to one.
    pub fn are_kept_by(&self, shape: Shape, by: &Transformation) -> bool {
        let (scene, motion) = (self.scene(shape), Motion::new(shape, by));
        let lands_in_a_section = |section| {
            let cells = motion.cells(&scene.cells_of(section));
            cells.iter().all(|&cell| scene.section_of(cell) == scene.section_of(cells[0]))
        };
        shape.units_of_kind(UnitKind::Section).all(lands_in_a_section)
            && self.transformed(shape, by).is_ok_and(|moved| moved.demand_alike(self, shape))
    }

    /// Whether the two are seen to demand the same, as a line that has no direction does when it
    /// is written backwards.
    pub fn demand_alike(&self, other: &Self, shape: Shape) -> bool {
        let standstill = Motion::new(shape, &Transformation::identity());
        let demands = |rules: &Self| {
            let constraints: Vec<Constraint> =
                rules.constraints().map(|(_, each)| each.clone()).collect();
            let mut demands = all_in_standard_form(&constraints, &standstill)?;
            demands.dedup();
            Some(demands)
        };
        demands(self) == demands(other)
    }
}

fn all_in_standard_form(constraints: &[Constraint], motion: &Motion) -> Option<Vec<Constraint>> {
    let each = constraints.iter().map(|constraint| in_standard_form(constraint, motion));
    Some(sorted(each.collect::<Option<_>>()?))
}

/// The moved constraint, written so that equal demands compare equal. `None` for a sum whose
/// digits are renamed.
fn in_standard_form(constraint: &Constraint, motion: &Motion) -> Option<Constraint> {
    let cells = motion.cells(&constraint.cells);
    let keeps_values = || motion.shape.digits().all(|digit| motion.digit(digit) == digit);
    let demand = match &constraint.demand {
        Demand::Among(digits) => {
            Demand::Among(digits.iter().map(|digit| motion.digit(digit)).collect())
        }
        Demand::Distinct => Demand::Distinct,
        Demand::Pair(relation) => Demand::Pair(renamed(relation, motion, cells[0] > cells[1])),
        Demand::DistinctSum(sum) if keeps_values() => Demand::DistinctSum(*sum),
        Demand::Equation { weights, total } if keeps_values() => {
            let terms = |sign: i32| {
                cells.iter().zip(weights).map(move |(&cell, weight)| (cell, sign * weight))
            };
            // Swapping its two sides gives the same equation.
            return Some(
                Constraint::equation(terms(1), *total).max(Constraint::equation(terms(-1), -total)),
            );
        }
        Demand::DistinctSum(_) | Demand::Equation { .. } => return None,
        Demand::OneOf(cases) => {
            let cases = cases.iter().map(|case| all_in_standard_form(case, motion));
            Demand::OneOf(sorted(cases.collect::<Option<_>>()?))
        }
    };
    Some(Constraint { cells: sorted(cells), demand })
}

fn renamed(relation: &Relation, motion: &Motion, swaps_cells: bool) -> Relation {
    let backwards = motion.relabeling.inverse();
    let old = |value| Digit::new(value).map_or(0, |digit| backwards.rename(digit).value());
    Relation::new(motion.shape, |first, second| {
        let (first, second) = if swaps_cells { (second, first) } else { (first, second) };
        relation.holds(old(first), old(second))
    })
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}
