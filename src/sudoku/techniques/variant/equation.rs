//! What is left of a sum for its open cells, as a person would write it down.

use super::Position;
use super::condition::Condition;
use super::facts::Fact;
use super::fillings::value_of;
use crate::sudoku::Cell;
use crate::sudoku::techniques::bits::Mask;
use crate::sudoku::techniques::geometry::CellId;

/// Each cell's digit times its weight adds up to the total.
#[derive(Clone)]
pub struct Equation {
    pub unknowns: Vec<Unknown>,
    pub total: i32,
    /// Whether filled cells have gone into the total.
    pub has_filled_cells: bool,
}

#[derive(Clone, Copy)]
pub struct Unknown {
    pub id: CellId,
    pub cell: Cell,
    /// Among the cells of the fact.
    pub place: usize,
    pub weight: i32,
    pub candidates: Mask,
}

impl Equation {
    /// `None` unless the fact is a sum.
    pub fn of<const W: usize>(fact: &Fact, position: &Position<W>) -> Option<Self> {
        let Condition::Sum(sum) = &fact.condition else { return None };
        let mut equation = Self { unknowns: Vec::new(), total: sum.total, has_filled_cells: false };
        for term in sum.terms() {
            let (id, place, weight) = (fact.cells[term.place], term.place, term.weight);
            let (cell, candidates) = (position.board.geometry.cell(id), position.digits[id]);
            if position.is_open(id) {
                equation.unknowns.push(Unknown { id, cell, place, weight, candidates });
            } else {
                equation.total -= weight * value_of(candidates);
                equation.has_filled_cells = true;
            }
        }
        Some(equation.upright())
    }

    /// What is left for the others if one unknown has this value.
    pub fn given(&self, known: &Unknown, value: i32) -> Self {
        let unknowns = self.unknowns.iter().filter(|other| other.id != known.id).copied().collect();
        Self { unknowns, total: self.total - known.weight * value, ..*self }.upright()
    }

    /// If all its cells are subtracted, it reads better with every sign changed.
    fn upright(mut self) -> Self {
        if self.unknowns.iter().all(|unknown| unknown.weight < 0) {
            self.total = -self.total;
            self.unknowns.iter_mut().for_each(|unknown| unknown.weight = -unknown.weight);
        }
        self
    }

    /// Whether its cells are just added.
    pub fn is_plain(&self) -> bool {
        self.unknowns.iter().all(|unknown| unknown.weight == 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.unknowns.iter().map(|unknown| unknown.cell)
    }

    /// "r1c1 + r1c2 = r3c3 + 4"
    pub fn write(&self) -> String {
        self.write_sides().join(" = ")
    }

    pub fn write_sides(&self) -> [String; 2] {
        self.write_sides_with(|index| self.unknowns[index].cell.to_string())
    }

    /// With other text, such as a digit, for the unknown of each index. Nothing is subtracted.
    pub fn write_sides_with(&self, text_of: impl Fn(usize) -> String) -> [String; 2] {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for (index, unknown) in self.unknowns.iter().enumerate() {
            let term = match unknown.weight.abs() {
                1 => text_of(index),
                factor => format!("{factor}×{}", text_of(index)),
            };
            if unknown.weight > 0 { left.push(term) } else { right.push(term) }
        }
        if self.total > 0 || right.is_empty() {
            right.push(self.total.to_string());
        } else if self.total < 0 {
            left.push((-self.total).to_string());
        }
        [left.join(" + "), right.join(" + ")]
    }
}
